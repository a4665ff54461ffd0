"""Shares the soak's batches among the processors."""

import os
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from twinplay_host.content.games import AddedGame, added, register
from twinplay_host.soak.batch import MATCHES_A_BATCH, Batch, Outcome


def run_soak(matches: int, seed: int, only: str | None, progress: Callable[[int], None]) -> Outcome:
    """The first batch takes `seed` itself, so that any batch can be replayed by its own."""
    sizes = [min(MATCHES_A_BATCH, left) for left in range(matches, 0, -MATCHES_A_BATCH)]
    rng = random.Random(f"{seed} soak")
    seeds = [seed] + [rng.getrandbits(31) for _ in sizes[1:]]
    total, games = Outcome(), list(added.values())
    with TemporaryDirectory(prefix="twinplay-") as folder:
        pool = ProcessPoolExecutor(min(len(sizes), os.cpu_count() or 1), initializer=_add_games, initargs=(games,))
        try:
            for size, outcome in zip(
                sizes, pool.map(partial(_run_batch, Path(folder), only), seeds, sizes), strict=True
            ):
                total.add(outcome)
                progress(size)
        finally:
            pool.shutdown(cancel_futures=True)
    return total


def _add_games(games: list[AddedGame]) -> None:
    """A worker that was forked has them already. One that was started afresh, as on macOS and Windows, has none."""
    for game in games:
        if game.name not in added:
            register(game)


def _run_batch(drive: Path, only: str | None, seed: int, matches: int) -> Outcome:
    return Batch(seed, drive, only).run(matches)
