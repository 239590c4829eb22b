"""A chart as data. Notebooks draw it with matplotlib, and widgets as SVG, which is quicker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from markupsafe import Markup

from dozen.browser import IN_BROWSER
from dozen.chance.estimates import Estimate
from dozen.errors import DozenError
from dozen.locales import _, figure
from dozen.pictures.markup import tag
from dozen.pictures.still import Display
from dozen.pictures.tables import table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which stay apart for colour-blind readers, then grey and ink.
Colour = Literal["blue", "orange", "green", "pink", "sky", "grey", "ink"]
COLOURS: dict[Colour, str] = {
    "blue": "#0072b2",
    "orange": "#e69f00",
    "green": "#009e73",
    "pink": "#cc79a7",
    "sky": "#56b4e9",
    "grey": "#9a9a9a",
    "ink": "#222222",
}
Kind = Literal["bars", "line", "marks", "band", "levels"]
SERIES_COLOURS: list[Colour] = ["blue", "orange", "green", "pink", "sky", "grey", "ink"]


@dataclass(frozen=True)
class Series:
    """A `band` is a dashed line inside its shaded `spans`; other kinds show spans as whiskers.

    `levels` are lines across the bars, and are for widgets only.
    """

    label: str
    kind: Kind
    points: Mapping[float, float] | Mapping[int, float]
    colour: Colour = "blue"
    spans: Sequence[tuple[float, float]] = ()
    #: For each bar, the values that its span covers. A widget shows them in place of the whisker.
    dots: tuple[tuple[float, ...], ...] = ()
    #: The radius of a mark in a widget.
    size: float = 3.5

    @property
    def xs(self) -> list[float]:
        return list(self.points)

    @property
    def ys(self) -> list[float]:
        return list(self.points.values())


@dataclass(frozen=True, repr=False)
class Chart:
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    #: Labels for the x axis, where it counts things rather than measuring them.
    ticks: Mapping[int, str] | None = None
    y_range: tuple[float, float] | None = None
    log_x: bool = False
    #: Bars stand on top of each other, rather than side by side.
    stacked: bool = False
    decimals: int = 1
    #: A place on the x axis that a widget marks as "now".
    cursor: float | None = None

    def bar_places(self) -> dict[str, tuple[list[float], list[float], float]]:
        """For each series of bars: their middles, their bottoms, and their width."""
        bars = [series for series in self.series if series.kind == "bars"]
        places = {}
        floor: dict[float, float] = {}
        for index, series in enumerate(bars):
            gaps = [right - left for left, right in zip(series.xs, series.xs[1:], strict=False)]
            width = 0.8 * min(gaps, default=1) / (1 if self.stacked else len(bars))
            shift = 0 if self.stacked else (index - (len(bars) - 1) / 2) * width
            bottoms = [floor.get(x, 0) for x in series.xs]
            places[series.label] = [x + shift for x in series.xs], bottoms, width
            if self.stacked:
                floor |= {x: floor.get(x, 0) + y for x, y in series.points.items()}
        return places

    def numbers(self) -> Display:
        """Everything that is plotted, as a table."""
        columns = [dict(zip(s.xs, self._cells(s), strict=True)) for s in self.series]
        ticks: dict[float, str] = dict((self.ticks or {}).items())
        rows = [
            [ticks.get(x, figure(x, ".7g")), *(column.get(x, "") for column in columns)]
            for x in sorted({x for series in self.series for x in series.xs})
        ]
        return table([self.x_label, *(series.label for series in self.series)], rows)

    def _cells(self, series: Series) -> list[str]:
        spec = f"z.{self.decimals}f"
        spans = [f" ({figure(low, spec)} – {figure(high, spec)})" for low, high in series.spans]
        return [figure(y, spec) + (spans[i] if spans else "") for i, y in enumerate(series.ys)]

    def alternative(self) -> Markup:
        """The chart for those who cannot see it, or who want its numbers."""
        summary = _("{title}: the numbers").format(title=self.title)
        return tag("details", tag("summary", summary), tag("p", self.y_label), self.numbers().html)

    @property
    def figure(self) -> "Figure":
        """The chart as a new matplotlib figure, to restyle or to save."""
        if IN_BROWSER:
            raise DozenError(_("The site has no matplotlib. Install the kit to get the figure."))
        from dozen.pictures.chart_png import as_figure  # matplotlib is slow to import

        return as_figure(self)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        if IN_BROWSER:  # which has no matplotlib
            from dozen.pictures.chart_svg import chart_for_a_page

            display(chart_for_a_page(self))
            return
        from dozen.pictures.chart_png import WIDTH, as_png

        # JupyterLab gives a PNG no alt text, so the numbers follow as an output of their own.
        picture = {"image/png": as_png(self), "text/plain": repr(self)}
        display(picture, metadata={"image/png": {"width": WIDTH}}, raw=True)
        display({"text/html": str(self.alternative())}, raw=True)

    def __repr__(self) -> str:
        return f"{self.title} ({self.y_label})\n{self.numbers().text}"


def estimated(
    label: str, kind: Kind, estimates: Mapping[int, Estimate], colour: Colour = "sky"
) -> Series:
    """A series of simulated figures, with their intervals."""
    points = {x: estimate.value for x, estimate in estimates.items()}
    return Series(
        label, kind, points, colour, [(low, high) for _value, low, high in estimates.values()]
    )


def numbered(numbers: Sequence[int]) -> dict[int, str]:
    """A tick for each number."""
    return {number: str(number) for number in numbers}
