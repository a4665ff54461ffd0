"""The show's tunes. Every key makes the same click, so that a word cannot be overheard.

A tune is chords and their milliseconds, by turns. A chord is in hertz, with the melody first, which is all that a piezo
plays.
"""

from micropython import const

REST = ()
_C3 = const(131)
_F3 = const(175)
_G3 = const(196)
_A3 = const(220)
_B3 = const(247)
_C4 = const(262)
_D4 = const(294)
_E4 = const(330)
_F4 = const(349)
_G4 = const(392)
_B4 = const(494)
_C5 = const(523)
_D5 = const(587)
_E5 = const(659)
_F5 = const(698)
_G5 = const(784)
_A5 = const(880)
_B5 = const(988)
_C6 = const(1047)
_D6 = const(1175)
_E6 = const(1319)

# fmt: off
CLICK = ((2000,), 15)
YOUR_GO = ((_E6, _G5), 120)
HIT = ((_G5, _E5), 70, (_C6, _G5), 70, (_E6, _C6, _G5), 160)
MISS = ((_B3, _F4), 130, (_A3, _E4), 130, (_F3, _B3), 260)
REVEAL = ((_E5, _C5), 70, REST, 30, (_E5, _C5), 70, (_B5, _G5, _D5), 220)
RING = ((_D6, _B5), 90, REST, 60, (_D6, _B5), 90)
DRUM_ROLL = (
    ((_G3, _C3), 90, REST, 60) * 3 + ((_C4, _G3), 90, REST, 60) * 3 + ((_E4, _C4), 90, REST, 60) * 2
)
WIN = (
    (_C5, _E4), 110, (_E5, _G4), 110, (_G5, _C5), 110, (_C6, _E5, _G4), 220, (_G5, _E5), 110,
    (_C6, _G5, _E5, _C4), 480,
)
THEME = (
    REST, 250,  # while the screen comes up
    (_G4, _C4), 120, (_C5, _E4), 120, (_E5, _G4), 120, (_G5, _C5, _E4), 240, (_E5, _C5), 120, REST, 120,
    (_A5, _F5, _F4), 240, (_G5, _E5), 120, (_F5, _D5), 120, (_E5, _C5, _G4), 240, (_D5, _B4, _G3), 240,
    (_G4, _D4), 120, (_B4, _G4), 120, (_D5, _F4), 120, (_B5, _F5, _G4), 240, REST, 60,
    (_C6, _G5, _E5, _C4), 600,
)
# fmt: on
