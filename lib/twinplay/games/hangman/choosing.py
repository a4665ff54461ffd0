"""Draws the computer's words from its list, so that none comes again until the list is used up."""

from twinplay.match.piles import draw, first_place, item_at, pile_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.match.session import Session

_REDRAWS = 8


def draw_word(session: "Session", any_length: bool) -> tuple[str, str]:
    """A word and its hint. Those that fit the boxed game are one pile, and the rest another."""
    words, profile = session.library.solo_words() if any_length else session.library.boxed_words(), session.profile
    piles = [pile for pile in (0, 1) if (words.boxed, any_length and words.entries - words.boxed)[pile]]
    sizes = [words.entries - words.boxed if pile else words.boxed for pile in piles]
    names = [pile_name(words.checksum, pile) for pile in piles]
    places = [profile.word_places.of(name) or first_place(name, session.random(65536)) for name in names]
    for _ in range(_REDRAWS):
        drawn, place = draw(places, sizes, session.random)
        if sizes[drawn] > 1 or not profile.word_places.packed.startswith(names[drawn]):
            break  # or else a pile's only word would come twice running
    session.keep_word_place(place)
    return words.entry(words.boxed * piles[drawn] + item_at(place, sizes[drawn]))
