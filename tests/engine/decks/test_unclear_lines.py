"""Text that can be read in two ways gives neither "legal" nor "illegal", and says how to settle it."""

import pytest

from tests.engine.decks.lists import NECRONS, call, check, contents, legal_deck, written

LIST = written(NECRONS)
SHORT = written(NECRONS | {"Recycle": 2})
SHEET = "Card,Qty\n" + written(NECRONS, "{name},{count}")


def edited(text, **change):
    return call("edit", text=text, change=change)["text"]


def first_doubt(text):
    report = check(text)
    assert report["verdict"] == "unverified"
    problem = report["problems"][0]
    return problem["code"], problem["card"], problem["lines"]


@pytest.mark.parametrize(
    ("name", "cards", "verdicts"),
    [("Goff Nob", LIST, ["legal", "illegal"]), ("Promotion", SHORT, ["illegal", "legal"])],
    ids=["barred", "fiftieth"],
)
def test_a_title_that_would_change_the_verdict_as_a_card_is_asked_about(name, cards, verdicts):
    text = f"{name} (Core Set)\n{cards}"
    assert first_doubt(text) == ("title-or-card", name, [1])
    fixes = check(text)["problems"][0]["fixes"]
    assert [check(edited(text, **fix["change"]))["verdict"] for fix in fixes] == verdicts


@pytest.mark.parametrize("cards", [LIST, LIST.replace("1x ", "")], ids=["counted", "bare singles"])
@pytest.mark.parametrize(
    "top", ["Void Pirate", "Anrakyr the Traveller", "Goff Nob\n", "Deck: Goff Nob", "3 colour pile"]
)
def test_a_plain_title_is_not_asked_about(top, cards):
    report = check(f"{top}\n{cards}")
    assert (report["verdict"], contents(report)) == ("legal", NECRONS)


def test_a_title_is_not_asked_about_if_the_verdict_is_the_same_either_way():
    assert check("Promotion\n" + LIST)["verdict"] == "legal"
    assert check("Goff Nob\n" + SHORT)["verdict"] == "illegal"


def test_a_blank_count_is_one_only_in_a_sheet_that_writes_no_ones():
    assert first_doubt(SHEET + "Goff Nob,\n") == ("unreadable-count", "Goff Nob", [22])
    for text in (SHEET.replace(",1\n", ",\n"), SHEET.replace("Traveller,1", "Traveller,")):
        assert contents(check(text)) == NECRONS


@pytest.mark.parametrize("note", ["(+1 Void Pirate?)", "[1x Void Pirate]", "// 1 Void Pirate", "(or 1 Void Pirate)"])
def test_a_card_in_a_note_is_not_added(note):
    text = LIST.replace("Recycle", f"Recycle {note}")
    code, _, lines = first_doubt(text)
    assert (code, lines, contents(check(text))) == ("unreadable-count", [17], NECRONS)


def test_an_exclaimed_sentence_is_a_remark():
    text = edited(LIST + "Keep any cheap unit!", action="add", card="Promotion", copies=1)
    assert (check(text)["verdict"], text.splitlines()[-1]) == ("legal", "// Keep any cheap unit!")


def test_bare_text_among_counted_cards_gets_no_count():
    text = SHORT.replace("3x Goff Boyz", "Blockers\n3x Goff Boyz")
    assert first_doubt(text) == ("unknown-card", "Blockers", [10])
    assert check(text)["total_cards"] == 49
    text = edited(text, action="add", card="Recycle", copies=1)
    report = check(text)
    assert (report["verdict"], report["total_cards"], text.splitlines()[-1]) == ("unverified", 50, "Blockers")
    [fix] = [fix for fix in report["problems"][0]["fixes"] if fix["label"] == "Not a card"]
    assert check(edited(text, **fix["change"]))["verdict"] == "legal"


@pytest.mark.parametrize(("warlord", "typed"), [("Zarathur, High Sorcerer", "Zarathur"), ("Packmaster Kith", "Kith")])
def test_a_warlords_short_name_is_matched_to_the_squad(warlord, typed):
    cards = legal_deck(warlord)
    text = written(cards).replace(warlord, typed)
    assert check(text)["problems"][1]["fixes"][0]["label"] == f"Use {warlord}"
    assert contents(check(edited(text + "1x Glorp", action="warlord", card=warlord))) == cards | {"Glorp": 1}
    assert typed not in contents(check(edited(text, action="warlord", card="Nazdreg")))
