"""Copies a game's state into a form that never changes, and that is equal wherever the contents are."""

from collections.abc import Collection, Mapping, Set
from types import ModuleType

from twinplay.rules.game import Game


def state_of(game: Game, left_out: Collection[str] = ()) -> dict[str, object]:
    """By attribute. Those named in `left_out` are passed over, in the game and in any object that it holds."""

    def attributes(value: object, holders: tuple[int, ...]) -> dict[str, object]:
        state = object.__getstate__(value)  # a dictionary, or two if the object has `__slots__`
        groups = state if isinstance(state, tuple) else (state,)
        named = {name: part for group in groups if isinstance(group, dict) for name, part in group.items()}
        return {name: frozen(part, holders) for name, part in named.items() if name not in left_out}

    def frozen(value: object, holders: tuple[int, ...]) -> object:
        if value is None or isinstance(value, int | str):
            return value
        if isinstance(value, float | complex):
            return value if value == value else "not a number"
        if id(value) in holders:
            return "the object that holds this, at depth", holders.index(id(value))
        if isinstance(value, ModuleType) or hasattr(value, "__qualname__"):  # or a class, a function or a generator
            return getattr(value, "__name__", None)
        holders = (*holders, id(value))
        contents: object = type(value).__qualname__
        if isinstance(value, Mapping):
            contents = frozenset((frozen(key, holders), frozen(part, holders)) for key, part in value.items())
        elif isinstance(value, Set):
            contents = frozenset(frozen(part, holders) for part in value)
        elif isinstance(value, Collection):  # of any type, since `restore` may well give bytes for a list
            contents = tuple(frozen(part, holders) for part in value)
        return contents, frozenset(attributes(value, holders).items())

    return attributes(game, (id(game),))
