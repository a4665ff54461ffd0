"""Short byte strings laid end to end, each after its length or all of one length."""

from twinplay.rules.move import Refused, require


def field(data: bytes) -> bytes:
    return bytes((len(data),)) + data


def text_in(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeError:
        raise Refused("shared.not_open", "") from None


def fields(data: bytes) -> list[bytes]:
    found, start, size = [], 0, len(data)
    while start < size:
        end = start + 1 + data[start]
        found.append(data[start + 1 : end])
        start = end
    require(start == size)
    return found


def entry_at(entries: bytes, start: bytes, size: int) -> int:
    """Where the entry of that size that starts so is, or -1."""
    at = entries.find(start)
    while at > 0 and at % size:
        at = entries.find(start, at + 1)
    return at
