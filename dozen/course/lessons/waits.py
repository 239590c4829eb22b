"""Lesson 6: waiting times and expectation."""

from fractions import Fraction

from dozen.chance import exact, waiting
from dozen.course import goals
from dozen.course.experiments import Waits
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import rare_or_two
from dozen.course.misconceptions import Idea
from dozen.course.questions import Choice, Number, Question, Trap, Written
from dozen.locales import _, ngettext
from dozen.pictures.words import percent


def _mean(card: int) -> Number:
    wait = waiting.wait(card)
    return Number(
        text=_(
            "A roll names the {card} with chance {chance}. What is the mean number of rolls until "
            "it is named?"
        ).format(card=card, chance=exact.card(card)),
        unit="amount",
        answer=wait.mean,
        traps=[
            Trap(
                wait.median,
                Idea.MEAN_FOR_MEDIAN,
                _("That is the median. A few long waits pull the mean above it."),
            )
        ],
        hint=_("In a long run, one roll in how many names it?"),
        solution=ngettext(
            "The mean wait is 1 divided by the chance: {mean} roll.",
            "The mean wait is 1 divided by the chance: {mean} rolls.",
            int(wait.mean),
        ).format(mean=wait.mean),
    )


@question("6.due", misses=[30, 50, 100])
def due(misses: int) -> Question:
    wait = waiting.wait(12)
    chance = wait.exactly(misses + 1) / (1 - wait.within(misses))
    return Choice(
        text=ngettext(
            "{misses} roll has gone by without a 12. What is the chance of a 12 on the next roll?",
            "{misses} rolls have gone by without a 12. What is the chance of a 12 on the next "
            "roll?",
            misses,
        ).format(misses=misses),
        options={
            "more": _("More than 1/36"),
            "same": _("Exactly 1/36"),
            "less": _("Less than 1/36"),
        },
        answer="same" if chance == exact.card(12) else "more",
        traps=[
            Trap("more", Idea.GAMBLER, _("How would the dice know what they showed before?")),
            Trap("less", Idea.WOBBLE_IS_BIAS, _("Fair dice have long dry spells too.")),
        ],
        hint=_("Has anything changed about the 36 outcomes?"),
        solution=_("There are still 36 equally likely outcomes, and one of them is a double six."),
    )


@question("6.mean", card=[10, 9, 11])
def mean(card: int) -> Question:
    return _mean(card)


@question("6.within", rolls=[3, 2, 4])
def within(rolls: int) -> Question:
    return Number(
        text=ngettext(
            "What is the chance of at least one sum of 7 in {rolls} roll?",
            "What is the chance of at least one sum of 7 in {rolls} rolls?",
            rolls,
        ).format(rolls=rolls),
        answer=waiting.wait(7).within(rolls),
        traps=[
            Trap(
                Fraction(rolls, 6),
                Idea.CHANCES_ADD,
                _("If chances added, seven rolls would be more than certain."),
            ),
            Trap(Fraction(5, 6) ** rolls, Idea.COMPLEMENT, _("That is the chance of no 7 at all.")),
        ],
        hint=_("First find the chance that every roll misses."),
        solution=_("All {rolls} miss with the chance {product}. Take that from 1.").format(
            rolls=rolls, product=_(" × ").join(["5/6"] * rolls)
        ),
    )


@question("6.median", card=[12, 11, 10])
def median(card: int) -> Question:
    wait = waiting.wait(card)
    share = wait.within(int(wait.mean))
    return Choice(
        text=ngettext(
            "The mean wait for the {card} is {mean} roll. How many waits are over by roll {mean}?",
            "The mean wait for the {card} is {mean} rolls. How many waits are over by roll {mean}?",
            int(wait.mean),
        ).format(card=card, mean=wait.mean),
        options={
            "fewer": _("Fewer than half"),
            "half": _("Half"),
            "more": _("More than half, but not all"),
            "all": _("All"),
        },
        answer="more" if share > 0.5 else "fewer",
        traps=[
            Trap(
                "half",
                Idea.MEAN_FOR_MEDIAN,
                _("Half are over by the median. Is the mean the same?"),
            ),
            Trap("all", Idea.CHANCES_ADD, _("Look at the class's longest wait.")),
        ],
        hint=_("The chart has a long tail to the right."),
        solution=_(
            "{share} are. Half are over by roll {median}; the long tail pulls the mean up."
        ).format(share=percent(share, 0), median=wait.median),
    )


@question("6.race", card=[12, 11, 10])
def race(card: int) -> Question:
    chance, position = exact.card(card), goals.endgame([card], str(card), str(card))
    return Number(
        text=_(
            "You and your rival each need only the {card}, and you roll first. What is your chance "
            "to win?"
        ).format(card=card),
        position=position,
        answer=1 / (2 - chance),
        traps=[
            Trap(Fraction(1, 2), Idea.FIFTY_FIFTY, _("Close, but you get the first try.")),
            Trap(
                chance, Idea.CONDITION_IGNORED, _("That is only your first roll. The race goes on.")
            ),
        ],
        hint=_("Call it w. If you miss, your rival is in your place, with the chance w."),
        solution=_("w = {chance} + {miss} × (1 − w), so w = {answer}.").format(
            chance=chance, miss=1 - chance, answer=1 / (2 - chance)
        ),
    )


@question("6.move", misses=[100, 120, 150])
def move(misses: int) -> Question:
    story = ngettext(
        "This is the only double six in {misses} roll. Your partner says that the dice owe you "
        "more.",
        "This is the only double six in {misses} rolls. Your partner says that the dice owe you "
        "more.",
        misses,
    ).format(misses=misses)
    return rare_or_two(6, 6, story, Idea.GAMBLER)


@question("6.exit.mean")
def exit_mean() -> Question:
    return _mean(7)


@question("6.exit.move")
def exit_move() -> Question:
    story = _("You have had few 10s, so your partner says that more are due.")
    return rare_or_two(5, 5, story, Idea.GAMBLER)


@question("6.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “The mean wait for a 12 is 36 rolls. I have had 30 misses, so I expect "
            "it in 6 more.” What is wrong?"
        ),
        scheme=[
            _("Says that rolls are independent: the dice do not remember."),
            _("Says that the mean further wait is still 36."),
        ],
        solution=_(
            "Past misses change nothing. From now, the mean wait is 36 rolls, as it always is."
        ),
    )


def _explanation() -> list[str]:
    wait = waiting.wait(12)
    return [
        _(
            "The length of a wait is a random variable. It is 1 with the chance 1/36. To be 2 it "
            "needs a miss and then a hit, 35/36 × 1/36. Each length is a little less likely than "
            "the one before."
        ),
        ngettext(
            "In a long run one roll in 36 is a double six, so the expected wait, its mean, is "
            "{mean} roll. But the median is only {median}: a few very long waits pull the mean up.",
            "In a long run one roll in 36 is a double six, so the expected wait, its mean, is "
            "{mean} rolls. But the median is only {median}: a few very long waits pull the mean "
            "up.",
            int(wait.mean),
        ).format(mean=wait.mean, median=wait.median),
        _(
            "After 20 misses, the dice are just as they were at the start. So the mean wait from "
            "then on is still {mean}. A number is never due."
        ).format(mean=wait.mean),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=6,
        title=_("Is the 12 due?"),
        prediction=Choice(
            text=_(
                "One roll in 36 is a double six. You have missed it 20 times running. On average, "
                "how many more rolls will it take?"
            ),
            options={
                "fewer": _("About 16 more"),
                "same": _("About 36 more"),
                "more": _("About 56 more"),
            },
            answer="same",
            solution=_("Dice have no memory, so the wait starts afresh with every roll."),
        ),
        experiment=Waits(
            instructions=_(
                "Wait for a double six. Roll real dice for three minutes, typing each roll. Then "
                "finish that wait with virtual dice, and add more until you have 15 waits."
            ),
            x_label=_("Rolls until a double six"),
            y_label=_("Share of waits (%)"),
            batches=((_("Finish one wait"), 1), (_("Finish five waits"), 5)),
        ),
        explanation=_explanation,
        practice=[due, mean, within, median, race, move],
        ticket=[exit_mean, exit_move, exit_why],
        plan=Plan(
            aim=_(
                "Treat a wait as a random variable; find its mean and median; reject the gambler's "
                "fallacy."
            ),
            common_core="HSS-MD.A.1–4 (+)",
            gcse="–",
            talk=[
                (
                    _("Who has waited longest? Are you closer now?"),
                    _("“It must come soon.” Show the pooled rolls still to go."),
                ),
                (_("Which single length is likeliest?"), _("“36.” It is 1.")),
            ],
            warning=_(
                "The slowest of 15 pairs needs about 118 rolls for one 12, so stop the real dice "
                "after three minutes. Never drop an unfinished wait. The mean of 15 waits can lie "
                "anywhere from about 22 to 52, so pool hundreds. These codes are long: have pairs "
                "paste them into a chat."
            ),
            support=_("Work first with the 7, whose waits are short enough to list."),
            stretch=_("What is the mean wait until the 12 has been named twice?"),
            without_computers=_(
                "Wait for a sum of 7 instead (mean 6, median 4), so that each pair finishes "
                "several waits."
            ),
        ),
    )
