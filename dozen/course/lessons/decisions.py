"""Lesson 7: choosing by expected value."""

from fractions import Fraction

from dozen.chance import exact
from dozen.course import goals
from dozen.course.experiments import Decision
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.misconceptions import Idea
from dozen.course.questions import (
    Cells,
    Choice,
    Number,
    Play,
    Question,
    Trap,
    Written,
    as_cells,
    move_in_words,
)
from dozen.locales import _, ngettext


def _expected(x: int, y: int, move: str) -> Fraction:
    """The cards closed by this move and in two more turns."""
    position = goals.solo(x, y, x + y)
    return goals.closed_after(position.after((x, y), move), 2) - position.scores[goals.YOU]


def _dice_or_sum(x: int, y: int) -> Play:
    values = {move: _expected(x, y, move) for move in (f"close {x}, close {y}", f"close {x + y}")}
    both, total = values
    worse = min(values, key=lambda move: values[move])
    reply = _(
        "Add what you can expect from the next two turns. How easily will the cards left over come?"
    )
    return Play(
        text=_("Close as many cards as you can, on average, in this turn and your next two."),
        position=goals.solo(x, y, x + y),
        dice=(x, y),
        goal=lambda after: goals.closed_after(after, 2),
        traps=[Trap(worse, Idea.MORE_NOW if worse == both else Idea.UNWEIGHTED, reply)],
        hint=_("For a close estimate, add the chance that two rolls name each card left over."),
        solution=_(
            "“{first}” gives {first_mean:.2f} cards on average, and “{second}” gives "
            "{second_mean:.2f}."
        ).format(
            first=move_in_words(both),
            first_mean=float(values[both]),
            second=move_in_words(total),
            second_mean=float(values[total]),
        ),
    )


def _value(two: int, one: int) -> Number:
    return Number(
        text=ngettext(
            "Of the 36 rolls, {two} lets you close two cards, {one} let you close one, and the "
            "rest none. What is the expected number of cards closed?",
            "Of the 36 rolls, {two} let you close two cards, {one} let you close one, and the rest "
            "none. What is the expected number of cards closed?",
            two,
        ).format(two=two, one=one),
        unit="amount",
        answer=Fraction(2 * two + one, 36),
        traps=[
            Trap(
                1,
                Idea.UNWEIGHTED,
                _("That is the plain average of 0, 1 and 2. They are not equally likely."),
            ),
            Trap(
                Fraction(two + one, 36),
                Idea.UNWEIGHTED,
                _("That is the chance of closing any. Some rolls count double."),
            ),
        ],
        hint=_("Multiply each number of cards by its chance, and add."),
        solution=_("2 × {two}/36 + 1 × {one}/36 = {total}/36.").format(
            two=two, one=one, total=2 * two + one
        ),
    )


@question("7.value", two=[6, 8], one=[12, 10])
def value(two: int, one: int) -> Question:
    return _value(two, one)


@question("7.cells", low=[4, 3, 2])
def cells(low: int) -> Question:
    return Cells(
        text=_(
            "You can close a {low} and a 5. Pick every roll that closes both in one turn."
        ).format(low=low),
        event=goals.allows(goals.solo(low, 5), f"close {low}, close 5"),
        traps=[
            Trap(as_cells([roll]), Idea.ORDER_IGNORED, _("The dice can swap."))
            for roll in ((low, 5), (5, low))
        ],
        hint=_("A sum uses both dice on one card."),
        solution=_("Each die must name one card: {low}-5 or 5-{low}.").format(low=low),
    )


@question("7.later", card=[9, 10, 8])
def later(card: int) -> Question:
    chance = exact.card(card)
    return Number(
        text=_(
            "You close two cards now. Only your {card} is left, and you have two more rolls. How "
            "many cards do you expect to close in all?"
        ).format(card=card),
        unit="amount",
        answer=2 + exact.chance(exact.names(card), 2),
        traps=[
            Trap(3, Idea.UNWEIGHTED, _("That is the most. You may well miss it.")),
            Trap(
                2, Idea.UNLIKELY_IS_NEVER, _("The last card adds its chance, though that is small.")
            ),
        ],
        hint=_("Add 2 and the chance that at least one of two rolls names it."),
        solution=_("2 + (1 − {miss} × {miss}).").format(miss=1 - chance),
    )


@question("7.judge", worse=[21, 19, 20])
def judge(worse: int) -> Question:
    return Choice(
        text=_(
            "Move A closes 2.4 cards on average, and move B {mean}. You play A, roll badly, and "
            "close only 1. B would have closed 2. Was A a mistake?"
        ).format(mean=worse / 10),
        options={
            "yes": _("Yes: B would have done better"),
            "no": _("No: A was better on what I knew"),
        },
        answer="no" if worse < 24 else "yes",
        traps=[
            Trap(
                "yes",
                Idea.OUTCOME_BIAS,
                _("You could not know the rolls. What if you faced this choice 100 times?"),
            )
        ],
        hint=_("Keep the choice apart from the luck that followed."),
        solution=_("Over 100 such choices, A closes about 240 cards and B about {cards}.").format(
            cards=10 * worse
        ),
    )


@question("7.simulate", ones=[20, 30, 10])
def from_trials(ones: int) -> Question:
    threes = 60 - ones
    return Number(
        text=ngettext(
            "In 100 trials of a move, {ones} closed one card, 40 closed two and {threes} closed "
            "three. Estimate its expected value.",
            "In 100 trials of a move, {ones} closed one card, 40 closed two and {threes} closed "
            "three. Estimate its expected value.",
            ones,
        ).format(ones=ones, threes=threes),
        unit="amount",
        answer=Fraction(ones + 80 + 3 * threes, 100),
        traps=[
            Trap(
                3 if ones == 30 else 2,
                Idea.UNWEIGHTED,
                _("Use every trial: add up all the cards, then divide."),
            )
        ],
        hint=_("How many cards were closed in all?"),
        solution=_("({ones} + 2 × 40 + 3 × {threes}) ÷ 100.").format(ones=ones, threes=threes),
    )


@question("7.move", roll=[46, 12])
def move(roll: int) -> Question:
    return _dice_or_sum(*divmod(roll, 10))


@question("7.exit.value")
def exit_value() -> Question:
    return _value(4, 18)


@question("7.exit.move")
def exit_move() -> Question:
    return _dice_or_sum(2, 3)


@question("7.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “I took the sum and lost, so taking the sum is bad.” How should they "
            "decide whether it is?"
        ),
        scheme=[
            _("Says that one result may be luck."),
            _("Compares the expected values of both moves, by counting or by many trials."),
        ],
        solution=_(
            "One game shows little. Work out, or simulate, what each move gives on average."
        ),
    )


_BOTH, _SUM = "close 5, close 6", "close 11"


def _explanation() -> list[str]:
    return [
        _(
            "An expected value is a long-run average: multiply each result by its chance, and add. "
            "To compare two moves, compare their expected values."
        ),
        _(
            "Closing the 5 and the 6 gives 2 cards, plus the chance of an 11 in two rolls: "
            "{both:.2f} in all. Closing the 11 gives only 1 card, but the two easy ones usually "
            "follow: {eleven:.2f} in all, if you play out all 36 × 36 pairs of rolls."
        ).format(both=float(_expected(5, 6, _BOTH)), eleven=float(_expected(5, 6, _SUM))),
        _(
            "The better move still does worse in some trials. Judge a choice by what you knew when "
            "you made it, and not by the rolls that came after."
        ),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=7,
        title=_("Both dice or the sum?"),
        prediction=Choice(
            text=_(
                "You need only the 5, the 6 and the 11, and you roll 5 and 6. Which move closes "
                "more cards, on average, in this turn and your next two?"
            ),
            position=goals.solo(5, 6, 11),
            options={
                "both": _("Close the 5 and the 6"),
                "sum": _("Close the 11"),
                "same": _("It makes no difference"),
            },
            answer="sum",
            solution=_("The 5 and the 6 will probably come again soon. The 11 will not."),
        ),
        experiment=Decision(
            instructions=_(
                "A trial is your next two rolls. The computer plays them after each first move, "
                "and counts the cards closed. Type real rolls for three minutes, then add virtual "
                "trials until you have at least 40."
            ),
            position=goals.solo(5, 6, 11),
            dice=(5, 6),
            moves=(_BOTH, _SUM),
            x_label=_("First move"),
            y_label=_("Mean cards closed"),
            batches=((_("Roll once"), 1), (_("20 trials"), 40)),
        ),
        explanation=_explanation,
        grids={
            _("Names the 5 or the 6"): exact.names_cards([5, 6], 6, every=False),
            _("Names the 11"): exact.names(11),
        },
        practice=[value, cells, later, judge, from_trials, move],
        ticket=[exit_value, exit_move, exit_why],
        plan=Plan(
            aim=_(
                "Compare decisions by expected value, worked out exactly and estimated by "
                "simulation."
            ),
            common_core="HSS-MD.B.5, B.7 (+)",
            gcse="–",
            talk=[
                (_("Two cards or one?"), _("“Two, obviously.” Ask what is left afterwards.")),
                (
                    _("The sum lost that trial. Was it a mistake?"),
                    _("“Yes.” Ask what they knew then."),
                ),
            ],
            warning=_(
                "The two averages are close, so a pair's few trials may favour either. Pool before "
                "you conclude. The rival is left out here; with a rival, thefts count too."
            ),
            support=_(
                "Give the chances for two rolls, so that pupils only add. That comes out a little "
                "high, since a roll such as 5-1 names both the 5 and the 6 but closes one."
            ),
            stretch=_(
                "For which rolls is it better to play both dice? Does the answer change with five "
                "turns?"
            ),
            without_computers=_(
                "Lay out a 5, a 6 and an 11 twice. Roll twice, and play the same rolls after each "
                "first move."
            ),
        ),
    )
