"""The builder's changes. A deck is its text, so each change gives a new text."""

from collections.abc import Callable, Mapping
from typing import Any

from ..errors import InputError
from .cards import name_key
from .checker import implied_warlord
from .exports import plain_list, require_same_cards
from .library import Setting
from .listing import Deck, Stack
from .reading.decoding import split_lines

MOST_COPIES = 99


class Draft:
    """A deck on its way to a new text. Remarks and lines that could not be read go along."""

    def __init__(self, text: str, setting: Setting) -> None:
        self.deck = deck = setting.read(text)
        self.setting = setting
        self.title = deck.listing.title
        self.stacks = {name_key(stack.name) or stack.name: stack for stack in deck.stacks}
        self.more_lines = lines_to_keep(deck)

    def stack(self, name: object) -> Stack:
        if not isinstance(name, str):
            raise InputError("A change must name its card.")
        card = self.setting.pool.find(name)
        name = card.name if card else name
        return self.stacks.get(name_key(name) or name, Stack(name, card, 0))

    def put(self, name: object, copies: int) -> None:
        stack = self.stack(name)
        if not (stack.card or stack.copies or self.setting.pool.is_fan_made(stack.name)):
            raise InputError(f"“{stack.name}” is not in the card pool.")
        self.stacks[name_key(stack.name) or stack.name] = stack._replace(copies=max(copies, 0), may_be_remark=False)

    def text(self) -> str:
        stacks = [stack for stack in self.stacks.values() if stack.copies]
        text = plain_list(self.title, stacks, self.more_lines)
        require_same_cards([stack for stack in stacks if not stack.card], self.setting.read(text))
        return text


def lines_to_keep(deck: Deck) -> list[str]:
    # A line whose count cannot be read would be lost, and a side deck would be mixed into the deck for good.
    if deck.uncounted:
        raise InputError(f"Mend the count on line {deck.uncounted[0].line} of the list first.")
    for skipped in deck.listing.skipped:
        if skipped.kind == "side-deck":
            raise InputError(f"Take the side deck at line {skipped.line} out of the list first.")
    return [f"// {note.text.removeprefix('//').strip()}" for note in deck.listing.skipped if note.kind == "note"]


def number(value: object, least: int) -> int:
    if type(value) is not int or not least <= value <= MOST_COPIES:
        raise InputError(f"A number of copies must be a whole number from {least} to {MOST_COPIES}.")
    return value


def set_copies(draft: Draft, change: Mapping[str, Any]) -> None:
    if not isinstance(change.get("copies"), dict):
        raise InputError("This change must give the copies of each card.")
    for name, copies in change["copies"].items():
        draft.put(name, number(copies, 0))


def add_copies(draft: Draft, change: Mapping[str, Any]) -> None:
    stack = draft.stack(change.get("card"))
    draft.put(stack.name, stack.copies + number(change.get("copies"), -MOST_COPIES))


def rename(draft: Draft, change: Mapping[str, Any]) -> None:
    old = draft.stack(change.get("card"))
    draft.put(old.name, 0)
    new = draft.stack(change.get("to"))
    draft.put(new.name, new.copies + old.copies)


def comment_out(draft: Draft, change: Mapping[str, Any]) -> None:
    stack = draft.stack(change.get("card"))
    draft.put(stack.name, 0)
    draft.more_lines.append(f"// {stack.name}" if stack.copies == 1 else f"// {stack.copies} {stack.name}")


def choose_warlord(draft: Draft, change: Mapping[str, Any]) -> None:
    """The new warlord and its squad replace the old. Other cards stay, for the checker to judge."""
    warlord = draft.stack(change.get("card")).card
    if warlord is None or warlord.type != "warlord":
        raise InputError("That is not a warlord in the card pool.")
    pool = draft.setting.pool
    # With no warlord in the list, a single unknown name may be its line, cut short or misspelt.
    meant = [] if draft.deck.warlord else [card for card in (warlord, implied_warlord(draft.deck, pool)) if card]
    for stack in list(draft.stacks.values()):
        if stack.card:
            replaced = stack.card.loyalty == "signature"
        else:
            replaced = stack.copies == 1 and any(pool.may_mean(stack.name, card) for card in meant)
        if replaced:
            draft.put(stack.name, 0)
    draft.put(warlord.name, 1)
    for card in pool.squad(warlord):
        draft.put(card.name, card.squad_copies)


def set_title(draft: Draft, change: Mapping[str, Any]) -> None:
    if not isinstance(change.get("title"), str):
        raise InputError("A title must be text.")
    draft.title = change["title"]


def title_to_card(draft: Draft, change: Mapping[str, Any]) -> None:
    entry = draft.deck.listing.title_as_card
    if entry is None:
        raise InputError("The title is not a card.")
    draft.put(entry.name, draft.stack(entry.name).copies + 1)
    draft.title = ""


ACTIONS: dict[str, Callable[[Draft, Mapping[str, Any]], None]] = {
    "set": set_copies,
    "add": add_copies,
    "rename": rename,
    "comment": comment_out,
    "warlord": choose_warlord,
    "title": set_title,
    "title-to-card": title_to_card,
}


def apply(text: str, change: object, setting: Setting) -> str:
    if not isinstance(change, dict) or str(change.get("action")) not in ACTIONS:
        raise InputError(f"There is no such change. Choose from: {', '.join(ACTIONS)}.")
    if change["action"] == "rename" and (respelt := respell(text, change, setting)):
        return respelt
    draft = Draft(text, setting)
    ACTIONS[change["action"]](draft, change)
    return draft.text()


def respell(text: str, change: Mapping[str, Any], setting: Setting) -> str | None:
    """Mend a name where it stands, so that the list keeps its shape. None if that would not be exact."""
    old, new = change.get("card"), change.get("to")
    deck = setting.read(text)
    if not (isinstance(old, str) and isinstance(new, str) and (card := setting.pool.find(new))):
        return None
    lines = split_lines(text)
    expected = []
    for entry in deck.listing.entries:
        mistyped = not entry.card and name_key(entry.name) == name_key(old)
        if mistyped:
            lines[entry.line - 1] = lines[entry.line - 1].replace(entry.name, card.name, 1)
        expected.append(entry._replace(name=card.name, card=card, may_be_remark=False) if mistyped else entry)
    respelt = "\n".join(lines)
    if deck.listing.format == "octgn" or expected == deck.listing.entries:
        return None
    return respelt if setting.read(respelt).listing.entries == expected else None
