"""The English deck as it was when it had 1,319 questions, for a match that was saved with it.

Those are still the first of today's deck, so such a match keeps its question, its topic and its order.
"""

from micropython import const

from twinplay.content.deck import MEDIUM, Deck

_QUESTIONS = const(1319)


class EarlierDeck(Deck):
    def __init__(self, path: str, checksum: int) -> None:
        super().__init__(path)
        self._today, self.checksum = Deck(path), checksum
        topics = range(1 + len(self._today.topics()))
        self._topic_numbers = [topic for topic in topics if self._today.index_of(MEDIUM, topic, 0) < _QUESTIONS]
        self._counts: dict[tuple[int, int], int] = {}

    def count_of(self, difficulty: int, topic: int = 0) -> int:
        if topic >= len(self._topic_numbers):
            return 0
        if (difficulty, topic) not in self._counts:
            self._counts[difficulty, topic] = self._count(difficulty, topic)
        return self._counts[difficulty, topic]

    def index_of(self, difficulty: int, topic: int, n: int) -> int:
        return self._today.index_of(difficulty, self._topic_numbers[topic], n)

    def _count(self, difficulty: int, topic: int) -> int:
        """By halving, since a pile is in the file's order."""
        least, most = 0, self._today.count_of(difficulty, self._topic_numbers[topic])
        while least < most:
            middle = (least + most) // 2
            if self.index_of(difficulty, topic, middle) < _QUESTIONS:
                least = middle + 1
            else:
                most = middle
        return least
