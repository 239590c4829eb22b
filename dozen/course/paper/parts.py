"""Questions, tables and grids as they look in print."""

from collections.abc import Sequence

from markupsafe import Markup

from dozen.course.lesson import Template
from dozen.course.questions import Cells, Choice, Play, Question, Written
from dozen.engine.position import Position
from dozen.locales import _, pgettext
from dozen.pictures.markup import Child, join, tag

FACES = range(1, 7)


def grid_of(headings: Sequence[Child], rows: Sequence[Sequence[Child]], class_: str = "") -> Markup:
    body = [
        tag("tr", tag("th", first), [tag("td", cell) for cell in rest]) for first, *rest in rows
    ]
    return tag(
        "table", tag("tr", [tag("th", heading) for heading in headings]), body, class_=class_
    )


def roll_grid(*, with_sums: bool, class_: str) -> Markup:
    rows = [[x, *(x + y if with_sums else "" for y in FACES)] for x in FACES]
    return grid_of(["+", *FACES], rows, class_)


def position_table(position: Position) -> Markup:
    """A letter for each card, which tells how it lies."""
    # Translators: the sign for such a card in print. "O open, L locked, C closed" is the legend.
    open_ = pgettext("open card", "O")
    locked, closed = pgettext("locked card", "L"), pgettext("closed card", "C")
    rows: list[list[Child]] = [[_("Centre"), *(open_ * pile.centre for pile in position.piles)]]
    for seat, name in enumerate([_("You (A)"), _("Rival (B)")]):
        hands = [pile.hands[seat] for pile in position.piles]
        rows.append(
            [name, *(open_ * h.open + locked * h.locked + closed * h.closed for h in hands)]
        )
    legend = tag("small", _("O open, L locked, C closed"))
    return grid_of([legend, *position.rules.numbers], rows, "hands")


def asked(question: Question) -> Markup:
    """The text, with whatever else it takes to understand it."""
    if not isinstance(question, Play):
        return join(question.text)
    x, y = question.dice
    return join(_("You roll {x} and {y}.").format(x=x, y=y), " ", question.text)


def to_answer(question: Question) -> Markup:
    """A question with room for its answer."""
    label = _("Your move:") if isinstance(question, Play) else _("Answer:")
    room: Child = tag("p", label, class_="rule")
    if isinstance(question, Choice):
        room = tag(
            "p", [tag("span", f"☐ {text}", class_="option") for text in question.options.values()]
        )
    elif isinstance(question, Cells):
        room = roll_grid(with_sums=True, class_="small-grid")
    elif isinstance(question, Written):
        room = [tag("p", class_="rule")] * 3
    table = position_table(question.position) if question.position else None
    return join(tag("p", asked(question)), table, room)


def numbered_questions(templates: Sequence[Template]) -> Markup:
    return tag("ol", [tag("li", to_answer(template.ask())) for template in templates])
