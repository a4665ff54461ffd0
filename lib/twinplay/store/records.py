"""The first byte of each kind of journal record. docs/develop/formats.md gives the rest."""

SIDE_BIT = 0x40  # in a move's record: it came from side 1
FIRST_OTHER = 0x80  # below this, a record is a move
SETTINGS, END, SECRET, BOOKMARK = b"\x80", b"\x83", b"\x84", b"\x85"
MATCH, SETUP, NAMES, ENDINGS, BOOKMARKS = b"\x86", b"\x87", b"\x88", b"\x89", b"\x8a"
LAST_WON, WORD_BOOKMARK, WORD_BOOKMARKS, PLACES = b"\x8b", b"\x8c", b"\x8d", b"\x8e"
