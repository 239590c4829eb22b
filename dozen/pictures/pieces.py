"""Cards and dice as SVG, each drawn around the origin."""

from functools import cache

from markupsafe import Markup

from dozen.engine.cards import State
from dozen.locales import _
from dozen.pictures.markup import classes, join, tag

CARD_WIDTH, CARD_HEIGHT = 46, 62
DIE_SIZE = 44

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
_HEART = "M0 7C-12-2-5-10 0-4C5-10 12-2 0 7Z"
_SPADE = "M0-8C-12 2-5 8-1 3L-3 8H3L1 3C5 8 12 2 0-8Z"
_PADLOCK = "M-6-1h2v-3a4 4 0 0 1 8 0v3h2v9h-12zM-2-1h4v-3a2 2 0 0 0-4 0z"
_LATTICE = "M-18-8L0-26L18-8L-16 26M18 8L0 26L-18 8L16-26M-18-8L16 26M18 8L-16-26"


def box(width: float, height: float, class_: str, corner: float = 5) -> Markup:
    x, y = -width / 2, -height / 2
    return tag("rect", x=x, y=y, width=width, height=height, rx=corner, class_=class_)


def _shadow(width: float, height: float, corner: float = 5) -> Markup:
    x, y = 1 - width / 2, 2 - height / 2
    return tag("rect", x=x, y=y, width=width, height=height, rx=corner, class_="shadow")


def label(text: str | int, x: float, y: float, class_: str) -> Markup:
    return tag("text", text, x=x, y=y, class_=class_)


def card_size(state: State) -> tuple[int, int]:
    return (CARD_HEIGHT, CARD_WIDTH) if state is State.LOCKED else (CARD_WIDTH, CARD_HEIGHT)


def rank(number: int, playing_cards: bool) -> str:
    # Translators: the letters on an ace, a jack and a queen.
    ace, jack, queen = _("A J Q").split()
    letters = {1: ace, 11: jack, 12: queen} if playing_cards else {}
    return letters.get(number, str(number))


@cache
def place(shown_as: str) -> Markup:
    """The mark on the felt where a card would lie."""
    return join(box(CARD_WIDTH, CARD_HEIGHT, "outline"), label(shown_as, 0, 6, "place"))


@cache
def stack(number: int, state: State, count: int, shown_as: str, suited: bool) -> Markup:
    """Cards that lie alike, inside the ring that lights them."""
    width, height = card_size(state)
    ring, top = box(width + 7, height + 7, "ring", 8), _card(number, state, shown_as, suited)
    if count == 1:
        return join(ring, top)
    under = tag("g", box(width, height, "paper under"), transform="rotate(-6)")
    return join(ring, under, top)


@cache
def badge(state: State, count: int) -> Markup:
    """How many cards there are, on the corner of their stack."""
    width, height = card_size(state)
    corner = f"translate({width / 2 - 3:g} {height / 2 - 3:g})"
    disc = tag("circle", r=8.5, class_="badge")
    return tag("g", disc, label(f"×{count}", 0, 3.5, "count"), transform=corner)


def _card(number: int, state: State, shown_as: str, suited: bool) -> Markup:
    """Open cards stand upright, locked ones lie sideways, and closed ones lie face down."""
    width, height = card_size(state)
    paper = join(_shadow(width, height), box(width, height, "paper"))
    if state is State.CLOSED:
        return join(
            paper,
            box(width - 7, height - 7, "back", 3),
            tag("path", d=_LATTICE, class_="lattice"),
            tag("circle", r=11, class_="medal"),
            label(shown_as, 0, 4.5, "medal-rank"),
        )

    is_red = suited and number % 2 == 0
    if state is State.LOCKED:
        padlock = tag("path", d=_PADLOCK, transform="translate(17 -1)", class_="padlock")
        face = join(label(shown_as, -9, 9, "rank small"), padlock)
    elif suited:
        suit = tag("path", d=_HEART if is_red else _SPADE, transform="translate(0 15)")
        value = None if shown_as == str(number) else label(number, -13, 24, "value")
        face = join(label(shown_as, 0, 1, "rank small"), suit, " ", value)
    else:
        face = label(shown_as, 0, 10, "rank")
    frame = None if suited else box(width - 7, height - 7, "frame", 3)
    return join(paper, frame, tag("g", face, class_=classes("ink", red=is_red)))


@cache
def die(face: int) -> Markup:
    pips = [tag("circle", cx=11 * x, cy=11 * y, r=4.3, class_="pip") for x, y in _PIPS[face]]
    return join(_shadow(DIE_SIZE, DIE_SIZE, 9), box(DIE_SIZE, DIE_SIZE, "cube", 9), pips)
