"""The owner's view: the report, and accepting or overruling a repair."""

import json
from pathlib import Path

import pytest

from rulebinder.clean import clean_file, clean_text

SAMPLES = Path(__file__).parent / "samples"
TEXT = "Pay theToll .\nA GreyHeron may rest on grey sand.\n"


def repair_of(text, before):
    return next(repair for repair in clean_text(text).repairs if repair.before == before)


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        (TEXT, "Pay the Toll.\nA Grey Heron may rest on grey sand.\n"),
        ("Do this:\n• Rest.\n• Rest.\n", "Do this:\n• Rest.\n"),
        ("Take a long-\nbeam boat.\n", "Take a longbeam boat.\n"),
        ("Sail on to the\nWhen Rock.\n", "Sail on to the When Rock.\n"),
    ],
)
def test_a_doubt_is_reported_and_can_be_accepted(text, accepted):
    [doubt] = [repair for repair in clean_text(text).repairs if not repair.applied]
    cleaned = clean_text(text, accept=[doubt.id])
    assert cleaned.text == accepted != clean_text(text).text
    assert [repair.applied for repair in cleaned.repairs if repair.id == doubt.id] == [True]


@pytest.mark.parametrize(
    ("text", "before", "rejected"),
    [
        ("Pay theToll.\nSkip theToll.\n", "theToll.", "Pay theToll.\nSkip the Toll.\n"),
        ("Boats may co-\noperate.\n", "co-\noperate.", "Boats may co-operate.\n"),
        ("Pay to the\nToll Keeper .\n", "the\nToll", "Pay to the\nToll Keeper.\n"),
        ("Row.\nRest.\nRow.\nRest.\n", "Row.\nRest.", "Row.\nRest.\nRow.\nRest.\n"),
    ],
)
def test_a_repair_can_be_overruled_in_one_place(text, before, rejected):
    name = repair_of(text, before).id
    cleaned = clean_text(text, reject=[name])
    assert cleaned.text == rejected
    assert [repair.applied for repair in cleaned.repairs if repair.id == name] == [False]


def test_an_id_survives_edits_elsewhere():
    assert repair_of(f"Tolls\n\nSkip theToll now.\n{TEXT}", "GreyHeron").id == repair_of(TEXT, "GreyHeron").id


def test_ids_that_owners_have_written_down_still_match():
    repairs = clean_file(SAMPLES / "ferry.txt").repairs
    assert {repair.id: repair.before for repair in repairs} == json.loads((SAMPLES / "ferry-ids.json").read_bytes())


@pytest.fixture
def source(tmp_path):
    (tmp_path / "rules.txt").write_text(f"Tolls\nTolls\n{TEXT}• Rest\u200b.", "utf-8")
    return tmp_path / "rules.txt"


def test_the_command_prints_utf8_and_counts_the_doubts(rulebinder, source):
    done = rulebinder("clean", source, env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout == "Tolls\nPay the Toll.\nA GreyHeron may rest on grey sand.\n• Rest.\n"
    assert (done.returncode, done.stderr) == (0, "1 place was left for you to judge. --report shows where.\n")


def test_the_report_shows_each_repair_and_balances(rulebinder, source):
    made, left = rulebinder("clean", source, "--report").stdout.split("Left as it was, for you to judge: 1")
    assert f"line 3, {repair_of(TEXT, 'theToll').id}: Words ran together.\n  - theToll\n  + the Toll\n" in made
    assert "Rest<U+200B>." in made
    assert "  - GreyHeron\n  + Grey Heron\n" in left
    assert left.endswith("56 read, 6 removed, 0 added, 50 in the result.\n")


def test_the_command_tries_rulings(rulebinder, source):
    assert "Grey Heron" in rulebinder("clean", source, "--accept", repair_of(TEXT, "GreyHeron").id).stdout
    done = rulebinder("clean", source, "--reject", "copy-000000")
    assert done.returncode == 2
    assert "No repair has the id copy-000000" in done.stderr


def test_the_command_names_a_missing_file(rulebinder, tmp_path):
    done = rulebinder("clean", "gone.txt", cwd=tmp_path)
    assert done.returncode == 2
    assert "gone.txt: there is no such file." in done.stderr


def test_a_copy_that_differs_in_a_figure_is_kept_and_reported():
    rules = "Pay 2 coins;\nif poor, pay 1.\nRow on.\nRest at dusk.\nSing at night.\nWake at dawn.\n"
    cleaned = clean_text(rules + rules.replace("2", "3"))
    assert "Pay 2 coins; if poor, pay 1." in cleaned.text
    assert "Pay 3 coins; if poor, pay 1." in cleaned.text
    assert [(repair.kind, repair.lines) for repair in cleaned.repairs if not repair.applied] == [
        ("copy", (9, 10, 11, 12))
    ]
