"""Hangman: the boxed game, in which each player seeks the other's word, and the one-word game."""

from twinplay.rules.seating import LINKED, SHARED, SOLO

ID = 0
MODES = (LINKED, SHARED, SOLO)
TEAM_MODES = MODES
PARTS = ("rules", "keeper", "computer", "form", "view", "screens", "report")
EMBLEMS = ("hangman_emblem_snowman", "hangman_emblem")
WINS = 3
OPTIONS = b""

MISSES, SETS = 0, 1  # a player's own options: the misses that hang them, and 1 if they set every word
OWN = bytes((11, 0))  # their defaults
FEWEST_MISSES, MOST_MISSES = 4, 12
HANDICAP = (MISSES, FEWEST_MISSES, MOST_MISSES, "hangman.row_misses", "")
FEATS = (("hangman.longest_word", "hangman.word_found"),)
LONGEST_FOUND = 0  # its place among those
FOR_CHILDREN = (bytes((MOST_MISSES, 0)), bytes((MOST_MISSES, 1)))  # the computer sets every word
