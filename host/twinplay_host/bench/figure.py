"""One measured figure, and how a list of them is printed."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

JSON_VERSION = 1


@dataclass(frozen=True)
class Target:
    bound: str  # "at most", "at least" or "under"
    limit: float

    def holds(self, value: float) -> bool:
        by_bound = {"at most": value <= self.limit, "at least": value >= self.limit, "under": value < self.limit}
        return by_bound[self.bound]


@dataclass(frozen=True)
class Baseline:
    what: str
    value: float  # in the figure's unit, from the same run


@dataclass(frozen=True)
class Figure:
    row: str  # what `--only` takes
    what: str
    where: str
    value: float
    unit: str
    target: Target | None = None
    baseline: Baseline | None = None
    note: str = ""

    @property
    def met(self) -> bool | None:
        return self.target.holds(self.value) if self.target else None

    @property
    def ratio(self) -> float | None:
        return self.value / self.baseline.value if self.baseline else None


def at_most(limit: float) -> Target:
    return Target("at most", limit)


def at_least(limit: float) -> Target:
    return Target("at least", limit)


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def as_json(figures: list[Figure]) -> dict[str, Any]:
    return {
        "version": JSON_VERSION,
        "figures": [{**asdict(figure), "ratio": figure.ratio, "met": figure.met} for figure in figures],
        "missed": [figure.what for figure in figures if figure.met is False],
    }


def as_table(figures: list[Figure]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for title in ("Figure", "Measured", "Target", "Where"):
        table.add_column(title, overflow="fold", no_wrap=title == "Measured")
    for figure in figures:
        what = Text(f"{figure.row}: {figure.what}")
        if figure.baseline:
            amount = _amount(figure.baseline.value, figure.unit)
            what.append(f"\n{figure.ratio:.2f} times {figure.baseline.what}: {amount}", "dim")
        if figure.note:
            what.append(f"\n{figure.note}", "dim")
        target = Text()
        if figure.target:
            target.append(f"{figure.target.bound} {_amount(figure.target.limit, figure.unit)}: ")
            target.append(*(("met", "green") if figure.met else ("MISSED", "bold red")))
        table.add_row(what, Text(_amount(figure.value, figure.unit), justify="right"), target, Text(figure.where))
    return table


def _amount(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if value == int(value) or value >= 1000 else f"{value:.1f}"
    return number + unit if unit == "%" else f"{number} {unit}"
