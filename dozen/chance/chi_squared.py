"""The χ² distribution: from SciPy, or from its series on the site, which has no SciPy."""

import math

from dozen.browser import IN_BROWSER


def tail(statistic: float, degrees: int) -> float:
    """The chance of a χ² at least this large."""
    if IN_BROWSER:
        return tail_by_series(statistic, degrees)
    from scipy.special import chdtrc  # slow to import

    return float(chdtrc(degrees, statistic))


def tail_by_series(statistic: float, degrees: int) -> float:
    """For whole degrees of freedom the series is finite: a term for every two of them."""
    half, is_odd = statistic / 2, degrees % 2
    powers = [step + is_odd / 2 for step in range(degrees // 2)]
    terms = sum(math.exp(-half) * half**power / math.gamma(power + 1) for power in powers)
    return min(terms + is_odd * math.erfc(math.sqrt(half)), 1.0)


def critical_value(chance: float, degrees: int) -> float:
    """The χ² that is exceeded with this chance."""
    below, above = 0.0, 1000.0
    for _step in range(50):
        middle = (below + above) / 2
        below, above = (middle, above) if tail(middle, degrees) > chance else (below, middle)
    return above
