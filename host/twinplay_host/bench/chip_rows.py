"""The figures taken on emulated Pico 2s, each with its target and its baseline."""

import os
import statistics
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from twinplay import registry
from twinplay.ui.page import HEIGHT, WIDTH
from twinplay_host.bench import baselines
from twinplay_host.bench.boot import time_boots
from twinplay_host.bench.decks import install_deck
from twinplay_host.bench.figure import Baseline, Figure, Target, at_least, at_most
from twinplay_host.bench.observer import Span, TimedPress
from twinplay_host.bench.tour import MODES, ChipTour, take_tour
from twinplay_host.device.uf2 import Uf2, read_uf2
from twinplay_host.errors import CheckFailed
from twinplay_host.tiers.board.fitting import fit_screen
from twinplay_host.tiers.board.parts.panel import ST7789, ScreenModel
from twinplay_host.tiers.chip.functions import find_functions
from twinplay_host.tiers.interface import FREE_HEAP_BYTES

ROWS = ("call", "echo", "screen", "page", "motion", "unserved", "boot", "heap", "idle")
WHERE = "emulated Pico 2"
DECK_QUESTIONS = 600
LONG_QUESTION_EVERY = 3


def measure(path: Path, board: str, rows: set[str], screen: ScreenModel = ST7789) -> list[Figure]:
    uf2 = read_uf2(path)
    find_functions(uf2, board)  # whatever is missing is fetched, or refused, before the threads start
    for game, _ in registry.installed():  # or one thread might find a module that another has only half imported
        for part in registry.package(game).PARTS:
            registry.module(game, part)
    modes = MODES if rows - {"call", "motion", "boot"} else MODES[:1] if rows - {"boot"} else ()
    # The work is done by each table's Node process, so threads are enough.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        drive = Path(folder)
        install_deck(drive, DECK_QUESTIONS, LONG_QUESTION_EVERY)
        fit_screen(drive, screen.chip)
        try:
            touring = [
                pool.submit(take_tour, path, drive, board=board, screen=screen, mode=mode, rows=rows) for mode in modes
            ]
            booting = pool.submit(_boot, uf2, drive, board, screen) if "boot" in rows else None
            tours = [future.result() for future in touring]
            makers: dict[str, Callable[[], Iterable[Figure]]] = {
                "call": lambda: _call(uf2, board, tours[0].calls),
                "echo": lambda: _echo(tours),
                "screen": lambda: _screen(uf2, board, screen, tours),
                "page": lambda: _page(uf2, board, screen, tours),
                "motion": lambda: _motion(tours),
                "unserved": lambda: _unserved(tours),
                "boot": lambda: booting.result() if booting else [],
                "heap": lambda: _heap(tours),
                "idle": lambda: _idle(tours),
            }
            return [figure for row in ROWS if row in rows for figure in makers[row]()]
        finally:
            pool.shutdown(cancel_futures=True)


def _longest(spans: list[Span]) -> Span:
    return max(spans, key=lambda span: span.ms)


def _at(span: Span) -> str:
    return f"{span.activity}, console {span.console}"


def _call(uf2: Uf2, board: str, calls: list[TimedPress]) -> Iterator[Figure]:
    spans = [call.lights for call in calls if call.lights]
    if len(spans) < len(calls):
        raise CheckFailed("a call on the emulated consoles changed neither a rack nor a bar")
    # A heartbeat that happens to follow the key is not the call, so take the bytes of a typical one.
    sizes = [tuple(map(len, call.first_sent.values())) for call in calls]
    sent, answer = map(bytes, calls[sizes.index(statistics.mode(sizes))].first_sent.values())
    echo = Baseline(
        f"a bare echo of its {len(sent)} + {len(answer)} bytes", baselines.bare_echo_ms(uf2, board, sent, answer)
    )
    what = "OK on a call until both racks and bars are right"
    yield from _median_and_worst("call", what, spans, at_most(40), at_most(100), echo)


def _summary(spans: list[Span]) -> str:
    return f"{_at(_longest(spans))}; the median of {len(spans)} is {statistics.median(s.ms for s in spans):.1f} ms"


def _echo(tours: list[ChipTour]) -> Iterator[Figure]:
    presses = [press for tour in tours for press in tour.table.presses]
    calls = {id(call) for tour in tours for call in tour.calls}  # they wait for a reply, and have a row of their own
    first_changes = [press.first_change for press in presses if press.first_change]
    answers = [press.answer for press in presses if press.answer and press.keeps_page and id(press) not in calls]
    what = "A key that changes part of a page until that is drawn"
    yield from _median_and_worst("echo", what, answers, at_most(50), at_most(100))
    what = "Any key until its screen starts to change, worst"
    yield Figure("echo", what, WHERE, _longest(first_changes).ms, "ms", note=_summary(first_changes))


def _median_and_worst(
    row: str, what: str, spans: list[Span], median: Target, worst: Target, baseline: Baseline | None = None
) -> Iterator[Figure]:
    median_ms, longest = statistics.median(span.ms for span in spans), _longest(spans)
    yield Figure(row, f"{what}, median", WHERE, median_ms, "ms", median, baseline=baseline, note=f"of {len(spans)}")
    yield Figure(row, f"{what}, worst", WHERE, longest.ms, "ms", worst, baseline=baseline, note=_at(longest))


def _screen(uf2: Uf2, board: str, screen: ScreenModel, tours: list[ChipTour]) -> Iterator[Figure]:
    calls = [call for tour in tours for call in tour.calls]
    drawn = sorted(((call.screens, call.after) for call in calls if call.screens), key=lambda each: each[0].ms)
    chosen = {"median": drawn[len(drawn) // 2], "worst": drawn[-1]}
    times_ms = baselines.labels_ms(uf2, board, screen, [lines for _, lines in chosen.values()])
    for (which, (span, _)), labels_ms, target in zip(chosen.items(), times_ms, (at_most(100), None), strict=True):
        baseline = Baseline("the same text in Labels, with one full refresh", labels_ms)
        what = f"OK on a call until both screens show the result, motion aside, {which}"
        yield Figure("screen", what, WHERE, span.ms, "ms", target, baseline=baseline, note=_at(span))


def _page(uf2: Uf2, board: str, screen: ScreenModel, tours: list[ChipTour]) -> Iterator[Figure]:
    paintings = [each for tour in tours for each in tour.table.paintings]
    wire = Baseline("a whole screen sent from RAM", baselines.wire_ms(uf2, board, screen))
    what = "Any page, from being made until its last pixel"
    yield from _median_and_worst("page", what, paintings, at_most(2 * wire.value), at_most(4 * wire.value), wire)
    spans = [press.answer for tour in tours for press in tour.table.presses if press.answer and not press.keeps_page]
    what = "A key that brings a new page until its last pixel, worst"
    yield Figure("page", what, WHERE, _longest(spans).ms, "ms", note=_summary(spans))


def _motion(tours: list[ChipTour]) -> Iterator[Figure]:
    motions = [motion for tour in tours for motion in tour.table.motions if len(motion.pixels) > 1]
    large = [motion for motion in motions if statistics.median(motion.pixels) >= WIDTH * HEIGHT // 4]
    if not large:
        raise CheckFailed("nothing on the emulated consoles moved over a quarter of the screen")
    slowest = min(large, key=lambda motion: motion.frames_a_second)
    note = f"{slowest.activity}; {len(slowest.pixels)} frames of {statistics.median(slowest.pixels):,.0f} pixels"
    what = "Motion over a quarter of the screen, slowest"
    yield Figure("motion", what, WHERE, slowest.frames_a_second, "frames a second", at_least(20), note=note)


def _unserved(tours: list[ChipTour]) -> Iterator[Figure]:
    for in_play, when, target in ((True, "in play", at_most(50)), (False, "in menus and set-up", None)):
        worst = _longest([span for tour in tours for span in tour.table.unserved[in_play]])
        what = f"Longest that the pad or the link goes unserved {when}"
        yield Figure("unserved", what, WHERE, worst.ms, "ms", target, note=_at(worst))


def _boot(uf2: Uf2, drive: Path, board: str, screen: ScreenModel) -> list[Figure]:
    worst = _longest(time_boots(uf2.path, drive, board, screen))
    bare = Baseline("starting the screen and filling it once", baselines.bare_start_ms(uf2, board, screen))
    what = "Power-on until the match is back on show"
    return [Figure("boot", what, WHERE, worst.ms, "ms", at_most(1.5 * bare.value), baseline=bare, note=worst.activity)]


def _heap(tours: list[ChipTour]) -> Iterator[Figure]:
    for tour in tours:
        least = min(tour.table.free, key=lambda reading: reading.count)
        what = f"Least free heap after a collection, {tour.mode} mode"
        yield Figure("heap", what, WHERE, least.count, "B", at_least(FREE_HEAP_BYTES), note=least.activity)


def _idle(tours: list[ChipTour]) -> Iterator[Figure]:
    steps = [step for tour in tours for step in tour.table.idle_steps]
    if not steps:
        raise CheckFailed("the emulated consoles were never idle")
    most = max(steps, key=lambda step: step.count)
    note = f"{sum(step.count > 0 for step in steps):,} of {len(steps):,} such passes allocate"
    note += f"; most {most.activity}" if most.count else ""
    yield Figure("idle", "Allocated by a pass with nothing due, worst", WHERE, most.count, "B", at_most(0), note=note)
