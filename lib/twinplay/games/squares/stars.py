"""The twelve guest stars: where they sit, the topics that they favour, and which of their jokes they tell."""

from binascii import crc32

from twinplay.match.shuffle import shuffled_index

STARS = 12
JOKES = 4  # that each has for each moment: more than a match has games

# A star favours a category, of any deck, that has a word which starts with one of these. They are in each language.
# A "_" stands for a space, so one at the end makes a whole word.
_TRADES = (
    "story storie book liter myth word languag spell read libro lengua livre langue büch sprach",  # mystery writer
    "food drink cook televi tv comida cocina costumbre à_table cuisine essen",  # television chef
    "film movie cine ciné sport body deporte espect körper",  # weightlifter and film idol
    "art_ arts artist arte paint fashion celebr body costumbre fête kunst körper feste",  # make-up artist
    "odd fun_ funny word game toy lengua juego langue jeu sprach spiel",  # stand-up comic
    "body health biolog food scien cuerpo cienc à_table corps körper essen wissenschaft",  # diet doctor
    "histo politi geogra géogra number math geschichte",  # senator
    "weather natur scien invent ocean space earth cienc espac wetter wissenschaft",  # weather presenter
    "music song pop_ rock_ músic espect musiq musik",  # rock singer
    "televi tv cartoon comic anima odd espect bd tier",  # comedienne
    "sport game deporte juego jeu spiel",  # tennis player
    "film movie cine ciné music danc theat espect músic musiq musik",  # song-and-dance film star
)
_ACCENTED = [(capital.encode(), small.encode()) for capital, small in zip("ÀÉÊÖÚÜ", "àéêöúü")]  # that those have


def stars_of(match_id: bytes, game_number: int) -> list[int]:
    """The star in each square."""
    return [star_in(square, match_id, game_number) for square in range(9)]


def star_in(square: int, match_id: bytes, game_number: int) -> int:
    """Both consoles work out the same from the match's id."""
    return shuffled_index(square, STARS, crc32(match_id + bytes((game_number,))) & 0xFFFFFF)


def favours(star: int, category: str) -> bool:
    """In bytes, since a board is slow to make texts."""
    name = category.encode().lower()
    for capital, small in _ACCENTED if len(name) > len(category) else ():
        name = name.replace(capital, small)
    words = b"_" + name.replace(b"/", b"_").replace(b"-", b"_").replace(b" ", b"_").replace(b",", b"_") + b"_"
    return any([b"_" + start in words for start in _TRADES[star].encode().split()])


def joke_of(star: int, match_id: bytes, game_number: int) -> int:
    """Its place in a list of every star's jokes. A star has another for each game of a match."""
    return star * JOKES + (match_id[star % len(match_id)] + game_number) % JOKES
