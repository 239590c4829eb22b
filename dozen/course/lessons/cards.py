"""Lesson 3: “or”, and the opposite of an event."""

from fractions import Fraction

from dozen.chance import exact
from dozen.course import diagrams
from dozen.course.experiments import Tally
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import guard
from dozen.course.misconceptions import Idea
from dozen.course.questions import Cells, Choice, Number, Question, Trap, Written, as_cells
from dozen.locales import _, ngettext, pgettext


def _hits(card: int) -> int:
    return len(exact.rolls_where(exact.names(card)))


def _the(card: int) -> str:
    # Translators: a card, as the answer to "Which card?"
    return _("The {card}").format(card=card)


def _named(card: int) -> Number:
    sums = 36 * exact.as_sum(card)
    return Number(
        text=_("What is the chance that a roll names the {card}, as a die or as the sum?").format(
            card=card
        ),
        answer=exact.card(card),
        traps=[
            Trap(
                exact.as_sum(card),
                Idea.SUM_ONLY,
                _("That is the sum alone. A die can show {card} too.").format(card=card),
            ),
            Trap(
                exact.as_die(card),
                Idea.DIE_ONLY,
                _("That is the dice alone. They can add up to {card} too.").format(card=card),
            ),
            Trap(
                exact.card(card) + exact.twice(card),
                Idea.OVERLAP_TWICE,
                _("You counted the double twice."),
            ),
        ],
        hint=_("Count a row and a column, then the cells with that sum."),
        solution=_("11 rolls show a {card}, and the sum adds {sums} more: {hits} of 36.").format(
            card=card, sums=sums, hits=11 + sums
        ),
    )


@question("3.cells", card=[5, 4, 3])
def cells(card: int) -> Question:
    return Cells(
        text=_("Pick every roll that names the {card}.").format(card=card),
        event=exact.names(card),
        traps=[
            Trap(
                as_cells(lambda x, y: x + y == card),
                Idea.SUM_ONLY,
                _("Those add up to it. Which rolls show it on a die?"),
            ),
            Trap(
                as_cells(lambda x, y: card in (x, y)),
                Idea.DIE_ONLY,
                _("Those show it on a die. Which rolls add up to it?"),
            ),
        ],
        hint=_("You need a row, a column and a slanting line."),
        solution=_(
            "The red {card}'s row, the white {card}'s column, and every cell with the sum {card}."
        ).format(card=card),
    )


@question("3.or", face=[2, 1, 3, 4, 5])
def either(face: int) -> Question:
    return Number(
        text=_(
            "What is the chance that the red die or the white die (or both) shows a {face}?"
        ).format(face=face),
        answer=exact.as_die(face),
        traps=[
            Trap(
                Fraction(12, 36),
                Idea.OVERLAP_TWICE,
                _("The double {face} is in the row and the column. Count it once.").format(
                    face=face
                ),
            ),
            Trap(Fraction(1, 6), Idea.ONE_DIE, _("That is for one die. You have two.")),
        ],
        hint=_("In the Venn diagram, what lies in both circles?"),
        solution=_("6 rolls for red and 6 for white, less the double that is in both: 11 of 36."),
    )


@question("3.named", card=[4, 2, 5])
def named(card: int) -> Question:
    return _named(card)


@question("3.not", card=[8, 5, 4, 6])
def missed(card: int) -> Question:
    hits = _hits(card)
    return Number(
        text=ngettext(
            "{hits} of the 36 rolls names the {card}. What is the chance that a roll does not?",
            "{hits} of the 36 rolls name the {card}. What is the chance that a roll does not?",
            hits,
        ).format(hits=hits, card=card),
        answer=1 - exact.card(card),
        traps=[Trap(exact.card(card), Idea.COMPLEMENT, _("That is the chance that it does."))],
        hint=_("Every roll either names it or does not."),
        solution=_("36 − {hits} = {misses} rolls are left.").format(hits=hits, misses=36 - hits),
    )


@question("3.compare", low=[1, 2, 3])
def compare(low: int) -> Question:
    return Choice(
        text=_("Which card is easier to get, the {low} or the 7?").format(low=low),
        options={"low": _the(low), "seven": _the(7), "same": _("They are the same")},
        answer="low" if exact.card(low) > exact.card(7) else "seven",
        traps=[Trap("seven", Idea.SUM_ONLY, _("7 is the commonest sum, but no die shows a 7."))],
        hint=_("Which of them can a single die name?"),
        solution=ngettext(
            "{hits} roll names the {low}, and {sevens} name the 7.",
            "{hits} rolls name the {low}, and {sevens} name the 7.",
            _hits(low),
        ).format(hits=_hits(low), low=low, sevens=_hits(7)),
    )


def _guard_low(low: int, other_die: int) -> Question:
    reply = _("The card that you left open is named by either die, so it is in more danger.")
    return guard(low, other_die, "", Idea.SUM_ONLY, reply)


@question("3.move", low=[6, 5, 4])
def move(low: int) -> Question:
    return _guard_low(low, 7 - low)


@question("3.exit.named")
def exit_named() -> Question:
    return _named(3)


@question("3.exit.move")
def exit_move() -> Question:
    return _guard_low(2, 6)


@question("3.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “Each die has a 1/6 chance of a six, so with two dice it is 2/6.” What "
            "is wrong?"
        ),
        scheme=[
            _("Says that the double six is counted twice."),
            _("Gives 11/36, or shows that adding fails for six or more dice."),
        ],
        solution=_("The row and the column share the double six, so it is 6 + 6 − 1 = 11 of 36."),
    )


_SIX, _SEVEN = exact.names(6), exact.names(7)


def _explanation() -> list[str]:
    return [
        _(
            "Six rolls have a red six, and six have a white six. The double six is in both circles "
            "of the Venn diagram, so there are 6 + 6 − 1 = {shown} rolls, not 12. For “or”, add "
            "the two events and take away their overlap."
        ).format(shown=36 * exact.as_die(6)),
        ngettext(
            "{sums} more rolls add up to 6. So {sixes} roll names the 6, and only {sevens} name "
            "the 7.",
            "{sums} more rolls add up to 6. So {sixes} rolls name the 6, and only {sevens} name "
            "the 7.",
            _hits(6),
        ).format(sums=36 * exact.as_sum(6), sixes=_hits(6), sevens=_hits(7)),
        _("You can also count the opposite. 5 × 5 = 25 rolls show no six, and 36 − 25 leaves 11."),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=3,
        title=_("Which card is easiest to get, 6 or 7?"),
        prediction=Choice(
            text=_(
                "A roll names a card if a die shows it, or if the dice add up to it. Which card is "
                "named more often?"
            ),
            options={"six": _the(6), "seven": _the(7), "same": _("About the same")},
            answer="six" if exact.card(6) > exact.card(7) else "seven",
            solution=_("The 7 comes only as a sum. The 6 comes as a sum, or on either die."),
        ),
        experiment=Tally(
            instructions=_(
                "Roll two real dice for three minutes. For each roll, say aloud which cards it "
                "names, then type it. Add virtual rolls until you have at least 36."
            ),
            kinds={
                _("Names the 6 only"): lambda x, y: _SIX(x, y) and not _SEVEN(x, y),
                _("Names the 7 only"): lambda x, y: _SEVEN(x, y) and not _SIX(x, y),
                _("Names both"): lambda x, y: _SIX(x, y) and _SEVEN(x, y),
                _("Names neither"): lambda x, y: not (_SIX(x, y) or _SEVEN(x, y)),
            },
            shares={_("Names the 6"): ([0, 2], range(4)), _("Names the 7"): ([1, 2], range(4))},
        ),
        explanation=_explanation,
        grids={_("Names the 6"): _SIX},
        diagram=lambda: diagrams.venn(
            {
                pgettext("diagram", "Red six"): lambda x, y: x == 6,
                pgettext("diagram", "White six"): lambda x, y: y == 6,
            }
        ),
        practice=[cells, either, named, missed, compare, move],
        ticket=[exit_named, exit_move, exit_why],
        plan=Plan(
            aim=_("Find the chance of “A or B” and of “not A”, with a grid and a Venn diagram."),
            common_core="HSS-CP.A.1, B.7",
            gcse="P6",
            talk=[
                (
                    _("Which card is easiest?"),
                    _("“7, of course.” Ask what else a roll of 6 and 1 names."),
                ),
                (
                    _("How many rolls show a six?"),
                    _("“Twelve.” Have them colour the cells and count."),
                ),
            ],
            warning=_(
                "Compare only the 6 with the 7: in 36 rolls the 6 wins that about 99% of the time. "
                "It is the most named of all twelve cards in only about 36% of such samples."
            ),
            support=_(
                "Colour the row, the column and the sums in three colours on the printed grid."
            ),
            stretch=_(
                "Put all twelve cards in order, easiest first. What changes with four-sided dice?"
            ),
            without_computers=_(
                "Pairs tally 36 rolls under the four headings. Draw the Venn diagram together."
            ),
        ),
    )
