"""What holds for every text: cleaning is idempotent, loses no rule and accounts for what it removes."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.clean import clean_text
from tests.clean import damage
from tests.clean.damage import RULEBOOKS, as_text

EXACTLY_MENDED = {
    "nothing": lambda book: book,
    "glued": damage.glued,
    "split before links": damage.split_before_links,
    "split around links": damage.split_around_links,
    "interleaved": damage.interleaved,
    "torn bullets": damage.torn_bullets,
    "three copies": lambda book: book * 3,
    "body twice": lambda book: book + book[1:],
    "glued, then a cut-off copy": lambda book: damage.glued(book) + damage.cut_at_links(book[1:]),
    "a leading cut-off copy": lambda book: damage.cut_at_links(book) + damage.split_around_links(book),
    "a copy that stops short": lambda book: [*book, as_text(book)[:333]],
    "wrapped and hyphenated": lambda book: damage.wrapped(book, 58, gaps=1, hyphenate=True),
    "pages": lambda book: damage.paginated(damage.wrapped(book, 50, gaps=1), 12, "{}", "\f"),
    "pages with no form feeds": lambda book: damage.paginated(damage.wrapped(book, 50, gaps=1), 7, "Page {}", ""),
}


@pytest.mark.parametrize("kind", EXACTLY_MENDED)
def test_each_rulebook_is_restored_exactly(kind):
    for book in RULEBOOKS.values():
        assert clean_text(as_text(EXACTLY_MENDED[kind](book))).text == as_text(book)


@pytest.mark.parametrize("leaders", [True, False])
def test_a_contents_list_goes(leaders):
    book = RULEBOOKS["peat-cutters"]
    assert clean_text(as_text(damage.with_contents(book, leaders))).text == as_text(book)


@st.composite
def damaged_books(draw):
    """A rulebook with some rules left out, and a text of it with up to four kinds of damage."""
    whole = draw(st.sampled_from(list(RULEBOOKS.values())))
    left_out = draw(st.sets(st.sampled_from([line for line in whole if line.endswith(".")]), max_size=3))
    book = [line for line in whole if line not in left_out]
    lines = draw(st.sampled_from([list, damage.glued, damage.split_before_links, damage.split_around_links]))(book)
    copy = draw(st.sampled_from([[], lines, damage.cut_at_links(book)]))
    lines = [line for line in (lines + copy if draw(st.booleans()) else copy + lines) if line]
    lines = draw(st.sampled_from([list, damage.interleaved, damage.torn_bullets]))(lines)
    if draw(st.booleans()):
        lines = damage.wrapped(lines, draw(st.integers(30, 100)), draw(st.integers(0, 1)), draw(st.booleans()))
    if draw(st.booleans()):
        footer, page_break = draw(st.sampled_from([("{}", "\f"), ("Page {}", "")]))
        lines = damage.paginated(lines, draw(st.integers(8, 25)), footer, page_break)
    return book, as_text(lines)


def letters(text):
    return re.sub(r"[\s•-]", "", text.replace(damage.HEADER, ""))


def assert_accounted_for(cleaned):
    """The original, less what each repair took and plus what it put in, is the result, character for character."""
    balance = Counter(cleaned.original)
    for repair in cleaned.repairs:
        if repair.applied:
            balance.subtract(repair.before)
            balance.update(repair.after)
    balance.subtract(cleaned.text)
    assert not {character: count for character, count in balance.items() if count and not character.isspace()}


@settings(max_examples=300)
@given(damaged_books())
def test_damage_loses_no_rule(example):
    book, text = example
    cleaned = clean_text(text)
    found = letters(cleaned.text)
    # Piece by piece, as a header that the cleaner was unsure of may stand at a link.
    for piece, uses in Counter(damage.split_around_links(book)).items():
        assert found.count(letters(piece)) >= uses, piece
    assert clean_text(cleaned.text).text == cleaned.text
    assert_accounted_for(cleaned)


SCRAPS = [
    *("Draw a", "card.", "theRed Flag", "Contents", "Setup", "Setup ..... 2", "•", "-", "1.", "4.2", "7", "Page 2"),
    *(" ", "  ", "\t", "\n", "\n", "\n", "\n\n", "\n\f", "|", " ,", ":", ".", "(", ")", "in-", "crease", "Rest now."),
    *("=====", "\u00ad", "\u200b", "ﬁ", "…", "(Rule)Text: ", "and then move the boat to the", "• Rest.\n", "É", "ß"),
]  # fmt: skip


@settings(max_examples=500)
@given(st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join) | st.text())
def test_any_text_settles_and_is_accounted_for(text):
    cleaned = clean_text(text)
    assert clean_text(cleaned.text).text == cleaned.text
    assert_accounted_for(cleaned)
    assert len({repair.id for repair in cleaned.repairs}) == len(cleaned.repairs)


@given(damaged_books())
def test_rejecting_every_repair_keeps_every_line(example):
    rejected = set()
    while made := {repair.id for repair in clean_text(example[1], reject=rejected).repairs if repair.applied}:
        assert made.isdisjoint(rejected)
        rejected |= made
    kept = clean_text(example[1], reject=rejected).text
    assert kept.split() == example[1].split()


@pytest.mark.parametrize("line", ["Draw a card.", "Draw a card.\nPlay it.", "Tides\nWater rises.\f"])
def test_thousands_of_equal_lines_leave_one_copy(line):
    assert clean_text(f"{line}\n" * 3000).text == line.strip() + "\n"


def test_one_very_long_line():
    cleaned = clean_text("Pay theToll , then sail. " * 5000)
    assert cleaned.text.strip() == ("Pay the Toll, then sail. " * 5000).strip()
    assert max(len(repair.before) for repair in cleaned.repairs) < 20
