"""Shares the soak's batches among the processors."""

import os
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from twinplay_host.soak.batch import MATCHES_A_BATCH, Batch, Outcome


def run_soak(matches: int, seed: int, progress: Callable[[int], None] = lambda done: None) -> Outcome:
    """The first batch takes `seed` itself, so that any batch can be replayed by its own."""
    sizes = [min(MATCHES_A_BATCH, left) for left in range(matches, 0, -MATCHES_A_BATCH)]
    rng = random.Random(f"{seed} soak")
    seeds = [seed] + [rng.getrandbits(31) for _ in sizes[1:]]
    total = Outcome()
    with TemporaryDirectory(prefix="twinplay-") as folder:
        pool = ProcessPoolExecutor(min(len(sizes), os.cpu_count() or 1))
        try:
            for size, outcome in zip(sizes, pool.map(partial(_run_batch, Path(folder)), seeds, sizes), strict=True):
                total.add(outcome)
                progress(size)
        finally:
            pool.shutdown(cancel_futures=True)
    return total


def _run_batch(drive: Path, seed: int, matches: int) -> Outcome:
    return Batch(seed, drive).run(matches)
