"""The playtest report, part by part."""

from numbers import Real

from dozen.browser import usual_effort
from dozen.engine.record import MAX_SEED
from dozen.engine.rules import Rules
from dozen.errors import DozenError, quoted, whole_number
from dozen.locales import _
from dozen.pictures.markup import tag
from dozen.pictures.still import Display
from dozen.playtest import balance, heuristics, house_rules, pace, readings
from dozen.playtest.finding import Finding
from dozen.playtest.search import Search
from dozen.playtest.trials import Trials


class Playtest:
    """Bots' findings on the game as written. `effort` multiplies the numbers of games.

    It is 1 by default, and less in a browser.
    """

    def __init__(
        self, *, seconds_per_turn: float = 10, effort: float | None = None, seed: int = 1
    ) -> None:
        if effort is None:
            effort = usual_effort("Playtest(effort=1)")
        for name, value in (("seconds_per_turn", seconds_per_turn), ("effort", effort)):
            if not isinstance(value, Real) or not 0 < float(value) <= 1000:
                message = _("{name} must be a number above 0 and up to 1000, not {value}.")
                raise DozenError(message.format(name=name, value=quoted(value)))
        self._trials = Trials(seconds_per_turn, effort, whole_number(seed, "seed", 0, MAX_SEED - 1))
        self._search = Search(self._trials)

    def verdict(self) -> Display:
        parts = [self.first_seat, self.skill, self.locks_and_thefts, self.comebacks]
        parts += [self.length, self.phases, self.idle_turns, self.spoilers, self.cures]
        lines = [_("Only bots have played: they can time the game, but not tell if it is fun.")]
        lines += [part().headline for part in parts]
        return Display(tag("ol", [tag("li", line) for line in lines]), "\n".join(lines))

    def length(self) -> Finding:
        return pace.length(self._trials)

    def phases(self) -> Finding:
        return pace.phases(self._trials)

    def first_seat(self) -> Finding:
        return balance.first_seat(self._trials)

    def skill(self) -> Finding:
        return balance.skill(self._trials)

    def comebacks(self) -> Finding:
        return balance.comebacks(self._trials)

    def idle_turns(self) -> Finding:
        return pace.idle_turns(self._trials)

    def last_cards(self) -> Finding:
        return pace.last_cards(self._trials)

    def locks_and_thefts(self) -> Finding:
        return balance.locks_and_thefts(self._trials)

    def spoilers(self) -> Finding:
        return pace.spoilers(self._trials)

    def readings(self) -> Finding:
        return readings.readings(self._trials)

    def cures(self) -> Finding:
        return house_rules.best_house_rule(self._search)

    def rules_of_thumb(self) -> Finding:
        return heuristics.measure_heuristics(self._trials)

    def recommended(self, players: int = 2) -> Rules:
        """The house rule that the search recommends."""
        return self._search.best.rules(players)
