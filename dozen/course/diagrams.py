"""The course's diagrams, as SVG in the page's own ink."""

from markupsafe import Markup

from dozen.chance import exact
from dozen.locales import _, pgettext
from dozen.pictures.markup import Child, tag


def _figure(description: str, *shapes: Child) -> Markup:
    style = "width:340px;max-width:100%;font-size:14px;text-anchor:middle;fill:currentColor"
    return tag(
        "svg", shapes, viewBox="0 0 340 190", role="img", aria_label=description, style=style
    )


def _text(text: str | int, x: float, y: float) -> Markup:
    return tag("text", text, x=x, y=y)


def _outline(shape: str, **geometry: object) -> Markup:
    return tag(shape, fill="none", stroke="currentColor", **geometry)


def _regions(first: exact.Event, second: exact.Event) -> tuple[int, int, int, int]:
    """Rolls in both events, in the first only, in the second only, and in neither."""
    a, b = exact.rolls_where(first), exact.rolls_where(second)
    return len(a & b), len(a - b), len(b - a), 36 - len(a | b)


def venn(events: dict[str, exact.Event]) -> Markup:
    left, right = events
    both, only_left, only_right, neither = _regions(*events.values())
    description = _(
        "{left} only: {only_left}. Both: {both}. {right} only: {only_right}. Neither: {neither}."
    )
    return _figure(
        description.format(
            left=left,
            right=right,
            only_left=only_left,
            only_right=only_right,
            both=both,
            neither=neither,
        ),
        _outline("rect", x=1, y=1, width=338, height=188, rx=8),
        [_outline("circle", cx=x, cy=108, r=68) for x in (128, 212)],
        [_text(left, 100, 28), _text(right, 240, 28), _text(neither, 310, 174)],
        [_text(only_left, 104, 113), _text(both, 170, 113), _text(only_right, 236, 113)],
    )


def tree(events: dict[str, exact.Event]) -> Markup:
    """A frequency tree of the 36 rolls: split by the first event, then by the second."""
    first, second = events
    both, only_first, only_second, neither = _regions(*events.values())
    # Translators: the branch of a tree on which the event does not happen.
    other = pgettext("diagram", "not")
    branches = {f"{first}: {both + only_first}": 50, f"{other}: {only_second + neither}": 140}
    leaves = [
        f"{second}: {both}",
        f"{other}: {only_first}",
        f"{second}: {only_second}",
        f"{other}: {neither}",
    ]
    lines = "M58 90L100 56M58 98L100 132" + "".join(
        f"M196 {y - 4}l32-18m-32 18l32 18" for y in (50, 140)
    )
    description = _("Of 36 rolls, {branches}. Those split into {leaves}.")
    return _figure(
        description.format(branches="; ".join(branches), leaves="; ".join(leaves)),
        _outline("path", d=lines),
        # Translators: the root of a tree, with room for seven letters.
        _text(pgettext("diagram", "36 rolls"), 28, 99),
        [_text(label, 146, y) for label, y in branches.items()],
        [_text(label, 282, y) for label, y in zip(leaves, (30, 72, 120, 162), strict=True)],
    )
