"""What pupils get on paper. Each function gives a list of pages."""

from markupsafe import Markup

from dozen.course.experiments import Decision, Waits
from dozen.course.lesson import LessonContent
from dozen.course.paper.parts import grid_of, numbered_questions, roll_grid, to_answer
from dozen.engine.rules import AS_WRITTEN
from dozen.locales import _, pgettext
from dozen.pictures.markup import join, tag


def _name_line() -> Markup:
    return tag("p", _("Name:"), class_="rule")


def _with_bold(text: str) -> Markup:
    """The words between two asterisks are set in bold."""
    before, bold, after = text.split("*")
    return join(before, tag("strong", bold), after)


def cards() -> list[Markup]:
    """One player's set to a page. The 6 and the 9 are underlined, since cards get turned."""
    game = tag("small", _("Dozen"))
    faces = [
        tag("div", tag("small", n), tag("u" if n in (6, 9) else "span", n), game)
        for n in AS_WRITTEN.numbers
    ]
    return [
        join(
            tag("p", _("One set for each player. Cut along the lines.")),
            tag("div", faces, class_="cards"),
        )
    ]


def rules_card() -> list[Markup]:
    actions = [
        # Translators: here and below, keep the two asterisks. The words between them are bold.
        _("*Take* a card from the centre. It lies open in front of you."),
        _("*Steal* an opponent's open card."),
        _("*Lock* your open card: turn it sideways. Nobody can steal it."),
        _("*Unlock* your locked card."),
        _(
            "*Close* your open card: turn it face down, for good. Only when the centre is empty, "
            "and only one of each number."
        ),
    ]
    turn = [
        _(
            "One action for each die, or one for their sum. On a double both may fall on one card, "
            "but not to lock and unlock it."
        ),
        _("One action for one die, if the other then has none."),
        _("On a double, lock and unlock the same card."),
        _("Pass."),
    ]
    aim = _(
        "Put every player's cards 1 to 12 face up in the centre. The first to close all twelve "
        "numbers wins."
    )
    your_turn = _("*On your turn* roll two dice, and do the first of these that you can:")
    quick = _(
        "*Quick game (house rules):* close at any time, and any 8 numbers win. If time runs out, "
        "most closed cards wins."
    )
    card = tag(
        "div",
        tag("h1", _("Dozen")),
        tag("p", aim),
        tag("ul", [tag("li", _with_bold(action)) for action in actions]),
        tag("p", _with_bold(your_turn)),
        tag("ol", [tag("li", line) for line in turn]),
        tag("p", _with_bold(quick)),
        class_="cut-out",
    )
    return [join(card, card)]


def grids() -> list[Markup]:
    note = tag("p", _("The red die is down the side, and the white die along the top."))
    both = [roll_grid(with_sums=with_sums, class_="big-grid") for with_sums in (False, True)]
    return [join(tag("h1", _("The 36 outcomes")), note, both)]


def tally_sheet(lesson: LessonContent) -> Markup:
    experiment = lesson.experiment
    if isinstance(experiment, Waits):
        headings = [_("Wait"), _("A stroke for each roll"), _("Rolls")]
        labels = list(map(str, range(1, experiment.most + 1)))
    elif isinstance(experiment, Decision):
        headings = [_("Trial"), *experiment.closed_columns]
        labels = [*map(str, range(1, 15)), _("Total")]
    else:
        tally, count = pgettext("tally sheet", "Tally"), pgettext("tally sheet", "Count")
        headings, labels = [experiment.x_label, tally, count], list(experiment.columns)
    table = grid_of(headings, [[label, "", ""] for label in labels], "tally")
    title = _("Tally sheet {number}: {title}").format(number=lesson.number, title=lesson.title)
    return join(tag("h1", title), _name_line(), table)


def worksheet(lesson: LessonContent) -> list[Markup]:
    front = join(
        tag("h1", _("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title)),
        _name_line(),
        tag("h2", _("Predict")),
        to_answer(lesson.prediction),
        tag("h2", _("Practise")),
        numbered_questions(lesson.practice),
    )
    back = join(
        tag("h1", _("Exit ticket {number}").format(number=lesson.number)),
        _name_line(),
        numbered_questions(lesson.ticket),
    )
    return [front, back]
