"""Tables of figures for a notebook's page."""

from collections.abc import Iterable, Sequence

from dozen.locales.columns import aligned
from dozen.pictures.markdown import pipe_table
from dozen.pictures.markup import tag
from dozen.pictures.still import Display


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Display:
    """The first cell of each row is that row's heading."""
    lines = [[str(cell) for cell in row] for row in (headings, *rows)]
    head = tag("tr", [tag("th", heading, scope="col") for heading in lines[0]])
    body = [
        tag("tr", tag("th", first, scope="row"), [tag("td", cell) for cell in rest])
        for first, *rest in lines[1:]
    ]
    html = tag("table", tag("thead", head), tag("tbody", body))
    return Display(html, aligned(lines), markdown=pipe_table(lines))
