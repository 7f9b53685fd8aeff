"""Adding up a game: every payment in the order of play, with running totals."""

from typing import TypedDict

from rulebinder.engine.pool.events import Entries


class Line(TypedDict):
    side: str
    title: str
    cause: str
    when: str | None
    rule: str | None
    tokens: int
    total: int


class Turn(TypedDict):
    turn: int
    title: str
    active: str
    lines: list[Line]
    totals: dict[str, int]


def _payments(entries: Entries, turn: int) -> list[Line]:
    lines: list[Line] = []
    answers = entries.answers.get(turn, {})
    for key, slot in entries.table.slots(turn).items():
        if key not in answers or not any(answers[key].values()):
            continue
        tokens, cause = slot.outcome(answers[key])
        title, rule = slot.trigger["title"], slot.trigger["rule"]
        lines += [
            Line(side=side, title=title, cause=cause, when=slot.when, rule=rule, tokens=tokens, total=0)
            for side in slot.pays
        ]
    for event in entries.adjustments.get(turn, []):
        side, note, tokens = event["side"], event["note"], event["tokens"]
        lines.append(Line(side=side, title="Adjustment", cause=note, when=None, rule=None, tokens=tokens, total=0))
    return lines


def ledger(entries: Entries) -> list[Turn]:
    table = entries.table
    cap = table.spec["cap"]
    totals = dict.fromkeys(table.armies, table.spec["start"])
    turns: list[Turn] = []
    for turn in range(1, entries.turn + 1):
        lines = _payments(entries, turn)
        for line in lines:
            before = totals[line["side"]]
            wanted = before + line["tokens"]
            total = max(0, wanted if cap is None else min(wanted, cap))
            if total != wanted:
                line["cause"] = f"{line['cause']} ({line['tokens']:+}, but the pool stops at {total})".lstrip()
                line["tokens"] = total - before
            line["total"] = totals[line["side"]] = total
        title, active = table.turn_title(turn), table.active(turn)
        turns.append({"turn": turn, "title": title, "active": active, "lines": lines, "totals": totals.copy()})
    return turns
