"""Writes a deck in the formats that other tools read."""

import re
from collections.abc import Callable, Sequence

from ..errors import InputError
from .cards import name_key
from .checker import allies_of, permit_for, total
from .library import Setting
from .listing import GROUPS, Deck, Stack, grouped
from .reading.markup import visible
from .reading.opening import RULE, UNTITLED

CONQUESTDB_RULE = "-" * 70
CONQUESTDB_SECTIONS = {
    "squad": "Signature Squad",
    "army": "Army",
    "support": "Support",
    "synapse": "Synapse",
    "attachment": "Attachment",
    "event": "Event",
    "planet": "Planet",
}
OCTGN_SECTIONS = {
    "warlord": "Warlord",
    "synapse": "Synapse",
    "army": "Armies",
    "attachment": "Attachments",
    "event": "Events",
    "support": "Supports",
}
LONGEST_TITLE = 200


def one_line(title: str) -> str:
    title = " ".join(visible(" ".join(title.split())).split())[:LONGEST_TITLE].strip()
    return "" if RULE.fullmatch(title) else title


def card_lines(stacks: Sequence[Stack]) -> list[str]:
    lines = []
    for stack in stacks:
        lines += [stack.name] * stack.copies if stack.may_be_remark else [f"{stack.copies}x {stack.name}"]
    return lines


def plain_list(title: str, stacks: list[Stack], more_lines: Sequence[str] = ()) -> str:
    blocks = [[f"Deck: {one_line(title)}"]] if one_line(title) else []
    for group, members in grouped(stacks).items():
        heading = GROUPS[group] if group in ("warlord", "unknown") else f"{GROUPS[group]} ({total(members)})"
        blocks.append([heading, *card_lines(members)])
    if more_lines:
        blocks.append(list(more_lines))
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def plain_text(deck: Deck, setting: Setting) -> str:
    return plain_list(deck.listing.title, deck.stacks)


def conquestdb_text(deck: Deck, setting: Setting) -> str:
    warlord, permit = deck.warlord, permit_for(deck, setting.pool, setting.rules)
    if warlord is None or total(deck.of_type("warlord")) > 1:
        raise InputError("ConquestDB text needs exactly one warlord from the card pool.")
    allies = list(allies_of(deck, permit)) if permit else []
    groups = grouped(deck.stacks)
    groups["army"] = groups.get("army", []) + groups.get("unknown", [])
    blocks = [
        [one_line(deck.listing.title) or UNTITLED],
        # That site writes a warlord's name without the quotes that some cards print round it.
        [warlord.name.strip('"'), f"{warlord.faction} ({allies[0]})" if allies else warlord.faction],
        *([heading, "", *card_lines(groups.get(group, []))] for group, heading in CONQUESTDB_SECTIONS.items()),
    ]
    return f"{CONQUESTDB_RULE}\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def xml_text(text: str) -> str:
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    return re.sub("[\ufffe\uffff]", "", escaped)


def octgn_xml(deck: Deck, setting: Setting) -> str:
    lines = ['<?xml version="1.0" encoding="utf-8" standalone="yes"?>', f'<deck game="{xml_text(setting.octgn_game)}">']
    for kind, section in OCTGN_SECTIONS.items():
        lines.append(f'  <section name="{section}" shared="False">')
        for stack in deck.of_type(kind) + (deck.unknown if kind == "army" else []):
            octgn_id = xml_text(stack.card.octgn_id if stack.card else "")
            lines.append(f'    <card qty="{stack.copies}" id="{octgn_id}">{xml_text(stack.name)}</card>')
        lines.append("  </section>")
    title = one_line(deck.listing.title)
    lines += [f"  <notes>{xml_text(f'Deck: {title}') if title else ''}</notes>", "</deck>"]
    return "\n".join(lines) + "\n"


FORMATS: dict[str, tuple[Callable[[Deck, Setting], str], str]] = {
    "text": (plain_text, ".txt"),
    "conquestdb": (conquestdb_text, "-conquestdb.txt"),
    "octgn": (octgn_xml, ".o8d"),
}


def export(deck: Deck, setting: Setting, format_name: str) -> dict[str, str]:
    if not isinstance(format_name, str) or format_name not in FORMATS:
        raise InputError(f"There is no such format. Choose from: {', '.join(FORMATS)}.")
    if deck.uncounted:
        raise InputError(f"Mend the count on line {deck.uncounted[0].line} first, or that card would be lost.")
    write, ending = FORMATS[format_name]
    text = write(deck, setting)
    require_same_cards(deck.stacks, setting.read(text))
    name = deck.listing.title or (deck.warlord.name if deck.warlord else "")
    stem = "-".join(filter(None, map(name_key, name.split())))[:60] or "deck"
    return {"text": text, "file_name": stem + ending}


def require_same_cards(stacks: list[Stack], reread: Deck) -> None:
    """An unknown name can be anything, even something that reads as a heading. It must not vanish on the way."""
    kept = {(stack.name, stack.copies) for stack in reread.stacks}
    for stack in stacks:
        if (stack.name, stack.copies) not in kept:
            raise InputError(f"Mend or remove “{stack.name}” first: it would not be read back as it stands.")
