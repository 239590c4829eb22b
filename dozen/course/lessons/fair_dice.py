"""Lesson 8: testing a model against data."""

from fractions import Fraction
from functools import cache

from dozen.chance import exact
from dozen.chance.fairness import fairness
from dozen.course.experiments import Faces
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import guard
from dozen.course.misconceptions import Idea
from dozen.course.questions import Choice, Number, Question, Trap, Written
from dozen.engine.rules import QUICK
from dozen.locales import _, ngettext
from dozen.pictures.words import percent
from dozen.strategy.careful import careful
from dozen.strategy.simulation import simulate


@cache
def _first_seat_wins(games: int) -> int:
    return int((simulate([careful] * 2, games, QUICK, progress=False).winners == 0).sum())


def _expected(rolls: int) -> Number:
    return Number(
        text=ngettext(
            "You roll one fair die {rolls} time. What is the expected number of sixes?",
            "You roll one fair die {rolls} times. What is the expected number of sixes?",
            rolls,
        ).format(rolls=rolls),
        unit="count",
        answer=rolls * exact.chance(lambda x, y: x == 6),
        traps=[Trap(rolls // 2, Idea.FIFTY_FIFTY, _("A six is one face of six, not one of two."))],
        hint=_("The model gives each face the same share."),
        solution=_("{rolls} ÷ 6 = {sixes}.").format(rolls=rolls, sixes=rolls // 6),
    )


@question("8.expected", rolls=[120, 300, 90])
def expected(rolls: int) -> Question:
    return _expected(rolls)


@question("8.wobble", times=[1, 50, 2, 100])
def wobble(times: int) -> Question:
    counts = [times * count for count in (8, 12, 9, 7, 11, 13)]
    p_value = fairness(counts).p_value
    is_biased = p_value < 0.05
    traps = [Trap("proved", Idea.PASSING_IS_PROOF, _("No test can ever prove that."))]
    if is_biased:
        traps.append(
            Trap("none", Idea.DATA_IGNORED, _("With so many rolls, gaps like these are very rare."))
        )
    else:
        traps.append(
            Trap("biased", Idea.WOBBLE_IS_BIAS, _("Fair dice wobble this much most of the time."))
        )
    return Choice(
        text=_(
            "A die's six faces come up {counts} times. Fair dice stray at least this far in "
            "{share} of tries. What should you conclude?"
        ).format(counts=", ".join(map(str, counts)), share=percent(p_value, 0)),
        options={
            "biased": _("There is evidence of bias"),
            "none": _("There is no evidence of bias"),
            "proved": _("The die is proved fair"),
        },
        answer="biased" if is_biased else "none",
        traps=traps,
        hint=_("We call it evidence when fair dice would stray so far in under 5% of tries."),
        solution=_("That share is under 5%.") if is_biased else _("That share is well over 5%."),
    )


@question("8.alarms", pairs=[15, 10, 20])
def alarms(pairs: int) -> Question:
    return Number(
        text=ngettext(
            "A test wrongly accuses a fair die 5% of the time. {pairs} pair tests a fair die. What "
            "is the chance that at least one is accused?",
            "A test wrongly accuses a fair die 5% of the time. {pairs} pairs each test a fair die. "
            "What is the chance that at least one is accused?",
            pairs,
        ).format(pairs=pairs),
        answer=exact.binomial_tail(Fraction(1, 20), pairs, 1),
        traps=[
            Trap(
                Fraction(1, 20),
                Idea.WOBBLE_IS_BIAS,
                _("That is for one pair. Each pair is another chance of a false alarm."),
            ),
            Trap(
                Fraction(pairs, 20),
                Idea.CHANCES_ADD,
                _("Adding counts twice the days on which two pairs are unlucky."),
            ),
        ],
        hint=_("Find the chance that nobody is accused. Use a calculator."),
        solution=_(
            "Nobody is accused with the chance 0.95 to the power {pairs}. Take that from 1."
        ).format(pairs=pairs),
    )


@question("8.seat", games=[10_000, 100])
def seat(games: int) -> Question:
    wins, reach = _first_seat_wins(games), round(games**0.5)
    is_clear = abs(wins - games // 2) > reach
    if is_clear:
        trap = Trap("none", Idea.DATA_IGNORED, _("The edge is small, but far outside that range."))
        solution = _("{wins:,} lies outside the range. It takes many games to see a small edge.")
    else:
        trap = Trap("edge", Idea.WOBBLE_IS_BIAS, _("A fair game seldom gives exactly half."))
        solution = _("{wins:,} lies inside the range. It takes many games to see a small edge.")
    return Choice(
        text=ngettext(
            "Two equal bots play {games:,} quick game, and the first seat wins {wins:,}. In a fair "
            "game, about 19 such tests in 20 give {low:,} to {high:,}. What does this test show?",
            "Two equal bots play {games:,} quick games, and the first seat wins {wins:,}. In a "
            "fair game, about 19 such tests in 20 give {low:,} to {high:,}. What does this test "
            "show?",
            games,
        ).format(games=games, wins=wins, low=games // 2 - reach, high=games // 2 + reach),
        options={
            "edge": _("Evidence that the seat matters"),
            "none": _("No evidence that the seat matters"),
        },
        answer="edge" if is_clear else "none",
        traps=[trap],
        hint=_("Is the result inside the range?"),
        solution=solution.format(wins=wins),
    )


@question("8.mend", edge=[54, 56, 60])
def mend(edge: int) -> Question:
    first = Fraction(edge, 100)
    return Number(
        text=_(
            "Say that whoever starts wins {edge}% of games. You mend the rules: a fair coin picks "
            "who starts. What is your chance to win now?"
        ).format(edge=edge),
        answer=(first + (1 - first)) / 2,
        traps=[
            Trap(
                first, Idea.CONDITION_IGNORED, _("That is if you start. Half the time you do not.")
            )
        ],
        hint=_("Draw a tree: the coin first, then the game."),
        solution=_("Half of {edge}% plus half of {rest}%.").format(edge=edge, rest=100 - edge),
    )


@question("8.move", low=[1, 2])
def move(low: int) -> Question:
    counts = [20 if face == low else 196 for face in range(1, 7)]
    story = _(
        "In 1,000 test throws, these dice showed a {low} only 20 times, and the other faces about "
        "equally."
    ).format(low=low)
    reply = _("That would be right for fair dice. But these hardly ever show a {low}.").format(
        low=low
    )
    return guard(low, 6, story, Idea.DATA_IGNORED, reply, counts)


@question("8.exit.expected")
def exit_expected() -> Question:
    return _expected(240)


@question("8.exit.move")
def exit_move() -> Question:
    story = _("These are ordinary dice. In five test rolls they never showed a 3.")
    return guard(
        3, 5, story, Idea.WOBBLE_IS_BIAS, _("Fair dice often do that. Five rolls are no evidence.")
    )


@question("8.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A pair rolls a die 30 times, gets eight sixes instead of five, and calls it unfair. "
            "What would you tell them?"
        ),
        scheme=[
            _("Says that fair dice often stray that far in so few rolls."),
            _("Proposes a fresh, much larger test, or comparing with simulated fair dice."),
        ],
        solution=_(
            "A fair die gives eight or more sixes in {share} of such tests. Roll a fresh few "
            "hundred."
        ).format(share=percent(exact.binomial_tail(Fraction(1, 6), 30, 8), 0)),
    )


def _explanation() -> list[str]:
    return [
        _(
            "“The die is fair” is a model. To test it, measure how far the counts lie from what "
            "the model expects. Then ask how often fair dice would stray at least that far. That "
            "share is the p-value."
        ),
        _(
            "Under 5%, we call it evidence of bias. But fair dice do that one time in 20, so in a "
            "class somebody will often raise a false alarm. And passing the test proves nothing: a "
            "small bias can hide."
        ),
        _(
            "A game can be tested in the same way. In 10,000 quick games between equal bots, the "
            "first seat won {wins:,}. A fair game would hardly ever stray so far from 5,000. The "
            "edge is small but real, and a rule can mend it."
        ).format(wins=_first_seat_wins(10_000)),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=8,
        title=_("Are our dice fair, and is the game?"),
        prediction=Choice(
            text=_(
                "A perfectly fair die is rolled 60 times. How big will the gap be between its "
                "commonest face and its rarest?"
            ),
            options={"none": _("0 or 1"), "small": _("About 3"), "large": _("About 8")},
            answer="large",
            solution=_("Fair dice wobble far more than most people expect."),
        ),
        experiment=Faces(
            instructions=_(
                "Roll your two real dice 30 times, and type each roll: that is 60 faces. Use "
                "virtual dice only if you have no real ones, since they can tell you nothing about "
                "yours."
            ),
            x_label=_("Face"),
            y_label=_("Share of faces (%)"),
            batches=((_("Roll once"), 1), (_("Roll 30 times"), 30)),
        ),
        explanation=_explanation,
        practice=[expected, wobble, alarms, seat, mend, move],
        ticket=[exit_expected, exit_move, exit_why],
        plan=Plan(
            aim=_("Test a model against data, read a p-value with care, and mend an unfair rule."),
            common_core="HSS-IC.A.2, HSS-MD.B.6 (+)",
            gcse="–",
            talk=[
                (
                    _("Whose dice look unfair?"),
                    _("Most hands go up. Show how often fair dice stray that far."),
                ),
                (
                    _("So the others are fair?"),
                    _("“Yes.” Ask whether 60 faces would reveal a tiny bias."),
                ),
            ],
            warning=_(
                "If 15 pairs test fair dice at the 5% level, at least one cries “unfair” 54% of "
                "the time. Have that pair test again with fresh rolls. Pooling different dice can "
                "hide one bad die."
            ),
            support=_(
                "Compare a pair's chart with several made by virtual dice, before any p-value."
            ),
            stretch=_(
                "Invent another rule to remove the first seat's edge. How would you test it?"
            ),
            without_computers=_(
                "Pairs tally 60 faces and find the gap between their commonest and rarest. Plot "
                "the class's gaps: fair dice give about 8, and seldom over 14."
            ),
        ),
    )
