"""The ways in which a soak can fail."""

LOST, DOUBLED, DISAGREE, STALL, CRASH = "lost move", "doubled move", "disagreement", "stall", "crash"
ENDED, DRAWN_IN, QUARREL, UNTOLD = "match ended unasked", "match taken unasked", "needless dispute", "ending not told"
TALLY, TWICE, MISFIT, LEAK = "lost tally", "double press counted", "refusable move played", "secret on the cable"


class Broken(Exception):
    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(detail)
        self.kind = kind
