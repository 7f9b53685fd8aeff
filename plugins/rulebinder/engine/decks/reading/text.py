"""Reads every format that is plain text: ConquestDB, CardGameDB, BBCode, typed lists and spreadsheets."""

import re
from typing import Literal

from ..cards import Pool
from ..listing import Entry, Listing, Skipped
from . import prose
from .counts import MARKED_COUNT, Count
from .line import Mention, Reading, read_line
from .markup import is_emphasised, visible, without_html, without_marks
from .spreadsheet import Header, read_header, read_row, settle_count_column

LONGEST_LINE = 2_000
LONGEST_SHOWN = 200
# A title and its details are looked for in this many lines at the top.
OPENING_LINES = 20
LARGEST_LIKELY_COUNT = 9
RULE = re.compile(r"[-–—]{20,}")
SIZE = re.compile(r"\(\d+\)|\(?\d+ cards\)?", re.I)
UNTITLED = "Untitled"

Kind = Literal["cards", "blank", "title", "heading", "note", "side-deck"]


class Line:
    def __init__(self, number: int, typed: str, text: str) -> None:
        self.number = number
        self.typed = typed
        self.text = text
        self.kind: Kind = "cards"
        self.reading = Reading([])

    @property
    def first(self) -> Mention:
        return self.reading.mentions[0]

    @property
    def names_a_card(self) -> bool:
        return self.kind == "cards" and any(mention.recognised for mention in self.reading.mentions)

    @property
    def names_a_warlord(self) -> bool:
        return self.kind == "cards" and any(is_warlord(mention) for mention in self.reading.mentions)


def is_warlord(mention: Mention) -> bool:
    return mention.card is not None and mention.card.type == "warlord"


class TextReader:
    def __init__(self, raw: list[str], pool: Pool) -> None:
        self.pool = pool
        typed = [visible(line[: LONGEST_LINE + 1]) for line in raw]
        self.lines = [Line(at + 1, typed[at], text) for at, text in enumerate(without_marks(typed))]
        self.too_long = {number for number, line in enumerate(raw, 1) if len(line.rstrip()) > LONGEST_LINE}
        self.header: Header | None = None
        self.header_line = 0
        self.title = ""

    def read(self) -> Listing:
        in_blocks = self.take_block_title()
        for line in self.lines:
            if line.kind == "cards":
                line.kind = self.classify(line)
        if not in_blocks:
            self.take_title_that_names_a_card()
            self.take_opening()
        self.take_remarks()
        self.take_warlord_from_heading()
        return Listing("conquestdb" if in_blocks else "text", self.title, self.entries(), self.skipped())

    def take_block_title(self) -> bool:
        """ConquestDB puts the title, which can be anything, above a block with the warlord and its faction."""
        top = [line for line in self.lines[:OPENING_LINES] if line.typed.strip()]
        rules = [at for at, line in enumerate(top) if RULE.fullmatch(line.typed.strip())]
        if len(rules) < 2 or rules[0] > 1 or not 2 <= rules[1] - rules[0] - 1 <= 3:
            return False
        if not prose.is_heading(top[rules[0] + 2].text, self.pool):
            return False
        if rules[0]:
            self.set_title(top[0], "" if top[0].typed == UNTITLED else top[0].typed)
        return True

    def classify(self, line: Line) -> Kind:
        """What a line is, as far as it shows by itself."""
        text = line.text.strip()
        if line.number in self.too_long:
            line.reading = Reading([Mention(text[:LONGEST_SHOWN], None, Count(None, "cell", True), recognised=False)])
            return "cards"
        if not any(map(str.isalnum, without_html(text))):
            return "blank"
        if header := read_header(line.text):
            self.header, self.header_line = header, line.number
            return "heading"
        if prose.SIDE_DECK.fullmatch(text):
            return "side-deck"
        if (title := prose.stated_title(line.typed)) and self.may_be_title(title, line):
            self.title = title
            return "title"
        if prose.COMMENT.match(text):
            return "note"
        line.reading = read_row(line.text, self.header, self.pool) if self.header else read_line(line.text, self.pool)
        if line.names_a_card and not prose.DETAIL.match(text):
            return "cards"
        if self.is_heading(line):
            return "heading"
        return "note" if prose.DETAIL.match(text) and not MARKED_COUNT.search(text) else "cards"

    def may_be_title(self, text: str, line: Line) -> bool:
        """Further down, what follows "Deck:" can also be its size or its cards."""
        return not self.title and (line.number == 1 or not (SIZE.fullmatch(text) or MARKED_COUNT.search(text)))

    def is_heading(self, line: Line) -> bool:
        text = without_html(line.text)
        if prose.is_heading(text, self.pool):
            # "3x Chaos Command" is made of headings' words, but is written as a card.
            as_a_card = line.first.amount.marked and not prose.is_section_heading(text)
            return not as_a_card or is_emphasised(line.typed)
        return False

    def take_title_that_names_a_card(self) -> None:
        """A first line with no count is a title if it repeats the warlord, or stands where only a title would."""
        lines = [line for line in self.lines if line.kind == "cards"]
        if self.title or not lines or not lines[0].names_a_card or len(lines[0].reading.mentions) > 1:
            return
        line, *below = lines
        above = self.lines[: line.number - 1]
        others = [mention for other in below for mention in other.reading.mentions if mention.recognised]
        if is_warlord(line.first):
            repeated = any(other.card == line.first.card for other in others)
            is_title = repeated and not line.first.amount.marked and line.first.amount.place != "before"
        else:
            following = next((other for other in below if other.names_a_card), None)
            all_counted = all(other.amount.place for other in others if not is_warlord(other))
            leads = following is not None and following.names_a_warlord
            apart = self.stands_apart(line)
            is_title = not line.first.amount.place and (leads + apart + all_counted >= 2)
            is_title = is_title and all(other.kind == "blank" for other in above)
        if is_title and not any(prose.is_section_heading(other.text) for other in above):
            self.set_title(line, line.text)

    def take_opening(self) -> None:
        """Above the first card stand the title and its details."""
        known = [mention for line in self.lines if line.names_a_card for mention in line.reading.mentions]
        places = {mention.amount.place for mention in known if not is_warlord(mention) and not mention.amount.marked}
        for line in self.lines[:OPENING_LINES]:
            if line.names_a_card or (line.kind == "heading" and prose.is_section_heading(line.text)):
                break
            if line.kind == "note" and line.text.startswith("# ") and not self.title and line.number == 1:
                self.set_title(line, line.text[2:])
            elif line.kind == "cards" and self.is_opening_text(line, places):
                line.kind = "note"
                if not self.title and not prose.ADDRESS.search(line.text):
                    self.set_title(line, line.text.strip(" \t;,*=_"))

    def is_opening_text(self, line: Line, places: set[str]) -> bool:
        """`places` says where the list's cards have their bare numbers; "" if some have no count."""
        count = line.first.amount
        if count.marked or (prose.lists_cards(line.text, self.pool) and not prose.has_title_word(line.text, self.pool)):
            return False
        if self.is_misspelt_card(line):
            return False
        if line.number < self.header_line:
            return True
        apart = self.stands_apart(line)
        if not count.place:
            return "" not in places or apart or self.leads_to_the_warlord(line)
        unlike_the_list = count.place not in places
        titled = prose.has_title_word(line.text, self.pool) or (count.copies or 0) > LARGEST_LIKELY_COUNT
        return (titled and (apart or unlike_the_list)) or (unlike_the_list and apart and count.place != "before")

    def is_misspelt_card(self, line: Line) -> bool:
        """A title is often close to the warlord's name: "Nahumekh v2" is no card if Nahumekh is in the list."""
        if not self.pool.is_near_miss(line.first.name):
            return False
        meant = self.pool.find(self.pool.suggestions(line.first.name)[0])
        listed = (mention.card for other in self.lines if other.names_a_warlord for mention in other.reading.mentions)
        return not (meant and meant.type == "warlord" and meant in listed)

    def stands_apart(self, line: Line) -> bool:
        return line.number < len(self.lines) and self.lines[line.number].kind != "cards"

    def leads_to_the_warlord(self, line: Line) -> bool:
        return line.number < len(self.lines) and self.lines[line.number].names_a_warlord

    def take_remarks(self) -> None:
        plain_cards = not any(
            is_emphasised(line.typed) for line in self.lines if line.names_a_card and not line.names_a_warlord
        )
        for line in self.lines:
            if line.kind != "cards" or line.names_a_card or line.first.amount.marked:
                continue
            if plain_cards and is_emphasised(line.typed) and not prose.lists_cards(line.text, self.pool):
                kind: Kind = "heading"
            elif prose.is_remark(line.text, self.pool, counted=bool(line.first.amount.place)):
                kind = "note"
            else:
                continue
            if not self.pool.is_near_miss(line.first.name):
                line.kind = kind

    def take_warlord_from_heading(self) -> None:
        """A Markdown heading gives the warlord, if no other line does."""
        if any(line.names_a_warlord for line in self.lines):
            return
        for line in self.lines[:OPENING_LINES]:
            if line.kind in ("title", "note") and line.text.startswith("#"):
                reading = read_line(line.text.lstrip("# "), self.pool)
                if len(reading.mentions) == 1 and is_warlord(reading.mentions[0]):
                    line.kind, line.reading = "cards", reading
                    return

    def set_title(self, line: Line, title: str) -> None:
        line.kind = "title"
        self.title = title.strip()

    def entries(self) -> list[Entry]:
        found = [(line, mention) for line in self.lines if line.kind == "cards" for mention in line.reading.mentions]
        column = settle_count_column([mention for _, mention in found])
        entries = []
        for line, mention in found:
            copies = mention.amount.copies
            if column is not None and column < len(mention.candidates):
                copies = mention.candidates[column]
            entries.append(Entry(mention.name[:LONGEST_SHOWN], mention.card, copies, line.number))
        return entries

    def skipped(self) -> list[Skipped]:
        skipped = []
        for line in self.lines:
            if line.kind == "cards":
                left_out = [f"0x {mention.name}" for mention in line.reading.mentions if mention.amount.copies == 0]
                skipped += [Skipped(line.number, text, "note") for text in (*left_out, *line.reading.remarks)]
            elif line.kind != "blank":
                skipped.append(Skipped(line.number, line.typed.strip(), line.kind))
        return skipped
