"""A `Chart` drawn by matplotlib, on white, so that it reads on a page of either theme."""

from io import BytesIO
from textwrap import fill

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dozen import locales
from dozen.pictures.chart import COLOURS, Chart, Series

WIDTH = 720  # CSS pixels
_LETTERS_ACROSS = 72
_HATCHES = ["", "//", "..", "\\\\", "xx"]
_MARKERS = ["o", "s", "^", "D", "v"]
_DASHES = ["-", "--", "-.", ":"]


def as_figure(chart: Chart) -> Figure:
    # Made without pyplot, which would keep every figure alive.
    figure = Figure(figsize=(WIDTH / 96, 3.6), dpi=144, layout="constrained")
    axes = figure.add_subplot(xlabel=chart.x_label, ylabel=chart.y_label)
    axes.set_title(chart.title, loc="left", fontweight="bold", parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e4e4e4")
    axes.set_axisbelow(True)
    for index, series in enumerate(chart.series):
        alike = sum(other.kind == series.kind for other in chart.series[:index])
        _draw(axes, chart, series, alike)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(lambda value, _place: locales.figure(value, "z.10g"))
    if chart.log_x:
        axes.set_xscale("log")
    if chart.ticks:
        room = max(_LETTERS_ACROSS // len(chart.ticks), 1)
        labels = [fill(label, room, break_long_words=False) for label in chart.ticks.values()]
        axes.set_xticks(list(chart.ticks), labels, parse_math=False)
    if chart.y_range:
        axes.set_ylim(*chart.y_range)
    if len(chart.series) > 1:
        columns = 4 if len(chart.series) == 4 else 3
        legend = figure.legend(loc="outside lower center", ncols=columns, frameon=False)
        for text in legend.get_texts():
            text.set_parse_math(False)
    return figure


def _draw(axes: Axes, chart: Chart, series: Series, variant: int) -> None:
    """`variant` picks a hatch, a marker or a dash, so that colour is never the only difference."""
    xs, ys, colour, label = series.xs, series.ys, COLOURS[series.colour], series.label
    lows, highs = np.reshape(series.spans, (-1, 2)).T
    if series.kind == "bars":
        xs, bottoms, width = chart.bar_places()[label]
        hatch = _HATCHES[variant % len(_HATCHES)]
        style = {"color": colour, "hatch": hatch, "edgecolor": "white", "linewidth": 0}
        axes.bar(xs, ys, width, bottoms, label=label, **style)  # type: ignore[arg-type]
    elif series.kind == "marks":
        axes.plot(xs, ys, _MARKERS[variant % len(_MARKERS)], color=colour, label=label)
    else:
        dash = "--" if series.kind == "band" else _DASHES[variant % len(_DASHES)]
        axes.plot(xs, ys, dash, color=colour, linewidth=2, label=label)

    if series.spans and series.kind in ("band", "line"):
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
    elif series.spans:
        ink = COLOURS["ink"] if series.kind == "bars" else colour
        axes.errorbar(xs, (lows + highs) / 2, (highs - lows) / 2, fmt="none", color=ink, capsize=3)


def as_png(chart: Chart) -> bytes:
    stream = BytesIO()
    as_figure(chart).savefig(stream, format="png", facecolor="white", metadata={"Software": None})
    return stream.getvalue()
