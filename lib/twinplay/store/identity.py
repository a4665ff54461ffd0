"""What tells one console from another, on the cable and in a spare."""


def console_id_of(uid: bytes | bytearray) -> int:
    """32 bits, from the chip's unique id."""
    return (int.from_bytes(uid[:-4], "big") * 0x01000193 + int.from_bytes(uid[-4:], "big")) & 0xFFFFFFFF
