"""Lesson 1: outcomes, events, and the scale from 0 to 1."""

from fractions import Fraction

from dozen.chance import exact
from dozen.course import goals
from dozen.course.experiments import Tally
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.misconceptions import Idea
from dozen.course.questions import Cells, Choice, Number, Play, Question, Trap, Written, as_cells
from dozen.engine.position import Position
from dozen.locales import _
from dozen.pictures.words import percent


@question("1.scale", card=[12, 11, 10])
def scale(card: int) -> Question:
    chance = exact.card(card)
    return Choice(
        text=_("You need the {card}. How likely is your next roll to name it?").format(card=card),
        options={
            "impossible": _("Impossible"),
            "unlikely": _("Unlikely"),
            "even": _("An even chance"),
            "likely": _("Likely"),
        },
        answer="impossible" if chance == 0 else "unlikely" if chance < 0.5 else "likely",
        traps=[
            Trap(
                "impossible",
                Idea.UNLIKELY_IS_NEVER,
                _("It is rare, but try 6 + {rest}.").format(rest=card - 6),
            ),
            Trap("even", Idea.FIFTY_FIFTY, _("It happens or it doesn't, but far more rolls miss.")),
        ],
        hint=_("Can you find a roll that names it? Can you find many that do not?"),
        solution=_(
            "A roll such as 6 and {rest} names it, so it is possible. Most rolls do not."
        ).format(rest=card - 6),
    )


@question("1.one-die", above=[4, 2, 5, 1])
def one_die(above: int) -> Question:
    faces = 6 - above
    return Number(
        text=_("You roll one die. What is the chance that it shows more than {above}?").format(
            above=above
        ),
        answer=exact.chance(lambda x, y: x > above),
        traps=[
            Trap(
                Fraction(1, 2),
                Idea.FIFTY_FIFTY,
                _("Yes and no are not equally likely. Count faces."),
            ),
            Trap(Fraction(above, 6), Idea.COMPLEMENT, _("That is the chance that it does not.")),
        ],
        hint=_("How many of the six faces are more than {above}?").format(above=above),
        solution=_(
            "The six faces are equally likely, and {faces} of them will do: {faces}/6."
        ).format(faces=faces),
    )


@question("1.event", card=[11, 10, 9])
def event(card: int) -> Question:
    return Cells(
        text=_(
            "Each cell is one outcome. Pick all the outcomes in the event “the sum is {card}”."
        ).format(card=card),
        event=lambda x, y: x + y == card,
        traps=[
            Trap(
                as_cells(lambda x, y: x + y == card and x <= y),
                Idea.ORDER_IGNORED,
                _("Those are right. Now swap the red die and the white one."),
            )
        ],
        hint=_("Each cell shows its sum."),
        solution=_(
            "Every cell that shows {card} belongs to the event. They lie on a slanting line."
        ).format(card=card),
    )


@question("1.ends", total=[13, 14, 15])
def ends(total: int) -> Question:
    return Number(
        text=_("What is the chance that two dice add up to less than {total}?").format(total=total),
        answer=exact.chance(lambda x, y: x + y < total),
        traps=[Trap(0, Idea.COMPLEMENT, _("0 means that it never happens. Does it?"))],
        hint=_("What is the largest sum that two dice can make?"),
        solution=_("The largest sum is 12, so this is certain. A certain event has the chance 1."),
    )


@question("1.not", share=[30, 25, 40, 15])
def opposite(share: int) -> Question:
    chance = Fraction(share, 100)
    return Number(
        text=_(
            "Say that you have a {share}% chance to win. What is your chance not to win?"
        ).format(share=share),
        answer=1 - chance,
        traps=[
            Trap(
                Fraction(1, 2),
                Idea.FIFTY_FIFTY,
                _("Winning and losing need not be equally likely."),
            ),
            Trap(chance, Idea.COMPLEMENT, _("That is your chance to win.")),
        ],
        hint=_("The two chances must add up to 100%."),
        solution=_(
            "One of the two is certain, so take it from 100%: 100 − {share} = {rest}."
        ).format(share=share, rest=100 - share),
    )


def _make_safe(x: int, y: int) -> Play:
    card = x + y
    position = Position.parse(f">{card} / 1")
    risk = goals.theft_chance(position.after((x, y), f"take {card}"), [card])
    return Play(
        text=_(
            "Make it impossible, not just unlikely, for your rival to steal your {card} next turn."
        ).format(card=card),
        position=position,
        dice=(x, y),
        goal=goals.safety(card),
        traps=[
            Trap(
                f"take {x}, take {y}",
                Idea.UNLIKELY_IS_NEVER,
                _("It is unlikely, but you have just rolled it."),
            ),
            Trap(f"take {card}", Idea.LOCKS, _("Now you have two, and both are open.")),
        ],
        hint=_("Which cards can never be stolen?"),
        solution=_("Left open, it is at risk on {risk} of rolls. Locked, the chance is 0.").format(
            risk=percent(risk, 0)
        ),
    )


@question("1.move", die=[5, 4, 3])
def move(die: int) -> Question:
    return _make_safe(die, 6)


@question("1.exit.die")
def exit_die() -> Question:
    return Number(
        text=_("You roll one die. What is the chance that it shows a 1 or a 2?"),
        answer=exact.chance(lambda x, y: x <= 2),
        traps=[Trap(Fraction(1, 2), Idea.FIFTY_FIFTY, _("Count the faces."))],
        solution=_("Two of the six equally likely faces."),
    )


@question("1.exit.move")
def exit_move() -> Question:
    return _make_safe(3, 5)


@question("1.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “A 12 is so unlikely that nobody will ever steal mine.” Is that right? "
            "Explain."
        ),
        scheme=[
            _("Says that unlikely is not impossible: 6 and 6 names it."),
            _("Says that over many turns it may well happen."),
        ],
        solution=_("No. A double six is rare but possible, and a game has many rolls."),
    )


def _explanation() -> list[str]:
    return [
        _(
            "Each way that the dice can land is an outcome. With a red die and a white die there "
            "are 36, one for each cell of the grid. An event is a group of outcomes, such as “a "
            "double”."
        ),
        _(
            "A chance is a number from 0 to 1. An impossible event has 0, and a certain one has 1. "
            "When outcomes are equally likely, count the ones in the event and divide by all of "
            "them."
        ),
        _(
            "A double six has the chance {chance}. That is unlikely, but it is not 0. In 300 "
            "rolls, the chance of at least one is {at_least_one}."
        ).format(chance=exact.card(12), at_least_one=percent(exact.chance(exact.names(12), 300))),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=1,
        title=_("How do you play, and what can happen?"),
        prediction=Choice(
            text=_(
                "Every pair in the class will play for ten minutes. Will anybody roll a double six?"
            ),
            options={
                "no": _("No: it is too unlikely"),
                "maybe": _("Perhaps one person"),
                "several": _("Almost certainly, and several times"),
            },
            answer="several",
            solution=_("It is rare on one roll. But a class makes hundreds of rolls."),
        ),
        experiment=Tally(
            instructions=_(
                "Do the four puzzles below. Step 5 is a game: play it together against the "
                "computer. Stop after ten minutes: whoever has closed most cards wins. Every roll "
                "of the game is counted here."
            ),
            kinds={
                # Translators: this and the next two label a chart, with room for 10 letters.
                _("Double six"): lambda x, y: x == y == 6,
                _("Another double"): lambda x, y: x == y != 6,
                _("No double"): lambda x, y: x != y,
            },
            batches=(),
        ),
        explanation=_explanation,
        grids={_("A double"): lambda x, y: x == y},
        practice=[scale, one_die, event, ends, opposite, move],
        ticket=[exit_die, exit_move, exit_why],
        plan=Plan(
            aim=_(
                "Play the game; name outcomes and events; place chances on the scale from 0 to 1."
            ),
            common_core="7.SP.C.5",
            gcse="P3",
            talk=[
                (
                    _("Will you roll a 12 next turn? Will anybody, today?"),
                    _("“No” to both. Pool the games."),
                ),
                (
                    _("Where on the scale is a sum of 1? A sum under 13?"),
                    _("Some will offer −1 or 13."),
                ),
            ],
            warning=_(
                "Four tutor stages take three minutes. Stop the games after ten: at 20 seconds a "
                "turn that is only 30 rolls, and most closed cards wins. Many pairs will see no "
                "double six."
            ),
            support=_("Draw a line from 0 to 1, and place words on it before numbers."),
            stretch=_("Find an event with two dice whose chance is exactly one half."),
            without_computers=_(
                "Teach the rules from the rules card. Pairs play the quick game with printed "
                "cards, and tally every roll."
            ),
            minutes=(13, 6),
        ),
    )
