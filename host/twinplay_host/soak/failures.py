"""The ways in which a soak can fail."""

LOST, DOUBLED, DISAGREE, STALL, CRASH = "lost move", "doubled move", "disagreement", "stall", "crash"
ENDED, TAKEN_UNASKED, UNTOLD = "match ended unasked", "match taken unasked", "ending not told"
NEEDLESS_DISPUTE, TALLY, TWICE = "needless dispute", "lost tally", "double press counted"
MISFIT, LEAK, MISCOUNTED = "refusable move played", "secret on the cable", "match miscounted"


class SoakFailed(Exception):
    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(detail)
        self.kind = kind
