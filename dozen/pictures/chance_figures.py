"""Chances to win as words, tables and charts."""

from collections.abc import Iterable, Mapping, Sequence

from dozen.browser import usual_effort
from dozen.engine.move import Move
from dozen.engine.position import Position, as_position
from dozen.engine.refusals import refusal
from dozen.engine.rules import AS_WRITTEN, QUICK
from dozen.locales import _, figure
from dozen.pictures.chart import Chart, Series, estimated
from dozen.pictures.still import Display
from dozen.pictures.tables import table
from dozen.pictures.words import percent, seat_names, tell_commands
from dozen.strategy import expert
from dozen.strategy.judging import Judgement
from dozen.strategy.review import Account
from dozen.strategy.solver import solve


def tell_chance(judgement: Judgement, decimals: int = 1) -> str:
    """An estimate always carries its ≈."""
    text = percent(judgement.chance, decimals)
    return text if judgement.is_exact else f"≈ {text}"


def tell_source(judgement: Judgement) -> str:
    return _("exact, with best play") if judgement.is_exact else _("the expert's estimate")


def ranking_table(ranking: Mapping[Move, Judgement], names: Sequence[str]) -> Display:
    best, worst = max(ranking.values()), min(ranking.values())
    rows = [
        [
            tell_commands(move.actions, names),
            tell_chance(judged),
            figure(100 * (best.chance - judged.chance), "z.1f"),
        ]
        for move, judged in ranking.items()
    ]
    heading = _("Chance to win: {source}").format(source=tell_source(worst))
    return table([_("Move"), heading, _("Points lost")], rows)


def best_moves(position: Position | str, roll: Iterable[int]) -> Display:
    """The solver's value of every move."""
    position = as_position(position)
    if position.winner is not None:
        raise refusal("game_over")
    ranking = {
        move: Judgement(chance, True) for move, chance in solve(position).moves(roll).items()
    }
    return ranking_table(ranking, seat_names((), 2))


def review_chart(account: Account, name: str) -> Chart:
    chances = {
        turn: 100 * min(max(account.start + dice + choices, 0), 1)  # the sums' rounding aside
        for turn, (dice, choices) in account.running_totals().items()
    }
    title = _("How it went for {name}").format(name=name)
    series = [Series(_("Chance to win"), "line", chances)]
    return Chart(title, _("Turn"), _("Chance (%)"), series, y_range=(0, 100))


def causes_chart(account: Account, name: str) -> Chart:
    """These are sums of changes, and no chances: either can pass 100 if the other falls."""
    totals = account.running_totals().items()
    dice = {turn: 100 * total for turn, (total, _choices) in totals}
    choices = {turn: 100 * total for turn, (_dice, total) in totals}
    series = [
        Series(_("By the dice"), "line", dice, "orange"),
        Series(_("By both players' choices"), "line", choices, "green"),
    ]
    title = _("Points that {name} gained and lost").format(name=name)
    return Chart(title, _("Turn"), _("Points so far"), series)


def calibration_chart(games: int | None = None, seed: int = 1) -> Chart:
    """How often the expert's forecasts came true, in games against itself."""
    if games is None:
        games = round(1000 * usual_effort("calibration_chart(games=1000)"))
    written, quick = (expert.calibration(rules, games, seed) for rules in (AS_WRITTEN, QUICK))
    series = [
        Series(_("A perfect forecast"), "band", {0: 0.0, 100: 100.0}, "grey"),
        estimated(_("As written"), "marks", written, "blue"),
        estimated(_("Quick (house rules)"), "marks", quick, "orange"),
    ]
    return Chart(_("Does 70% come true 70% of the time?"), _("Forecast (%)"), _("Won (%)"), series)
