"""The parts list: what the board's footprints name, and then the rows of other-parts.csv."""

import csv
import io
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from twinplay_kit.board import KIT, CircuitBoard

OTHER_PARTS = KIT / "other-parts.csv"


@dataclass(frozen=True)
class ListedPart:
    name: str
    maker: str
    number: str
    dollars: Decimal
    for_one: int
    for_a_pair: int
    references: str = ""


def list_parts(board: CircuitBoard) -> list[ListedPart]:
    alike = defaultdict(list)
    for footprint in board.footprints.values():
        if not footprint.name.startswith("MountingHole"):
            fields = footprint.fields
            alike[fields["Description"], fields["Manufacturer"], fields["MPN"], fields["Cost"]].append(
                footprint.reference
            )
    parts = [
        ListedPart(
            name, maker, number, Decimal(cost), for_one=len(used), for_a_pair=2 * len(used), references=" ".join(used)
        )
        for (name, maker, number, cost), used in alike.items()
    ]
    with OTHER_PARTS.open(encoding="utf-8-sig", newline="") as file:
        return parts + [
            ListedPart(
                row["Part"],
                row["Maker"],
                row["Number"],
                Decimal(row["Each"]),
                for_one=int(row["For one"]),
                for_a_pair=int(row["For a pair"]),
            )
            for row in csv.DictReader(file)
        ]


def costs(parts: list[ListedPart]) -> tuple[Decimal, Decimal]:
    """Of one console, and of a pair."""
    return (
        sum((part.for_one * part.dollars for part in parts), Decimal()),
        sum((part.for_a_pair * part.dollars for part in parts), Decimal()),
    )


def as_csv(parts: list[ListedPart]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["Part", "On the board", "Maker", "Number", "For one", "For a pair", "US dollars each, estimated"])
    for part in parts:
        writer.writerow(
            [part.name, part.references, part.maker, part.number, part.for_one, part.for_a_pair, part.dollars]
        )
    writer.writerow(["Total in US dollars, estimated, without postage", "", "", "", *costs(parts), ""])
    return text.getvalue()
