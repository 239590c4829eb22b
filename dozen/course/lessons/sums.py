"""Lesson 2: the grid of 36 outcomes."""

from fractions import Fraction

from dozen.chance import exact
from dozen.course import diagrams
from dozen.course.experiments import Tally
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import rare_or_two
from dozen.course.misconceptions import Idea
from dozen.course.questions import Cells, Choice, Number, Question, Trap, Written, as_cells
from dozen.locales import _, ngettext, pgettext


def _ways(total: int) -> int:
    return len(exact.rolls_where(lambda x, y: x + y == total))


def _unordered(total: int) -> int:
    return len(exact.rolls_where(lambda x, y: x + y == total and x <= y))


def _sum_chance(total: int) -> Number:
    ways = _ways(total)
    return Number(
        text=_("What is the chance that two dice add up to {total}?").format(total=total),
        answer=exact.as_sum(total),
        traps=[
            Trap(
                Fraction(1, 11), Idea.SUMS_ALIKE, _("There are 11 sums, but some have more cells.")
            ),
            Trap(
                Fraction(_unordered(total), 21),
                Idea.ORDER_IGNORED,
                _("Red 1, white 2 is not red 2, white 1."),
            ),
        ],
        hint=_("Count the cells of the grid that show {total}.").format(total=total),
        solution=ngettext(
            "{ways} of the 36 equally likely cells shows {total}.",
            "{ways} of the 36 equally likely cells show {total}.",
            ways,
        ).format(ways=ways, total=total),
    )


@question("2.outcomes", sides=[6, 4, 5])
def outcomes(sides: int) -> Question:
    return Number(
        text=ngettext(
            "A red die and a white die have {sides} side each. How many outcomes are there?",
            "A red die and a white die have {sides} sides each. How many outcomes are there?",
            sides,
        ).format(sides=sides),
        unit="count",
        answer=len(exact.rolls_where(lambda x, y: True, sides)),
        traps=[
            Trap(
                2 * sides - 1,
                Idea.SUMS_ALIKE,
                _("That is how many sums there are. Count the rolls."),
            ),
            Trap(
                sides * (sides + 1) // 2,
                Idea.ORDER_IGNORED,
                _("Red 1, white 2 and red 2, white 1 are two outcomes."),
            ),
        ],
        hint=_("Draw a tree: a branch for each red face, and on each a twig for each white face."),
        solution=ngettext(
            "{sides} branch with {sides} twig: {sides} × {sides}.",
            "{sides} branches with {sides} twigs each: {sides} × {sides}.",
            sides,
        ).format(sides=sides),
    )


@question("2.cells", total=[8, 5, 6, 7])
def cells(total: int) -> Question:
    ways = _ways(total)
    return Cells(
        text=_("Pick every roll that adds up to {total} or to 12.").format(total=total),
        event=lambda x, y: x + y in (total, 12),
        traps=[
            Trap(
                as_cells(lambda x, y: x + y in (total, 12) and x <= y),
                Idea.ORDER_IGNORED,
                _("Swap the two dice, and you get more."),
            )
        ],
        hint=_("Go down the rows. What must the white die show?"),
        solution=ngettext(
            "There is {ways} cell for {total}, and only one for 12.",
            "There are {ways} cells for {total}, and only one for 12.",
            ways,
        ).format(ways=ways, total=total),
    )


@question("2.chance", total=[9, 5, 10, 7])
def chance(total: int) -> Question:
    return _sum_chance(total)


@question("2.compare", high=[11, 10, 9])
def compare(high: int) -> Question:
    ways = _ways(high)
    return Choice(
        text=_(
            "You need the {high}, and your rival the 12. Who is likelier to roll theirs next?"
        ).format(high=high),
        options={
            "you": pgettext("who is likelier", "You"),
            "rival": pgettext("who is likelier", "Your rival"),
            "same": _("It is the same for both"),
        },
        answer="you" if exact.card(high) > exact.card(12) else "rival",
        traps=[
            Trap(
                "same",
                Idea.SUMS_ALIKE,
                _("Count the cells for each. Remember that the dice can swap."),
            )
        ],
        hint=_("Find both sums on the grid."),
        solution=ngettext(
            "{ways} cell makes {high}, and only one makes 12.",
            "{ways} cells make {high}, and only one makes 12.",
            ways,
        ).format(ways=ways, high=high),
    )


@question("2.expect", rolls=[180, 360, 72, 108])
def expect(rolls: int) -> Question:
    return Number(
        text=ngettext(
            "In {rolls} roll, about how many times would you expect a sum of 7?",
            "In {rolls} rolls, about how many times would you expect a sum of 7?",
            rolls,
        ).format(rolls=rolls),
        unit="count",
        answer=rolls * exact.as_sum(7),
        traps=[
            Trap(
                round(rolls / 11),
                Idea.SUMS_ALIKE,
                _("That shares the rolls equally among 11 sums."),
            )
        ],
        hint=_("What fraction of the grid shows 7?"),
        solution=_("6 cells in 36 is one roll in six, and {rolls} ÷ 6 = {sevens}.").format(
            rolls=rolls, sevens=rolls // 6
        ),
    )


@question("2.move", die=[5, 4])
def move(die: int) -> Question:
    return rare_or_two(die, 6)


@question("2.exit.chance")
def exit_chance() -> Question:
    return _sum_chance(4)


@question("2.exit.move")
def exit_move() -> Question:
    return rare_or_two(4, 5)


@question("2.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “11 is 5 + 6 and 12 is 6 + 6. That is one way each, so they are "
            "equally likely.” What is wrong?"
        ),
        scheme=[
            _("Says that 5-6 and 6-5 are different outcomes."),
            _("Concludes that 11 is twice as likely, or gives 2/36 and 1/36."),
        ],
        solution=_(
            "Red 5, white 6 and red 6, white 5 both make 11. So 11 has 2/36 and 12 has 1/36."
        ),
    )


def _adds_up_to(total: int) -> exact.Event:
    return lambda x, y: x + y == total


def _explanation() -> list[str]:
    return [
        _(
            "Think of a tree. The red die has 6 branches, and from each the white die has 6 more. "
            "That makes 36 outcomes, all equally likely. The grid is the same tree, packed flat."
        ),
        ngettext(
            "A sum is not one outcome. {sevens} outcome adds up to 7, but only {twelves} adds up "
            "to 12. Red 3, white 4 and red 4, white 3 are different cells, and both count.",
            "A sum is not one outcome. {sevens} outcomes add up to 7, but only {twelves} adds up "
            "to 12. Red 3, white 4 and red 4, white 3 are different cells, and both count.",
            _ways(7),
        ).format(sevens=_ways(7), twelves=_ways(12)),
        _(
            "So the high cards are rare. When the dice offer you one, think twice before you let "
            "it go."
        ),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=2,
        title=_("Are all sums equally likely?"),
        prediction=Choice(
            text=_(
                "The class will roll two dice hundreds of times, and draw a bar for each sum. What "
                "shape will the bars make?"
            ),
            options={
                "flat": _("Flat: all about the same"),
                "hill": _("A hill: highest in the middle"),
                "ramp": _("A ramp: highest at 12"),
            },
            answer="hill",
            solution=_("The middle sums can be made in the most ways."),
        ),
        experiment=Tally(
            instructions=_(
                "Roll two real dice for three minutes. One of you rolls, and the other types each "
                "roll. Then add virtual rolls until you have at least 36."
            ),
            kinds={str(total): _adds_up_to(total) for total in range(2, 13)},
            x_label=_("Sum"),
        ),
        explanation=_explanation,
        grids={_("The sum is 7"): _adds_up_to(7)},
        diagram=lambda: diagrams.tree(
            {
                pgettext("diagram", "red 6"): lambda x, y: x == 6,
                pgettext("diagram", "white 6"): lambda x, y: y == 6,
            }
        ),
        practice=[outcomes, cells, chance, compare, expect, move],
        ticket=[exit_chance, exit_move, exit_why],
        plan=Plan(
            aim=_("List the 36 outcomes with a grid and a tree, and find the chance of each sum."),
            common_core="7.SP.C.7–8",
            gcse="P1, P4, P6, P7",
            talk=[
                (
                    _("How many ways make 7?"),
                    _("“Three.” Hold up a red 3 with a white 4, then swap them."),
                ),
                (
                    _("Why is your chart bumpier than the class's?"),
                    _("“We rolled badly.” They rolled less."),
                ),
            ],
            warning=_(
                "In one pair's 36 rolls, 7 is the single commonest sum only about 30% of the time, "
                "and in the class's 540 about 79%. If it loses, say so, and ask what more rolls "
                "would do."
            ),
            support=_("Fill in the printed grid with two coloured dice in hand."),
            stretch=_("With three dice, which is likelier: a sum of 9 or of 10?"),
            without_computers=_(
                "Pairs tally 36 rolls. Add the tallies on the board, then fill in the grid."
            ),
        ),
    )
