import pytest

SIXTEEN = [letter * 2 for letter in "ABCDEFGHIJKLMNOP"]


@pytest.fixture
def win():
    """Plays a round of Hangman that the player wins with that word, whoever starts."""

    def play(pair, winner, word="OX"):
        loser = "b" if winner == "a" else "a"
        return pair.play(f"{loser} word {word}; {winner} word CAT; try {loser} call Z; {winner} guess {word}")

    return play


@pytest.fixture
def table():
    """A console's records, as played and won."""
    return lambda seen: {name: (record["played"], record["won"]) for name, record in seen.records.items()}


@pytest.fixture
def full(pair):
    """Both consoles know sixteen people, AA to PP, and are at their menus."""
    return pair.play(f"hangman names {','.join(SIXTEEN[:8])} {','.join(SIXTEEN[8:])}; a press 0 C #; wait 500")
