"""What an owner adds to a drive: decks, word lists, settings, and all that a backup holds."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class OwnersFiles:
    """It changes only when asked for, so the manifest leaves it out."""

    files: dict[str, bytes] = field(default_factory=dict)
    removed: tuple[str, ...] = ()  # one that is among the `files` too may go before its successor is written
    notes: tuple[str, ...] = ()
    copied: tuple[str, ...] = ()  # of the `files`, those whose predecessor is first copied to another name
