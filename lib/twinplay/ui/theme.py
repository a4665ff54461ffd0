"""The colours, type and margins that every screen shares. docs/art.md says what each is for."""

from twinplay.ui.render.type import Style

NIGHT = 0x181042
BLUE = 0x2945C6
GOLD = 0xFFC731
WHITE = 0xFFFFFF
MIST = 0xDEDBFF
VIOLET = 0x7B55DE
AQUA = 0x5AE3DE
GREEN = 0x108A4A
RED = 0xE7283A

MARGIN = 6
INSIDE = 308  # the width between the margins
STAGE_TOP = 29  # a layout has the stage: all between the title bar and the prompt
STAGE_HEIGHT = 169
PROMPT_TOP = 199
HINTS_TOP = 220
CAP = 18  # the side of a key cap

SMALL = Style(15, MIST, NIGHT)
BODY = Style(20, WHITE, NIGHT)
LARGE = Style(28, GOLD, NIGHT)
CARD = Style(20, WHITE, BLUE)
LIT = Style(20, NIGHT, GOLD)
KEY = Style(15, NIGHT, AQUA)
TILE = Style(28, NIGHT, GOLD)
