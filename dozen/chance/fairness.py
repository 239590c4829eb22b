"""Pearson's χ² test of dice, with a verdict in plain words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from dozen.chance import chi_squared
from dozen.chance.observed import Rolls
from dozen.errors import DozenError, quoted
from dozen.locales import _, ngettext

Floats = NDArray[np.float64]

SIGNIFICANCE, STRONG_SIGNIFICANCE = 0.05, 0.001
POWER = 0.8
SIMULATIONS = 100_000
MAX_COUNT = 10**15
_FACES, _SUMS = 6, 11
_SMALL_EXPECTATION = 5


@dataclass(frozen=True, repr=False)
class Fairness:
    observed: tuple[int, ...]
    expected: tuple[float, ...]
    statistic: float
    p_value: float
    #: "chi-squared", or "monte-carlo" where an expected count is under 5.
    method: str
    #: How often a die must show one face for this test to notice it four times in five.
    #: None if even a die that shows nothing else could be missed.
    detectable: float | None

    @property
    def outcomes(self) -> range:
        """The faces or the sums that were counted."""
        return range(1, 7) if len(self.observed) == _FACES else range(2, 13)

    @property
    def verdict(self) -> str:
        return f"{self._evidence()} {self._blind_spot()}"

    def _evidence(self) -> str:
        if self.p_value < STRONG_SIGNIFICANCE:
            return _(
                "Strong evidence of bias: fair dice stray this far less than once in 1,000 tries."
            )
        if self.p_value < SIGNIFICANCE:
            text = _(
                "Some evidence of bias: fair dice stray this far in only about {share:.1%} of "
                "tries. Roll a fresh batch before you blame the dice."
            )
        else:
            text = _(
                "No evidence of bias: fair dice stray at least this far in about {share:.0%} of "
                "tries. That does not show that these dice are fair."
            )
        return text.format(share=self.p_value)

    def _blind_spot(self) -> str:
        rolls = sum(self.observed)
        if self.detectable is None:
            return _("So few rolls could miss even a die that always shows the same face.")
        text = ngettext(
            "With {rolls:,} roll, a face that comes up about {biased:.1%} of the time instead of "
            "{fair:.1%} would be missed one time in five, and a smaller bias more often.",
            "With {rolls:,} rolls, a face that comes up about {biased:.1%} of the time instead of "
            "{fair:.1%} would be missed one time in five, and a smaller bias more often.",
            rolls,
        )
        return text.format(rolls=rolls, biased=self.detectable, fair=1 / _FACES)

    @property
    def figures(self) -> str:
        how = _(" (by simulation)") if self.method == "monte-carlo" else ""
        text = _("χ² = {statistic:.2f}, p {sign} {p:.3f}").format(
            statistic=self.statistic,
            sign="<" if self.p_value < STRONG_SIGNIFICANCE else "=",
            p=max(self.p_value, STRONG_SIGNIFICANCE),
        )
        return text + how

    def __repr__(self) -> str:
        return f"{self.figures}\n{self._evidence()}\n{self._blind_spot()}"


def fairness(counts: Iterable[int] | Rolls) -> Fairness:
    """Test six counts of the faces 1 to 6, or eleven of the sums 2 to 12, against fair dice."""
    observed = _checked_counts(counts)
    rolls, kinds = sum(observed), len(observed)
    fair = _fair_chances(kinds)
    if _is_small(rolls, fair):
        method = "monte-carlo"
        critical = float(np.quantile(_by_chance(rolls, kinds), 1 - SIGNIFICANCE))
    else:
        method = "chi-squared"
        critical = chi_squared.critical_value(SIGNIFICANCE, kinds - 1)
    expected = rolls * fair
    statistic = float(_statistic(np.array(observed, float), expected))
    detectable = _detectable(rolls, fair, critical)
    return Fairness(
        observed, tuple(expected.tolist()), statistic, p_value(observed), method, detectable
    )


def p_value(observed: Sequence[int]) -> float:
    """How often fair dice stray this far. Alone, it costs far less than the whole verdict."""
    rolls, kinds = sum(observed), len(observed)
    fair = _fair_chances(kinds)
    statistic = float(_statistic(np.array(observed, float), rolls * fair))
    if not _is_small(rolls, fair):
        return chi_squared.tail(statistic, kinds - 1)
    # Counting the observed sample among the simulated ones keeps p honest, and above zero.
    return (int(np.sum(_by_chance(rolls, kinds) >= statistic - 1e-9)) + 1) / (SIMULATIONS + 1)


def _fair_chances(kinds: int) -> Floats:
    return _chances(np.full(_FACES, 1 / _FACES), kinds)


def _is_small(rolls: int, fair: Floats) -> bool:
    return bool(rolls * fair.min() < _SMALL_EXPECTATION - 1e-9)


@lru_cache(maxsize=_FACES * _SMALL_EXPECTATION)  # enough for every small sample of faces
def _by_chance(rolls: int, kinds: int) -> Floats:
    fair = _fair_chances(kinds)
    return _simulate(rolls, fair, fair, SIMULATIONS)


def _checked_counts(counts: Iterable[int] | Rolls) -> tuple[int, ...]:
    if isinstance(counts, Rolls):
        counts = counts.faces or counts.sums or ()
    is_list = isinstance(counts, Iterable) and not isinstance(counts, str | dict | set)
    values = list(islice(counts, _SUMS + 1)) if is_list else []
    if len(values) not in (_FACES, _SUMS):
        message = _(
            "Give six counts of the faces 1 to 6, or eleven of the sums 2 to 12, not {value}."
        )
        raise DozenError(message.format(value=quoted(counts)))
    for value in values:
        if not (isinstance(value, Real) and 0 <= float(value) <= MAX_COUNT and value % 1 == 0):
            message = _("{value} is not a count. Give whole numbers of rolls, from 0 up.")
            raise DozenError(message.format(value=quoted(value)))
    if not any(values):
        raise DozenError(_("There are no rolls to test. Roll some dice first."))
    return tuple(map(int, values))


def _chances(die: Floats, kinds: int) -> Floats:
    """The chances of the faces of this die, or of the sums of two such dice."""
    return die if kinds == _FACES else np.convolve(die, die).astype(float)


def _simulate(rolls: int, actual: Floats, fair: Floats, samples: int) -> Floats:
    """χ² against `fair`, for many samples from `actual`."""
    counts = np.random.default_rng(0).multinomial(rolls, actual, samples)
    return _statistic(counts.astype(float), rolls * fair)


def _statistic(counts: Floats, expected: Floats) -> Floats:
    return np.asarray(((counts - expected) ** 2 / expected).sum(axis=-1))


def _detectable(rolls: int, fair: Floats, critical: float) -> float | None:
    """Found by bisection on simulated samples, which holds for few rolls as for many.

    For sums, both dice favour a middle face: that is the bias that sums hide best.
    """

    def is_noticed(share: float) -> bool:
        die = np.full(_FACES, (1 - share) / (_FACES - 1))
        die[2] = share
        statistics = _simulate(rolls, _chances(die, len(fair)), fair, 4000)
        return bool(np.mean(statistics > critical + 1e-9) >= POWER)

    missed, noticed = 1 / _FACES, 1.0
    if not is_noticed(noticed):
        return None
    for _step in range(14):
        middle = (missed + noticed) / 2
        if is_noticed(middle):
            noticed = middle
        else:
            missed = middle
    return noticed
