"""The settings of each calculator. A module is imported only for a book that uses it."""

from importlib import import_module

from rulebinder.book.fields import Mechanic

# In the order they are loaded: a dial reads the decks' factions.
MECHANICS = ("pool", "decks", "dial")


def mechanic_model(name: str) -> type[Mechanic]:
    model: type[Mechanic] = import_module(f"{__name__}.{name}").Config
    return model
