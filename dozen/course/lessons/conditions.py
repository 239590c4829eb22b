"""Lesson 5: conditional probability and independence."""

from fractions import Fraction

from dozen.chance import exact
from dozen.course import diagrams, goals
from dozen.course.experiments import Tally
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import guard
from dozen.course.misconceptions import Idea
from dozen.course.questions import Cells, Choice, Number, Question, Trap, Written, as_cells
from dozen.engine.position import Position
from dozen.locales import _, pgettext


def _shows(face: int) -> exact.Event:
    return lambda x, y: face in (x, y)


def _makes(total: int) -> exact.Event:
    return lambda x, y: x + y == total


def _given(
    event: exact.Event, condition: exact.Event, text: str, position: Position | None = None
) -> Number:
    both = len(exact.rolls_where(event) & exact.rolls_where(condition))
    possible = len(exact.rolls_where(condition))
    return Number(
        text=text,
        position=position,
        answer=exact.chance(event, given=condition),
        traps=[
            Trap(
                exact.chance(condition, given=event),
                Idea.REVERSED,
                _("That answers the question the other way round. What do you know for sure?"),
            ),
            Trap(
                Fraction(both, 36),
                Idea.CONDITION_IGNORED,
                _("Not all 36 rolls are still possible."),
            ),
        ],
        hint=_("Cross out every roll that cannot have happened. Count only among the rest."),
        solution=_("{possible} rolls are still possible, and {both} of them will do.").format(
            possible=possible, both=both
        ),
    )


def _after_theft(card: int, face: int) -> Number:
    position = Position.parse(f"{card} / >-")
    text = _(
        "Your rival steals your {card}. You did not see the dice. What is the chance that at least "
        "one shows a {face}?"
    ).format(card=card, face=face)
    return _given(_shows(face), goals.allows(position, f"steal {card} from A"), text, position)


@question("5.cells", card=[8, 9, 7])
def cells(card: int) -> Question:
    position = Position.parse(f"{card} / >-")
    allowed = goals.allows(position, f"steal {card} from A")
    return Cells(
        text=_(
            "While you look away, your rival steals your {card}. Pick every roll that they could "
            "have had."
        ).format(card=card),
        event=allowed,
        traps=[
            Trap(
                as_cells(lambda x, y: allowed(x, y) and x <= y),
                Idea.ORDER_IGNORED,
                _("The dice could be the other way round too."),
            )
        ],
        hint=_("No die shows {card}, so how was it named?").format(card=card),
        solution=_(
            "Only a sum of {card} allows that theft. Those cells are all that is still possible."
        ).format(card=card),
    )


@question("5.theft", card=[9, 8, 10])
def theft(card: int) -> Question:
    return _after_theft(card, 6)


@question("5.reverse", card=[9, 8, 10])
def reverse(card: int) -> Question:
    text = _(
        "You hear that at least one die shows a 6. What is the chance that the sum is {card}?"
    ).format(card=card)
    return _given(_makes(card), _shows(6), text)


@question("5.table", lost=[12, 15, 18])
def two_way(lost: int) -> Question:
    return Number(
        text=_(
            "A made-up club records 100 games. The first player stole a 12 in 30 of them, and won "
            "21 of those. In the other 70 games they won {others}. Given that they won, what is "
            "the chance that they stole a 12?"
        ).format(others=2 * lost),
        answer=Fraction(21, 21 + 2 * lost),
        traps=[
            Trap(
                Fraction(21, 30), Idea.REVERSED, _("That is the chance of a win, given the theft.")
            ),
            Trap(
                Fraction(21, 100),
                Idea.CONDITION_IGNORED,
                _("Count only among the games that they won."),
            ),
        ],
        hint=_("Draw a two-way table: stole or not, won or not."),
        solution=_("They won 21 + {others} = {wins} games, and stole a 12 in 21 of those.").format(
            others=2 * lost, wins=21 + 2 * lost
        ),
    )


@question("5.independent", total=[7, 8, 10])
def independent(total: int) -> Question:
    def red_six(x: int, y: int) -> bool:
        return x == 6

    before, after = exact.as_sum(total), exact.chance(_makes(total), given=red_six)
    answer, wrong = ("yes", "no") if exact.independent(_makes(total), red_six) else ("no", "yes")
    return Choice(
        text=_("Are “the red die shows 6” and “the sum is {total}” independent?").format(
            total=total
        ),
        options={
            "yes": _("Yes: the red six leaves the chance as it was"),
            "no": _("No: the red six changes the chance"),
        },
        answer=answer,
        traps=[
            Trap(
                wrong,
                Idea.CONDITION_IGNORED,
                _("Work out the chance twice: knowing nothing, and knowing the red die."),
            )
        ],
        hint=_("With a red 6, how many white faces make that sum?"),
        solution=_(
            "The chance is {before} if you know nothing, and {after} given a red six."
        ).format(before=before, after=after),
    )


def _guard_despite(story: str, low: int, other_die: int) -> Question:
    reply = _("Each roll is independent of those before it. Knowing them changes no chance.")
    return guard(low, other_die, story, Idea.GAMBLER, reply)


@question("5.move", low=[3, 4, 2])
def move(low: int) -> Question:
    story = _(
        "No roll has made {total} for 30 turns. Your partner says that, given this, it is due."
    ).format(total=low + 5)
    return _guard_despite(story, low, 5)


@question("5.exit.theft")
def exit_theft() -> Question:
    return _after_theft(8, 5)


@question("5.exit.move")
def exit_move() -> Question:
    return _guard_despite(_("No 10 has come for 40 turns, so your partner expects one."), 4, 6)


@question("5.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "Every roll that makes 11 shows a six. Does it follow that a roll which shows a six "
            "probably makes 11? Explain with numbers."
        ),
        scheme=[
            _("Says that the two conditions leave different sets of rolls."),
            _("Gives 2/11 for the sum given a six, against 1 the other way."),
        ],
        solution=_(
            "No. Both rolls that make 11 show a six, but they are only 2 of the 11 rolls that show "
            "one."
        ),
    )


_SIX, _SEVEN = _shows(6), _makes(7)


def _explanation() -> list[str]:
    return [
        _(
            "News about a roll crosses out part of the grid. A conditional probability counts only "
            "among the rolls that are left. The tree splits the 36 rolls first by the news, then "
            "by the question."
        ),
        _(
            "Given a sum of 7, a six has the chance {six}. Given a six, a sum of 7 has {seven}. "
            "The top of the fraction is the same two rolls, but the bottom is different."
        ).format(six=exact.chance(_SIX, given=_SEVEN), seven=exact.chance(_SEVEN, given=_SIX)),
        _(
            "If the news leaves a chance unchanged, the two events are independent. One roll is "
            "always independent of the rolls before it."
        ),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=5,
        title=_("My card was stolen: what was rolled?"),
        prediction=Choice(
            text=_(
                "Which is more likely? A: a six is showing, given that the sum is 7. B: the sum is "
                "7, given that a six is showing."
            ),
            options={"a": "A", "b": "B", "same": _("They are the same")},
            answer="a"
            if exact.chance(_SIX, given=_SEVEN) > exact.chance(_SEVEN, given=_SIX)
            else "b",
            solution=_(
                "The same two rolls are counted, but among 6 rolls for A and among 11 for B."
            ),
        ),
        experiment=Tally(
            instructions=_(
                "One of you rolls out of sight and says only “seven”, “a six”, both or neither. "
                "The other guesses the roll, then types it. After three minutes, add virtual rolls "
                "until you have at least 108."
            ),
            kinds={
                _("Sum 7, with a six"): lambda x, y: _SEVEN(x, y) and _SIX(x, y),
                _("Sum 7, no six"): lambda x, y: _SEVEN(x, y) and not _SIX(x, y),
                _("A six, not 7"): lambda x, y: _SIX(x, y) and not _SEVEN(x, y),
                _("Neither"): lambda x, y: not (_SIX(x, y) or _SEVEN(x, y)),
            },
            # Translators: labels on a chart, with room for 15 letters.
            shares={_("A six, given 7"): ([0], [0, 1]), _("7, given a six"): ([0], [0, 2])},
        ),
        explanation=_explanation,
        grids={_("The sum is 7"): _SEVEN, _("A six is showing"): _SIX},
        diagram=lambda: diagrams.tree(
            {pgettext("diagram", "a six"): _SIX, pgettext("diagram", "sum 7"): _SEVEN}
        ),
        practice=[cells, theft, reverse, two_way, independent, move],
        ticket=[exit_theft, exit_move, exit_why],
        plan=Plan(
            aim=_(
                "Find conditional probabilities from a grid, a two-way table and a frequency tree; "
                "test independence."
            ),
            common_core="HSS-CP.A.2–5, B.6",
            gcse="P1, P8, P9",
            talk=[
                (
                    _("A six is showing. What is the chance of 7?"),
                    _("“1/6: the other must be a 1.” Ask which die is “the other”."),
                ),
                (_("Out of how many?"), _("“36.” Cross out the impossible cells together.")),
            ],
            warning=_(
                "Only one roll in six makes 7, so a pair's own share rests on very few rolls. Wait "
                "for the pooled result. Say “at least one six”, never “one die is a six”."
            ),
            support=_("Cover the impossible cells of the printed grid with counters."),
            stretch=_("Which sums are independent of “the red die is even”?"),
            without_computers=_(
                "Pairs tally rolls under the four headings. Pool them in a two-way table on the "
                "board."
            ),
        ),
    )
