"""Findings on time: how long the game takes, and where the time goes."""

import numpy as np

from dozen.chance.estimates import Estimate, mean_of, percent_of, ratio_of
from dozen.engine.rules import AS_WRITTEN, Rules
from dozen.locales import _, figure
from dozen.pictures.tables import table
from dozen.playtest import styles
from dozen.playtest.finding import Finding, bar_chart
from dozen.playtest.search import PLAYERS
from dozen.playtest.trials import Trials
from dozen.strategy.bots import greedy
from dozen.strategy.careful import careful
from dozen.strategy.contest import UNFINISHED

PATIENCE = 2000  # turns


def length(trials: Trials) -> Finding:
    tables = [trials.census(Rules(players=players)) for players in PLAYERS]
    by_bot = {
        _("Careful players"): [census.turns for census in tables],
        _("Greedy players"): [
            trials.play([greedy] * p, Rules(players=p), 400).turns for p in PLAYERS
        ],
    }
    labels = list(map(str, PLAYERS))
    minutes = {
        name: dict(zip(labels, map(trials.minutes, turns), strict=True))
        for name, turns in by_bot.items()
    }
    rows = [
        [
            census.rules.players,
            figure(len(census.turns), ","),
            mean_of(census.turns).written(0),
            trials.minutes(census.turns).written(0),
            f"{np.quantile(census.turns, 0.9) * trials.seconds_per_turn / 60:.0f}",
        ]
        for census in tables
    ]
    two, three, four = (trials.minutes(census.turns).value for census in tables)
    headline = _(
        "It is long: about {two:.0f} minutes for two careful players, {three:.0f} for three and "
        "{four:.0f} for four, at {seconds:g} seconds a turn."
    ).format(two=two, three=three, four=four, seconds=trials.seconds_per_turn)
    headings = [
        _("Careful players"),
        _("Games"),
        _("Turns"),
        _("Minutes"),
        _("One game in ten lasts over"),
    ]
    chart = bar_chart(_("The length of a game"), _("Players"), _("Minutes"), minutes)
    return Finding(headline, _("A turn is one player's roll."), [chart, table(headings, rows)])


def phases(trials: Trials) -> Finding:
    names = [_("Emptying the centre"), _("Closing all but two"), _("The last two numbers")]
    parts: dict[str, dict[str, Estimate]] = {name: {} for name in names}
    for players in PLAYERS:
        census = trials.census(Rules(players=players))
        ends = [np.zeros_like(census.turns), census.opening, census.before_endgame, census.turns]
        for minutes, start, end in zip(parts.values(), ends, ends[1:], strict=False):
            minutes[str(players)] = trials.minutes(end - start)
    opening, middle, ending = (minutes["2"].value for minutes in parts.values())
    headline = _(
        "Most of that is waiting for rare numbers: with two players, {opening:.0f} minutes pass "
        "before anybody may close a card, and the last two numbers take {ending:.0f}."
    ).format(opening=opening, ending=ending)
    details = _("The leader's first ten numbers take only {middle:.0f}.").format(middle=middle)
    chart = bar_chart(_("Where the time goes"), _("Players"), _("Minutes"), parts)
    return Finding(headline, details, [chart])


def idle_turns(trials: Trials) -> Finding:
    tables = {str(players): trials.census(Rules(players=players)) for players in PLAYERS}
    forced = {p: ratio_of(100 * census.forced, census.turns) for p, census in tables.items()}
    dead = {p: ratio_of(100 * census.dead, census.turns) for p, census in tables.items()}
    headline = _(
        "With two players, {forced:.0f}% of turns offer no choice, and {dead:.0f}% change nothing."
    ).format(forced=forced["2"].value, dead=dead["2"].value)
    groups = {_("One legal move"): forced, _("Nothing changes"): dead}
    chart = bar_chart(
        _("Turns with nothing to decide"), _("Players"), _("Share of turns (%)"), groups
    )
    return Finding(
        headline, _("With more players there is more to steal, so fewer turns are dead."), [chart]
    )


def last_cards(trials: Trials) -> Finding:
    last = trials.census(AS_WRITTEN).last_number
    shares = {str(number): percent_of(last == number) for number in AS_WRITTEN.numbers}
    headline = _("The winner's last card is the 11 or the 12 in {share} of games.").format(
        share=percent_of(last >= 11).written(0, "%")
    )
    details = _("Those games end as a wait for one roll in 18, or in 36.")
    groups = {_("Two players"): shares}
    chart = bar_chart(_("The card that ends the game"), _("Card"), _("Share of games (%)"), groups)
    return Finding(headline, details, [chart])


def spoilers(trials: Trials) -> Finding:
    tables = {
        _("2 careful"): [careful, careful],
        _("Careful, spoiler"): [careful, styles.spoiler],
        _("3 careful"): [careful] * 3,
        _("2 careful, spoiler"): [careful, careful, styles.spoiler],
        _("3 thieves"): [styles.thief] * 3,
    }
    results = {
        name: trials.play(bots, Rules(players=len(bots)), 400, PATIENCE)
        for name, bots in tables.items()
    }
    minutes = {name: trials.minutes(result.turns) for name, result in results.items()}
    cut_off = {name: percent_of(result.winners == UNFINISHED) for name, result in results.items()}
    plain, spoilt, _three, _three_spoilt, thieves = results
    headline = _(
        "A spoiler makes a game for two {longer:.0%} longer, and three "
        "players who would rather steal than take may never empty the centre."
    ).format(longer=minutes[spoilt].value / minutes[plain].value - 1)
    details = _(
        "After {turns:,} turns, {spoilt} of the spoiler's games for two were still going, and "
        "{thieves} of the thieves'. Those count here as {turns:,} turns."
    ).format(
        turns=PATIENCE,
        spoilt=cut_off[spoilt].written(1, "%"),
        thieves=cut_off[thieves].written(0, "%"),
    )
    chart = bar_chart(
        _("Dragging the game out"), _("At the table"), _("Minutes"), {_("Minutes"): minutes}
    )
    return Finding(headline, details, [chart])
