"""Heuristics for play, each measured as one bot against its twin who lacks the habit."""

from dozen.engine.cards import Pile
from dozen.engine.rules import Rules
from dozen.locales import _
from dozen.playtest import styles
from dozen.playtest.balance import both_games
from dozen.playtest.finding import Finding, bar_chart
from dozen.playtest.trials import Trials
from dozen.strategy.bots import from_table, greedy
from dozen.strategy.careful import careful, worth
from dozen.strategy.pile_bot import PileBot


def _spares_left_open(pile: Pile, seat: int, rules: Rules) -> float:
    mine = pile.hands[seat]
    return worth(pile, seat, rules) - styles.TABOO * mine.locked * (sum(mine) > 1)


def _high_cards(value: float) -> list[float]:
    return [value] * 6 + [5 * value] * 6


_STEALS = from_table(open=2, locked=1, closed=3, spite=0.1, name="steals")
_SUMS = from_table(open=_high_cards(2), locked=_high_cards(1), closed=_high_cards(3), name="sums")
_NO_SPARE_LOCKS = PileBot("no_spare_locks", _spares_left_open, finishes=True)


def measure_heuristics(trials: Trials) -> Finding:
    habits = {
        _("Steal, not take"): (_STEALS, greedy),
        _("Sum for 7 to 12"): (_SUMS, greedy),
        _("Lock your spare"): (careful, _NO_SPARE_LOCKS),
        _("Leave yours open"): (careful, styles.timid),
    }
    wins = {
        name: {label: trials.duel(*pair, rules, 6000) for label, pair in habits.items()}
        for name, rules in both_games().items()
    }
    written, quick = ([share.value - 50 for share in shares.values()] for shares in wins.values())
    gains = [
        _("{habit}: {written:+.0f} and {quick:+.0f}.").format(habit=habit, written=a, quick=b)
        for habit, a, b in zip(habits, written, quick, strict=True)
    ]
    headline = _("Points of winning chance gained, as written and in the quick game.")
    chart = bar_chart(
        _("With the habit, against a twin without it"), _("Habit"), _("Games won (%)"), wins
    )
    return Finding(headline, " ".join(gains), [chart])
