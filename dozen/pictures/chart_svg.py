"""A `Chart` as SVG for a widget: quick to draw, and in the colours of the page's theme."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from dozen.locales import _, figure
from dozen.pictures.chart import COLOURS, Chart, Series
from dozen.pictures.markdown import paragraphs
from dozen.pictures.markup import classes, join, tag
from dozen.pictures.still import Display, svg_image

STYLE = Path(__file__).with_name("chart.css").read_text(encoding="utf-8")

_USUAL, _NARROW, _STRIP, _PAGE = (440, 230), (300, 230), (900, 150), (680, 300)
_KEYS = {"bars": "\u2003■ ", "marks": "\u2003● ", "line": "\u2003━ ", "band": "\u2003┅ "}
_LEFT, _RIGHT, _TOP, _BOTTOM = 58, 14, 10, 42
_DOT = 6  # from the middle of one dot to the next


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: float
    end: float
    is_log: bool = False

    def __call__(self, value: float) -> float:
        warp = math.log10 if self.is_log else float
        value = min(max(value, self.low), self.high)
        share = (warp(value) - warp(self.low)) / (warp(self.high) - warp(self.low))
        return round(self.start + share * (self.end - self.start), 1)


def draw_chart(chart: Chart, *, narrow: bool = False, strip: bool = False) -> Markup:
    """The chart with its title, its legend and its numbers. A `strip` is wide and low."""
    size = _NARROW if narrow else _STRIP if strip else _USUAL
    keys = [tag("li", s.label, class_=f"{s.kind} {s.colour}") for s in chart.series]
    return tag(
        "figure",
        tag("figcaption", chart.title),
        _plot(chart, *size),
        tag("ul", keys) if len(keys) > 1 else None,
        chart.alternative(),
        class_=classes("dozen-chart", strip=strip),
    )


def chart_still(chart: Chart) -> Display:
    """The plot as a picture for a page at rest."""
    image = svg_image(_plot(chart, *_USUAL, "dozen-chart"), STYLE, chart.title, 520)

    def draw_png() -> bytes:
        from dozen.pictures.chart_png import as_png  # matplotlib is slow to import

        return as_png(chart)

    return Display(join(tag("p", chart.title), image), repr(chart), draw_png=draw_png)


def chart_for_a_page(chart: Chart) -> Display:
    """In place of matplotlib's picture: the plot with its title, its legend and its numbers."""
    image = svg_image(_plot(chart, *_PAGE, "dozen-chart"), STYLE, chart.title, 720)
    keys = [
        [tag("span", _KEYS[series.kind], style=f"color:{COLOURS[series.colour]}"), series.label]
        for series in chart.series
    ]
    legend = tag("p", keys) if len(keys) > 1 else None
    title = tag("p", tag("strong", chart.title))
    markdown = f"{paragraphs(chart.title)}\n\n{chart.numbers().markdown}"
    return Display(join(title, image, legend, chart.alternative()), repr(chart), markdown=markdown)


def _plot(chart: Chart, width: int, height: int, class_: str | None = None) -> Markup:
    x, x_ticks = _x_axis(chart, width)
    y, y_ticks = _y_axis(chart, height)
    floor = height - _BOTTOM
    return tag(
        "svg",
        [tag("path", d=f"M{_LEFT} {y(tick)}H{x.end}", class_="grid") for tick in y_ticks],
        [tag("text", _short(tick), x=_LEFT - 6, y=y(tick) + 4, class_="y") for tick in y_ticks],
        [tag("text", text, x=x(tick), y=floor + 16) for tick, text in x_ticks],
        tag("text", chart.x_label, x=(x.start + x.end) / 2, y=height - 6),
        tag("text", chart.y_label, transform=f"translate(13 {(_TOP + floor) / 2}) rotate(-90)"),
        [tag("g", _shapes(chart, series, x, y), class_=series.colour) for series in chart.series],
        tag("path", d=f"M{_LEFT} {floor}H{x.end}", class_="axis"),
        None
        if chart.cursor is None
        else tag("path", d=f"M{x(chart.cursor)} {_TOP}V{floor}", class_="whisker"),
        viewBox=f"0 0 {width} {height}",
        xmlns="http://www.w3.org/2000/svg",
        class_=class_,
        role="img",
        aria_label=chart.title,
    )


def _short(value: float) -> str:
    # Translators: millions and thousands on a chart's axis, where there is little room.
    for size, text in ((1e6, _("{count:g}M")), (1e3, _("{count:g}k"))):
        if abs(value) >= 10 * size or (value and value % size == 0):
            return text.format(count=value / size)
    return figure(value, "g")


def _round_ticks(low: float, high: float) -> list[float]:
    """About five round values that reach from `low` to `high`."""
    rough = (high - low or 1) / 5
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return [round(index * step, 10) for index in range(first, last + 1)]


def _x_axis(chart: Chart, width: int) -> tuple[_Scale, list[tuple[float, str]]]:
    xs = [x for series in chart.series for x in series.xs] or [1]
    if chart.ticks:
        scale = _Scale(min(chart.ticks) - 0.6, max(chart.ticks) + 0.6, _LEFT, width - _RIGHT)
        return scale, list(chart.ticks.items())
    if chart.log_x:
        ticks = [10.0**power for power in range(math.ceil(math.log10(max(*xs, 10))) + 1)]
    else:
        margins = [size / 2 for _xs, _bottoms, size in chart.bar_places().values()]
        ticks = _round_ticks(min(0, *xs), max(xs) + max(margins, default=0))
    scale = _Scale(ticks[0], ticks[-1], _LEFT, width - _RIGHT, chart.log_x)
    return scale, [(tick, _short(tick)) for tick in ticks]


def _y_axis(chart: Chart, height: int) -> tuple[_Scale, list[float]]:
    places, ys = chart.bar_places(), [0.0]
    for series in chart.series:
        ys += [*series.ys, *(end for span in series.spans for end in span)]
        if series.kind == "bars":
            ys += map(sum, zip(series.ys, places[series.label][1], strict=True))
    ticks = _round_ticks(*(chart.y_range or (min(ys), max(ys))))
    low, high = chart.y_range or (ticks[0], ticks[-1])
    return _Scale(low, high, height - _BOTTOM, _TOP), [
        tick for tick in ticks if low <= tick <= high
    ]


def _shapes(chart: Chart, series: Series, x: _Scale, y: _Scale) -> Iterator[Markup]:
    def through(xs: Iterable[float], ys: Iterable[float]) -> str:
        return " ".join(f"{x(a)},{y(b)}" for a, b in zip(xs, ys, strict=True))

    xs, ys = series.xs, series.ys
    is_line = series.kind in ("line", "band")
    if series.spans and is_line:
        lows, highs = zip(*series.spans, strict=True)
        yield tag("polygon", points=through(xs + xs[::-1], lows + highs[::-1]), class_="span")
    if is_line:
        yield tag("polyline", points=through(xs, ys), class_=series.kind)
        if xs and series.kind == "line":
            yield tag("circle", cx=x(xs[-1]), cy=y(ys[-1]), r=3)
        return

    if series.kind == "levels":
        lines = [f"M{x(a - 0.45)} {y(b)}H{x(a + 0.45)}" for a, b in zip(xs, ys, strict=True)]
        yield tag("path", d="".join(lines), class_="levels")
    elif series.kind == "marks":
        marks = zip(xs, ys, strict=True)
        yield join(tag("circle", cx=x(a), cy=y(b), r=series.size) for a, b in marks)
    else:
        xs, bottoms, width = chart.bar_places()[series.label]
        for middle, bottom, height in zip(xs, bottoms, ys, strict=True):
            left, right = x(middle - width / 2), x(middle + width / 2)
            outline = f"M{left} {y(bottom)}V{y(bottom + height)}H{right}V{y(bottom)}z"
            yield tag("path", d=outline, class_="pale" if series.dots else None)
        if series.dots:
            yield _dots(series.dots, tuple(xs), width, x, y)
            return
    for middle, (low, high) in zip(xs, series.spans, strict=False):
        whisker = f"M{x(middle) - 4} {y(low)}h8m-4 0V{y(high)}m-4 0h8"
        yield tag("path", d=whisker, class_="whisker")


@lru_cache(maxsize=16)  # every pair in a class is sent the same ones
def _dots(
    columns: tuple[tuple[float, ...], ...],
    xs: tuple[float, ...],
    width: float,
    x: _Scale,
    y: _Scale,
) -> Markup:
    """Equal values stand side by side, for as long as the bar has room."""
    dots = []
    for middle, values in zip(xs, columns, strict=True):
        room = max(1, int((x(middle + width / 2) - x(middle - width / 2)) / _DOT))
        for level, count in Counter(round(y(value)) for value in values).items():
            shifts = [(place + 1) // 2 * (-1) ** place for place in range(min(count, room))]
            dots += [f"M{x(middle) + _DOT * shift:.0f} {level}h0" for shift in shifts]
    return tag("path", d="".join(dots), class_="dots")
