"""The search for one house rule that suits two, three and four players."""

from dataclasses import dataclass
from functools import cached_property

from dozen.chance.estimates import Estimate
from dozen.engine.rules import Rules
from dozen.playtest import styles
from dozen.playtest.trials import Trials
from dozen.strategy.bots import random
from dozen.strategy.careful import careful
from dozen.strategy.pile_bot import PileBot

PLAYERS = (2, 3, 4)
GOALS = range(7, 13)
#: Cards for each player that may be left in the centre when closing starts. None is any time.
LEFTOVERS = (0, 1, 2, 3, None)
MINUTES = (15, 20)
#: The most by which the first seat's wins may differ from its share, in percentage points.
FAIR_WITHIN = 5
SCREENING_GAMES, TESTING_GAMES = 300, 5000
_FINALISTS = 3


@dataclass(frozen=True)
class HouseRule:
    leftover_each: int | None
    goal: int

    def rules(self, players: int) -> Rules:
        if self.leftover_each is None:
            return Rules(players=players, goal=self.goal, close_early=True)
        return Rules(players=players, goal=self.goal, leftover=self.leftover_each * players)


@dataclass(frozen=True)
class Assessment:
    """One rule at one table. The last four are the last seat's wins against careful players."""

    players: int
    minutes: Estimate
    first_seat: Estimate
    careful: Estimate
    aimless: Estimate
    honest: Estimate
    lockless: Estimate

    @property
    def passed(self) -> dict[str, bool]:
        return {
            "length": MINUTES[0] <= self.minutes.value <= MINUTES[1],
            "fairness": abs(self.first_seat.value - 100 / self.players) <= FAIR_WITHIN,
            "skill": self.aimless.high < self.careful.low / 2,
            "thefts": self.honest.high < self.careful.low,
            "locks": self.lockless.high < self.careful.low,
        }


class Search:
    """Every rule is timed with two players, the promising ones with more, and the best in full."""

    def __init__(self, trials: Trials) -> None:
        self._trials = trials

    def minutes(self, house_rule: HouseRule, players: int) -> Estimate:
        results = self._trials.play([careful] * players, house_rule.rules(players), SCREENING_GAMES)
        return self._trials.minutes(results.turns)

    def _miss(self, house_rule: HouseRule, players: int) -> float:
        minutes = self.minutes(house_rule, players).value
        return max(MINUTES[0] - minutes, minutes - MINUTES[1], 0)

    @cached_property
    def shortlist(self) -> list[HouseRule]:
        """The house rules that suit two players, the nearest to suiting every table first."""
        house_rules = [HouseRule(leftover, goal) for leftover in LEFTOVERS for goal in GOALS]
        least = min(self._miss(house_rule, 2) for house_rule in house_rules)
        suitable = [house_rule for house_rule in house_rules if self._miss(house_rule, 2) == least]
        return sorted(
            suitable, key=lambda house_rule: sum(self._miss(house_rule, p) for p in PLAYERS)
        )

    @cached_property
    def finalists(self) -> dict[HouseRule, list[Assessment]]:
        """The first few of the shortlist, checked in turn until one passes everything."""
        checked = {}
        for house_rule in self.shortlist[:_FINALISTS]:
            checked[house_rule] = [self._check(house_rule.rules(players)) for players in PLAYERS]
            if all(all(assessment.passed.values()) for assessment in checked[house_rule]):
                break
        return checked

    @cached_property
    def best(self) -> HouseRule:
        """The finalist that passes the most checks."""

        def passes(house_rule: HouseRule) -> int:
            return sum(sum(assessment.passed.values()) for assessment in self.finalists[house_rule])

        return max(self.finalists, key=passes)

    def _check(self, rules: Rules) -> Assessment:
        others = [careful] * (rules.players - 1)

        def last_seat(bot: PileBot) -> Estimate:
            return self._trials.play([*others, bot], rules, TESTING_GAMES).wins(len(others))

        alike = self._trials.play([*others, careful], rules, TESTING_GAMES)
        handicapped = map(last_seat, (careful, random, styles.honest, styles.lockless))
        return Assessment(
            rules.players, self._trials.minutes(alike.turns), alike.wins(0), *handicapped
        )
