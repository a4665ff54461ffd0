"""Squares: noughts and crosses, in which a square is won by judging an answer that may be a bluff."""

from twinplay.rules.seating import LINKED, MC, SHARED, SOLO

ID = 1
MODES = (LINKED, SHARED, SOLO, MC)
PARTS = ("rules", "keeper", "computer", "form", "view", "screens", "report")
EMBLEMS = ("squares_emblem", "squares_emblem")
WINS = 2

DECK_BYTES = 4  # the options start with the deck's checksum
TOPIC = 4  # then 0 for every topic, or one more than the topic's place among the deck's
OPTIONS = bytes(5)
BUILT_IN = bytes(DECK_BYTES)  # in place of a checksum: the built-in deck of whichever release this is

DIFFICULTY = 0  # a player's own option
EASY, MEDIUM, HARD, ANY = 0, 1, 2, 3
OWN = bytes((ANY,))
HANDICAP = (DIFFICULTY, EASY, ANY, "squares.row_handicap", "squares.difficulties")
FEATS = (("squares.best_bluffer", "squares.bluffs_believed"), ("squares.best_detective", "squares.bluffs_caught"))
BELIEVED, CAUGHT = 0, 1  # their places among those
FOR_CHILDREN = (bytes((EASY,)), bytes((EASY,)))
