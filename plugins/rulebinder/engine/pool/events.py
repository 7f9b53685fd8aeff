"""The events of a game, and what they have entered so far."""

from typing import Any

from rulebinder.engine.errors import InputError
from rulebinder.engine.pool.checks import MAX_COUNT, quoted, read_number, read_text
from rulebinder.engine.pool.scoring import read_counts
from rulebinder.engine.pool.table import Slot, SlotKey, Table

MAX_TURNS = 200
LONGEST_NOTE = 120

Event = dict[str, Any]


class Entries:
    """The latest answer to each question. `enter` refuses an event before it changes anything."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.turn = 1
        self.ended = False
        self.answers: dict[int, dict[SlotKey, dict[str, int]]] = {}
        self.adjustments: dict[int, list[Event]] = {}

    def enter(self, event: object) -> Event:
        """Take in an event, and give it back in its stored form."""
        if not isinstance(event, dict):
            raise InputError(f"{quoted(event)} is not an event.")
        match event.get("type"):
            case "answer":
                return self._answer(event)
            case "tally":
                return self._tally(event)
            case "adjust":
                return self._adjust(event)
            case "turn":
                return self._begin_turn(event)
            case "end":
                self.ended = True
                return {"type": "end"}
        raise InputError(f"There is no kind of event called {quoted(event.get('type'))}.")

    def _played_turn(self, event: Event) -> int:
        return read_number(event.get("turn"), "The turn", 1, self.turn)

    def _question(self, event: Event, immediate: bool) -> tuple[int, SlotKey, Slot]:
        turn, phase = self._played_turn(event), event.get("phase")
        key = (str(event.get("trigger")), None if phase is None else str(phase), str(event.get("side")))
        slot = self.table.slots(turn).get(key)
        if slot is None or slot.trigger["immediate"] != immediate:
            raise InputError(f"The trigger {quoted(key[0])} does not apply at that point of this game.")
        return turn, key, slot

    def _answer(self, event: Event) -> Event:
        turn, key, slot = self._question(event, immediate=False)
        counts = read_counts(slot.trigger, event.get("counts"))
        answers = self.answers.setdefault(turn, {})
        answers[key] = answers.get(key, {}) | counts
        return {"type": "answer", "turn": turn, "trigger": key[0], "phase": key[1], "side": key[2], "counts": counts}

    def _tally(self, event: Event) -> Event:
        turn, key, slot = self._question(event, immediate=True)
        source = slot.trigger["inputs"][0]
        change = read_number(event.get("by"), "The change", -MAX_COUNT)
        before = self.answers.get(turn, {}).get(key, {}).get(source["id"], 0)
        count = read_number(before + change, source["label"])
        self.answers.setdefault(turn, {})[key] = {source["id"]: count}
        return {"type": "tally", "turn": turn, "trigger": key[0], "side": key[2], "by": change}

    def _adjust(self, event: Event) -> Event:
        turn, side = self._played_turn(event), str(event.get("side"))
        if side not in self.table.armies:
            raise InputError(f"This game has no pool for {quoted(side)}.")
        tokens = read_number(event.get("tokens"), "An adjustment", -MAX_COUNT)
        if tokens == 0:
            raise InputError("An adjustment of 0 would change nothing.")
        note = read_text(event.get("note", ""), "The note", LONGEST_NOTE)
        stored = {"type": "adjust", "turn": turn, "side": side, "tokens": tokens, "note": note}
        self.adjustments.setdefault(turn, []).append(stored)
        return stored

    def _begin_turn(self, event: Event) -> Event:
        """Go on to the next turn, or take up an ended game where it stopped."""
        turn = read_number(event.get("turn"), "The next turn", self.turn, self.turn + 1)
        if turn > MAX_TURNS:
            raise InputError(f"A game can have at most {MAX_TURNS} turns.")
        self.turn, self.ended = turn, False
        return {"type": "turn", "turn": turn}


def describe_event(table: Table, event: Event) -> str:
    """A few words for what Undo or Redo would change."""
    if event["type"] == "end":
        return "end of the game"
    if event["type"] == "turn":
        return f"start of {table.turn_title(event['turn'])}"
    if event["type"] == "adjust":
        return f"adjustment of {event['tokens']:+}"
    slot = table.slots(event["turn"])[event["trigger"], event.get("phase"), event["side"]]
    if event["type"] == "tally":
        return slot.trigger["title"]
    return f"{slot.trigger['title']} ({slot.outcome(event['counts'])[1]})"
