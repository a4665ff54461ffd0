"""Draws the computer's words from its list, so that none comes again until the list is used up."""

from twinplay.match.piles import draw_from, first_bookmark, item_at, pile_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.content.words import WordList
    from twinplay.store.store import Store

_BOXED, _LONGER = 0, 1  # a list's two piles: the words that fit the boxed game, and the rest
_REDRAWS = 8


def draw_word(words: "WordList", store: "Store", random: "Callable[[int], int]", any_length: bool) -> tuple[str, str]:
    """A word and its hint."""
    size_of = {_BOXED: words.boxed, _LONGER: words.entries - words.boxed if any_length else 0}
    piles = [pile for pile in (_BOXED, _LONGER) if size_of[pile]]
    sizes, names = [size_of[pile] for pile in piles], [pile_name(words.checksum, pile) for pile in piles]
    kept = store.profile.word_bookmarks
    bookmarks = [kept.of(name) or first_bookmark(name, random(65536)) for name in names]
    for _ in range(_REDRAWS):
        drawn, bookmark = draw_from(bookmarks, sizes, random)
        if sizes[drawn] > 1 or not kept.packed.startswith(names[drawn]):
            break  # or else a pile's only word would come twice running
    store.keep_word_bookmark(bookmark)
    first = words.boxed if piles[drawn] == _LONGER else 0
    return words.entry(first + item_at(bookmark, sizes[drawn]))
