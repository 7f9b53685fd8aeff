from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.engine.errors import InputError
from tests.engine.decks.lists import NECRONS, call, check, contents, legal_deck, pool, written

LIST = written(NECRONS)
TITLES = st.sampled_from(
    ["", "Doom", "3x Doom", "<?xml ]]> & <b>", "# Nahumekh", "Cost,Name,Qty", "Sideboard", "50 cards"]
)


def edited(text, **change):
    return call("edit", text=text, change=change)["text"]


@given(st.data(), TITLES | st.text(max_size=30), st.sampled_from(["text", "conquestdb", "octgn"]))
def test_every_export_imports_again_unchanged(data, title, format_name):
    others = [name for name, card in pool().cards.items() if card.type != "warlord"]
    names = st.sampled_from(others) | st.sampled_from(["Glorp & <Co>", "Kroot Hounds", "Vitarus, the Sanguine Sword"])
    cards = {data.draw(st.sampled_from(pool().warlords)).name: 1}
    cards |= data.draw(st.dictionaries(names, st.integers(1, 12), max_size=12))
    text = edited(written(cards), action="title", title=title)
    exported = call("export", text=text, format=format_name)["text"]
    report = check(exported)
    assert (contents(report), report["title"]) == (cards, check(text)["title"])
    assert call("export", text=exported, format=format_name)["text"] == exported


@pytest.mark.parametrize("name", ["tomb-kings.txt", "tomb-kings-conquestdb.txt", "tomb-kings.o8d"])
def test_exports_of_the_first_release_still_import(name):
    report = check((Path(__file__).parent / "samples" / name).read_text("utf-8"))
    assert (report["title"], contents(report)) == ("Tomb kings", NECRONS)


def test_exports_have_the_shape_that_other_tools_read():
    text = edited(written(legal_deck("Nazdreg") | {"Possessed": 1}), action="title", title="Da <Boyz>/2")
    conquestdb = call("export", text=text, format="conquestdb")
    assert conquestdb["file_name"] == "da-boyz2-conquestdb.txt"
    blocks = conquestdb["text"].split("-" * 70 + "\n")
    assert blocks[:2] == ["Da <Boyz>/2\n", "Nazdreg\nOrks (Chaos)\n"]
    headings = ["Signature Squad", "Army", "Support", "Synapse", "Attachment", "Event", "Planet"]
    assert [block.split("\n")[0] for block in blocks[2:]] == headings
    deck = ElementTree.fromstring(call("export", text=text, format="octgn")["text"])
    assert deck.get("game") == "af04f855-58c4-4db3-a191-45fe33381679"
    assert deck.find("section[@name='Warlord']/card").attrib == {"qty": "1", "id": pool().cards["Nazdreg"].octgn_id}


@pytest.mark.parametrize("text", [LIST + "2.5x Doom", '<deck><card qty="2">Doom (Again)</card></deck>'])
def test_a_card_is_never_lost_by_an_export_or_a_change(text):
    with pytest.raises(InputError, match="Mend"):
        call("export", text=text, format="text")
    with pytest.raises(InputError, match="Mend"):
        edited(text, action="add", card="Recycle", copies=1)


def test_a_warlord_brings_its_squad_and_takes_the_old_one_away():
    text = edited("", action="warlord", card="Nahumekh")
    squad = {"Nahumekh": 1, "Destroyer Cultist": 4, "Hate": 2, "Obedience": 1, "The Staff of Command": 1}
    assert contents(check(text)) == squad
    assert contents(check(edited(LIST, action="warlord", card="Nahumekh"))) == squad | dict(list(NECRONS.items())[5:])


def test_changes_keep_the_title_remarks_and_unknown_names():
    text = edited(f"Tomb kings\n{LIST}2x Glorp\n// try Doom\n", action="add", card="Recycle", copies=-1)
    report = check(edited(text, action="add", card="Promotion", copies=1))
    assert contents(report) == NECRONS | {"Recycle": 2, "Promotion": 1, "Glorp": 2}
    assert [line["text"] for line in report["not_cards"] if line["kind"] != "heading"] == [
        "Deck: Tomb kings",
        "// try Doom",
    ]
    assert check(edited(text, action="comment", card="Glorp"))["not_cards"][-1]["text"] == "// 2 Glorp"


def test_search_filters_and_says_why_a_card_is_barred():
    borrowable = call("search", text=LIST, filters={"type": "army"}, most=1000)["cards"]
    assert sum(offer["facts"]["faction"] not in ("Necrons", "Neutral") for offer in borrowable) == 159
    filters = {"faction": "Space Marines", "cost": "5", "trait": "Tank", "pack": "Core Set"}
    assert [offer["name"] for offer in call("search", text=LIST, filters=filters)["cards"]] == ["Land Raider"]
    [nob] = call("search", text=LIST, query="gof nob")["cards"]
    assert nob["refusal"] == {
        "message": "Goff Nob is a loyal Orks card, which Anrakyr the Traveller cannot take.",
        "rule": "common-units",
    }
    [second_ally] = call("search", text="Nazdreg\n1x Possessed", query="Ratling Deadeye")["cards"]
    assert second_ally["refusal"]["rule"] == "one-ally"


def test_charts_count_the_cards_that_can_be_drawn():
    made = call("charts", text="1x The Swarmlord\n1x Stalking Lictor\n2x Land Raider\n3x Indomitable\n1x Glorp")
    charts = {
        name: {bar["label"]: bar["copies"] for bar in bars if bar["copies"]} for name, bars in made["charts"].items()
    }
    assert charts == {
        "cost": {"1": 3, "5": 2},
        "type": {"army": 2, "event": 3},
        "faction": {"Space Marines": 5},
        "shields": {"0": 2, "1": 3},
        "command": {"3": 2},
    }
    assert [made[key] for key in ("average_cost", "shields", "command", "unknown")] == [2.6, 3, 6, 1]


@given(st.lists(st.floats(0, 1, exclude_max=True), min_size=50, max_size=50))
def test_dealing_to_the_end_gives_each_card_once(rolls):
    hand, everything = (call("deal", text=LIST, rolls=rolls, draws=draws) for draws in (0, 99))
    assert (hand["cards"], hand["left"]) == (everything["cards"][:7], 43)
    assert Counter(card["name"] for card in everything["cards"]) == dict(list(NECRONS.items())[1:])


def test_the_warlord_sets_the_size_of_the_hand():
    assert call("deal", text=written(legal_deck("Torquemada Coteaz")), rolls=[0.5] * 8)["opening"] == 8
