"""What the importer has to tell: a file is refused, a row is skipped, something is unclear, or was inferred.

Each cause has its sentence in `messages.toml`, where the gaps are named for the fields here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Refuse(Enum):
    UNREADABLE = auto()
    EMPTY = auto()
    BINARY = auto()
    OLD_OFFICE = auto()
    OTHER_PROGRAM = auto()
    PICTURE = auto()
    ARCHIVE = auto()
    ANKI_PACKAGE = auto()
    DAMAGED = auto()
    DAMAGED_PACKED = auto()
    PACKED_DECK = auto()
    PACKED_WORDS = auto()
    TOO_BIG = auto()
    TOO_BIG_UNPACKED = auto()
    TOO_BIG_LENIENT = auto()
    TOO_MANY_PARTS = auto()
    TOO_MANY_LINES = auto()
    TOO_DEEP = auto()
    XML_ENTITIES = auto()
    BAD_XML = auto()
    BAD_JSON = auto()
    UNEVEN_LISTS = auto()
    BAD_COLUMNS = auto()
    NO_SUCH_COLUMN = auto()


@dataclass
class Refusal(Exception):
    """The whole file cannot be read."""

    cause: Refuse
    line: int = 0
    detail: str = ""
    limit: int = 0


class Flaw(Enum):
    UNREAD = auto()
    DECK_FULL = auto()
    BAD_RECORD = auto()
    STRAY_QUOTE = auto()
    SPLIT_CELL = auto()
    TOO_WIDE = auto()
    UNPLAYABLE_TYPE = auto()
    NO_BRACES = auto()
    LABEL_TWICE = auto()
    ANSWER_LIST_UNEVEN = auto()
    MISSING = auto()
    NOT_MARKED = auto()
    NOT_A_CHOICE = auto()
    KEY_WITHOUT_CHOICES = auto()
    SEVERAL_ANSWERS = auto()
    AMBIGUOUS_KEY = auto()
    ANSWER_TWICE = auto()
    ONE_CHOICE = auto()
    NAMES_LOST_CHOICES = auto()
    NAMES_UNORDERED_CHOICES = auto()
    TOO_FEW_ANSWERS = auto()
    NOTHING_TO_BORROW = auto()
    REPEAT = auto()
    REPEAT_WITH_OTHER_ANSWER = auto()
    TOO_LONG = auto()
    DAMAGED = auto()
    UNDRAWABLE = auto()
    NEEDS_PICTURE = auto()
    NEEDS_EMOJI = auto()
    MATHEMATICS = auto()
    NOT_TEXT = auto()
    CELL_ERROR = auto()
    UNSAVED_FORMULA = auto()
    WORD_CHARACTERS = auto()
    WORD_NOT_LETTERS = auto()
    WORD_TOO_LONG = auto()
    WORD_RUDE = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    """Why one row cannot be used."""

    cause: Flaw
    text: str = ""
    part: str = "answer"  # or "question", or "choice"
    items: Sequence[str] = ()
    count: int = 0
    limit: int = 0
    lines: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Skip:
    line: int
    fault: Fault
    sheet: str = ""


class Noted(Enum):
    ENCODING = auto()
    HIDDEN_SHEET = auto()
    SHEET_NOT_READ = auto()
    TITLES = auto()
    LAYOUT = auto()
    UNUSED_COLUMNS = auto()
    MARK = auto()
    COUNTING = auto()
    ONE_IS_TRUE = auto()
    DECODED = auto()
    KEPT_AS_TYPED = auto()
    NUMBERING = auto()
    ANSWER_TRIMMED = auto()
    DECORATION = auto()
    CHOICES_CUT = auto()
    CHOICE_MOVED = auto()
    BORROWED = auto()
    TOPICS_MERGED = auto()
    TOPICS_CHANGED = auto()
    DIFFICULTY_SCALE = auto()
    DIFFICULTY_UNKNOWN = auto()
    NOTE_CUT = auto()
    NOTE_LEFT_OUT = auto()
    WORDS_TRIMMED = auto()
    WORDS_REPEATED = auto()
    WORDS_RESPELT = auto()
    HINTS_CHANGED = auto()
    ONE_WORD_GAME = auto()


@dataclass(frozen=True)
class Remark:
    """Something that was inferred, changed or left out."""

    cause: Noted
    detail: str = ""
    items: Sequence[str] = ()
    count: int = 0
    limit: int = 0
    lines: Sequence[int] = ()


class Unclear(Enum):
    NOT_A_QUIZ = auto()
    WORD_LIST = auto()
    NO_KEY = auto()
    TWO_KEYS = auto()
    COUNTING = auto()
    NUMBER_OR_TEXT = auto()
    INCOMPLETE = auto()


@dataclass(frozen=True)
class Suggestion:
    """One way to settle a doubt, with what it would make of one row."""

    columns: str  # as `--columns` takes it
    question: str
    answer: str


@dataclass(frozen=True)
class Doubt:
    """The file does not say how to read one of its tables, so the user is asked."""

    cause: Unclear
    table: int  # counted from 0
    suggestions: Sequence[Suggestion] = ()
