"""The report's wording is fixed, unlike its figures. These tests hold the words to the games."""

import pytest

from dozen import DozenError, Playtest, Rules
from dozen.engine.rules import recommended_rules

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def report():
    return Playtest(seed=2, effort=2)


def bars(finding, series=0):
    return finding.evidence[0].series[series].ys


def test_it_is_fair_and_skill_counts(report):
    assert bars(report.first_seat()) == pytest.approx([50, 33.3, 25], abs=2)
    assert bars(report.first_seat(), 1)[0] > 52
    assert min(bars(report.skill())) > 55


def test_thefts_matter_more_than_locks_and_comebacks_are_common(report):
    honest, lockless, timid = bars(report.locks_and_thefts())
    assert honest < timid < lockless < 50
    assert bars(report.comebacks())[2] > 40


def test_most_of_the_time_is_spent_waiting(report):
    opening, middle, ending = (bars(report.phases(), series)[0] for series in range(3))
    assert min(opening, ending) > middle
    assert opening + middle + ending == pytest.approx(bars(report.length())[0])


def test_the_recommendation_does_not_hang_on_the_seed(report):
    assert report.recommended(3) == recommended_rules(3) == Rules(players=3, goal=9, leftover=6)
    assert len(repr(report.verdict()).splitlines()) == 10


def test_every_rule_of_thumb_gains(report):
    assert min(bars(report.rules_of_thumb())) > 50.5


def test_a_bad_pace_is_refused():
    with pytest.raises(DozenError, match="seconds_per_turn"):
        Playtest(seconds_per_turn=0)
