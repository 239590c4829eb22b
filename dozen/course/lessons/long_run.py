"""Lesson 4: relative frequency, and the long run."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

from dozen.chance import exact
from dozen.course import goals
from dozen.course.experiments import BotGames, long_match
from dozen.course.lesson import LessonContent, Plan, question
from dozen.course.lessons.moves import rare_or_two
from dozen.course.misconceptions import Idea
from dozen.course.questions import Choice, Number, Play, Question, Trap, Written, move_in_words
from dozen.locales import _, ngettext, pgettext
from dozen.pictures.words import percent
from dozen.strategy.careful import careful
from dozen.strategy.simulation import simulate


def _frequency(wins: int, games: int) -> Number:
    return Number(
        text=ngettext(
            "A bot wins {wins} game and loses {losses}. What is the relative frequency of its "
            "wins?",
            "A bot wins {wins} games and loses {losses}. What is the relative frequency of its "
            "wins?",
            wins,
        ).format(wins=wins, losses=games - wins),
        answer=Fraction(wins, games),
        traps=[
            Trap(
                Fraction(wins, games - wins),
                Idea.ODDS_FOR_CHANCE,
                _("Divide by all the games, not by the losses."),
            ),
            Trap(Fraction(games - wins, games), Idea.COMPLEMENT, _("That is for its losses.")),
        ],
        hint=_("How many games were there in all?"),
        solution=_("{wins} wins in {games} games.").format(wins=wins, games=games),
    )


@question("4.frequency", wins=[8, 6, 7, 9])
def frequency(wins: int) -> Question:
    return _frequency(wins, 20)


@question("4.trust", many=[500, 1000, 400])
def trust(many: int) -> Question:
    return Choice(
        text=_(
            "One test of a bot gives 4 wins in 5 games. Another gives {wins} wins in {many}. What "
            "is the best estimate of its chance to win?"
        ).format(wins=many * 3 // 5, many=many),
        options={"small": _("About 80%"), "large": _("About 60%"), "between": _("About 70%")},
        answer="large" if round(10 * (4 + many * 3 // 5) / (5 + many)) == 6 else "between",
        traps=[
            Trap("small", Idea.SMALL_SAMPLES, _("In 5 games, one lucky game turns 60% into 80%.")),
            Trap(
                "between",
                Idea.AVERAGED_SHARES,
                _("That lets 5 games count as much as {many}.").format(many=many),
            ),
        ],
        hint=_("Put all the games together."),
        solution=_("Together that is {wins} wins in {games} games, about 60%.").format(
            wins=4 + many * 3 // 5, games=5 + many
        ),
    )


@question("4.pool", first=[8, 9, 7])
def pool(first: int) -> Question:
    return Number(
        text=_(
            "One pair sees {first} wins in 10 games. Another sees 22 wins in 40. What is the "
            "relative frequency for all their games together?"
        ).format(first=first),
        answer=Fraction(first + 22, 50),
        traps=[
            Trap(
                (Fraction(first, 10) + Fraction(22, 40)) / 2,
                Idea.AVERAGED_SHARES,
                _("The second pair played more, so it must count more."),
            )
        ],
        hint=_("Add the wins. Add the games."),
        solution=_("{first} + 22 = {wins} wins, in 10 + 40 = 50 games.").format(
            first=first, wins=first + 22
        ),
    )


@question("4.expect", rolls=[900, 450, 180])
def expect(rolls: int) -> Question:
    return Number(
        text=_(
            "A roll names the 6 with chance {chance}. About how many of {rolls} rolls will name it?"
        ).format(chance=exact.card(6), rolls=rolls),
        unit="count",
        answer=rolls * exact.card(6),
        traps=[Trap(rolls // 2, Idea.FIFTY_FIFTY, _("That would be a chance of one half."))],
        hint=_("Find {chance} of {rolls}.").format(chance=exact.card(6), rolls=rolls),
        solution=_(
            "{rolls} ÷ 9 × 4 = {hits}. A real count will be near that, but seldom on it."
        ).format(rolls=rolls, hits=rolls * exact.card(6)),
    )


def _match_of(games: int) -> str:
    # Translators: the answer to "In which match?"
    match = ngettext("A match of {games} game", "A match of {games} games", games)
    return match.format(games=games)


@question("4.fluke", games=[10, 20])
def fluke(games: int) -> Question:
    wins = games * 7 // 10
    few, many = (exact.binomial_tail(Fraction(1, 2), n * games, n * wins) for n in (1, 10))
    return Choice(
        text=_(
            "Two bots are equally good. In which match is the first more likely to win at least "
            "70% of the games?"
        ),
        options={
            "few": _match_of(games),
            "many": _match_of(10 * games),
            "same": _("It is the same"),
        },
        answer="few" if few > many else "many",
        traps=[
            Trap(
                "same",
                Idea.SMALL_SAMPLES,
                _("Look at the pairs' results. Which strayed further: short runs or long?"),
            )
        ],
        hint=_("Luck evens out as the games go on."),
        solution=_(
            "By luck alone it happens in {short} of short matches, and {long} of long ones."
        ).format(short=percent(few), long=percent(many)),
    )


def _tested_move(x: int, y: int) -> Play:
    """Two moves, with a short test that happens to mislead and a long one that does not."""
    play = rare_or_two(x, y)
    good, poor = play.key, str(play.traps[0].response)

    def wins(move: str, games: int, seed: int) -> int:
        after = play.position.after(play.dice, move)
        results = simulate([careful] * 2, games, start=after, seed=seed, progress=False)
        return int((results.winners == goals.YOU).sum())

    seed = next(seed for seed in count() if wins(poor, 10, seed) > wins(good, 10, seed))
    story = _(
        "Bots tested two moves. In 10 games each, “{first}” won {first_short} and “{second}” won "
        "{second_short}. In 2,000 games each, they won {first_long:,} and {second_long:,}."
    ).format(
        first=move_in_words(poor),
        first_short=wins(poor, 10, seed),
        second=move_in_words(good),
        second_short=wins(good, 10, seed),
        first_long=wins(poor, 2000, seed),
        second_long=wins(good, 2000, seed),
    )
    trap = Trap(poor, Idea.SMALL_SAMPLES, _("Ten games can easily mislead. Trust the long test."))
    return replace(
        play, text=f"{story} {play.text}", traps=[trap], hint=_("Which test had more games?")
    )


@question("4.move", die=[5, 4])
def move(die: int) -> Question:
    return _tested_move(die, 6)


@question("4.exit.frequency")
def exit_frequency() -> Question:
    return _frequency(15, 50)


@question("4.exit.move")
def exit_move() -> Question:
    return _tested_move(4, 5)


@question("4.exit.why")
def exit_why() -> Question:
    return Written(
        text=_(
            "A player says: “My bot beat yours 4 games to 1, so it is better.” What would you say, "
            "and what would you do next?"
        ),
        scheme=[
            _("Says that so few games could be luck."),
            _("Proposes many more games (100 or more), and comparing the shares."),
        ],
        solution=_(
            "Equal bots often give such a score. Play hundreds of games, and compare the relative "
            "frequencies."
        ),
    )


def _explanation() -> list[str]:
    played = sum(long_match())
    chance = Fraction(round(100 * long_match()[0] / played), 100)
    behind = [
        percent(1 - exact.binomial_tail(chance, games, games // 2 + 1)) for games in (10, 100)
    ]
    return [
        _(
            "A relative frequency is the number of times that something happened, divided by the "
            "number of tries. It is our estimate of a chance that we cannot count."
        ),
        ngettext(
            "In {played:,} game the careful bot won about {share}. Even so, it fails to come out "
            "ahead in {short} of matches of 10 games. In matches of 100, that falls to {long}.",
            "In {played:,} games the careful bot won about {share}. Even so, it fails to come out "
            "ahead in {short} of matches of 10 games. In matches of 100, that falls to {long}.",
            played,
        ).format(played=played, share=percent(chance, 0), short=behind[0], long=behind[1]),
        _(
            "Short runs wobble, and long runs settle. The closer two players are, the more games "
            "it takes to tell them apart."
        ),
    ]


def build() -> LessonContent:
    return LessonContent(
        number=4,
        title=_("How many rolls are enough?"),
        prediction=Choice(
            text=_(
                "One of two bots is clearly better. Fifteen pairs each watch them play 10 games. "
                "Will the better bot come out ahead for every pair?"
            ),
            options={
                "every": _("Yes, for every pair"),
                "most": _("For most pairs, but probably not all"),
                "half": _("For about half"),
            },
            answer="most",
            solution=_("Ten games are so few that luck often hides the better player."),
        ),
        experiment=BotGames(
            instructions=_(
                "Let the bots play 10 quick games, and share your code at once. Then play 10 more, "
                "and more, and watch the bars settle. Share your new code when you pass 100."
            ),
            x_label=pgettext("who won", "Result"),
            y_label=_("Share of games (%)"),
            batches=((_("Play 10 games"), 10), (_("Play 100 games"), 100)),
            takes_real_dice=False,
        ),
        explanation=_explanation,
        practice=[frequency, trust, pool, expect, fluke, move],
        ticket=[exit_frequency, exit_move, exit_why],
        plan=Plan(
            aim=_(
                "Estimate a chance by relative frequency, and see why more trials give a better "
                "estimate."
            ),
            common_core="7.SP.C.6",
            gcse="P2, P5",
            talk=[
                (
                    _("Your ten games disagree with theirs. Who is right?"),
                    _("“We are.” Neither: pool them."),
                ),
                (
                    _("How many games are enough?"),
                    _("“Twenty.” Ask: enough to see how small a difference?"),
                ),
            ],
            warning=_(
                "Pool twice: after 10 games, and after 100. A pair's new code replaces its old "
                "one. If no pair's first ten games mislead, point to how far apart the pairs are."
            ),
            support=_(
                "Use 10, 20 and 100 games, so that the fractions turn easily into percentages."
            ),
            stretch=_("A bot wins 52% of its games. Would 100 games show it? Would 10,000?"),
            without_computers=_(
                "Let one die stand for a game: 1 to 4 is a win for the better player, but do not "
                "say so. Pairs call out their rolls and you announce the winners."
            ),
        ),
    )
