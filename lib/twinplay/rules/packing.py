"""Short byte strings laid end to end, each after its length."""

from twinplay.rules.move import Refused, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def field(data: bytes) -> bytes:
    return bytes((len(data),)) + data


def text_in(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeError:
        raise Refused("shared.not_open", "") from None


def fields(data: bytes) -> "Iterator[bytes]":
    start = 0
    while start < len(data):
        end = start + 1 + data[start]
        require(end <= len(data))
        yield data[start + 1 : end]
        start = end
