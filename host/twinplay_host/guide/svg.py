"""The few SVG shapes that the guide's pictures are made of."""

from xml.sax.saxutils import escape

INK = "#1c2430"
FAINT = "#77808c"
WHITE = "#ffffff"

Point = tuple[float, float]


class Svg:
    def __init__(self, width: float, height: float, title: str, unit: str = "") -> None:
        """With the unit "mm", the picture prints at true size."""
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}{unit}" height="{height:g}{unit}" '
            f'viewBox="0 0 {width:g} {height:g}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(title)}</title>",
        ]
        self.box(0, 0, width, height, fill=WHITE)

    def box(
        self, x: float, y: float, width: float, height: float,
        fill: str = "none", edge: str = "none", weight: float = 1.5, radius: float = 0,
    ) -> None:  # fmt: skip
        self._lines.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
            f'fill="{fill}" stroke="{edge}" stroke-width="{weight:g}"/>'
        )

    def line(self, *points: Point, colour: str = INK, weight: float = 2, dash: float = 0) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        dashes = f' stroke-dasharray="{dash:g}"' if dash else ""
        self._lines.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{weight:g}" '
            f'stroke-linejoin="round"{dashes}/>'
        )

    def dot(self, x: float, y: float, radius: float, fill: str = INK) -> None:
        self._lines.append(f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>')

    def text(
        self, x: float, y: float, words: str,
        size: float = 13, anchor: str = "start", colour: str = INK, bold: bool = False,
    ) -> None:  # fmt: skip
        """`y` is the middle of the letters."""
        weight = ' font-weight="bold"' if bold else ""
        self._lines.append(
            f'<text x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}" text-anchor="{anchor}" '
            f'fill="{colour}"{weight}>{escape(words)}</text>'
        )

    def source(self) -> str:
        return "\n".join([*self._lines, "</svg>", ""])
