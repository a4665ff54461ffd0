"""How much is read of a file, and how much a deck can hold."""

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 500_000_000
MOST_WORD_DOCUMENT_BYTES = 10_000_000  # of its text and styles, unpacked: its library holds many times as much
MOST_LENIENT_JSON_BYTES = 1_000_000  # its library takes 15 s over so many
MOST_TREE_PARTS = 2_000_000
DEEPEST_NESTING = 64
MOST_COLUMNS = 100
MOST_QUIZ_ROWS = 100_000  # a full deck, and room for rows that are skipped
MOST_WORD_ROWS = 1_000_000
MOST_TYPED_LINES = 600_000

MOST_QUESTIONS = 0xFFFF
MOST_CHOICES = 4
LONGEST_QUESTION = 240
LONGEST_CHOICE = 75
LONGEST_TOPIC = 60
LONGEST_NOTE = 120
