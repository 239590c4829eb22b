"""The mistaken ideas that the course meets."""

from enum import Enum, auto

from dozen.locales import _


class Idea(Enum):
    UNLIKELY_IS_NEVER = auto()
    FIFTY_FIFTY = auto()
    SUMS_ALIKE = auto()
    ORDER_IGNORED = auto()
    SUM_ONLY = auto()
    DIE_ONLY = auto()
    ONE_DIE = auto()
    OVERLAP_TWICE = auto()
    COMPLEMENT = auto()
    ODDS_FOR_CHANCE = auto()
    SMALL_SAMPLES = auto()
    AVERAGED_SHARES = auto()
    REVERSED = auto()
    CONDITION_IGNORED = auto()
    GAMBLER = auto()
    MEAN_FOR_MEDIAN = auto()
    CHANCES_ADD = auto()
    OUTCOME_BIAS = auto()
    UNWEIGHTED = auto()
    MORE_NOW = auto()
    WOBBLE_IS_BIAS = auto()
    PASSING_IS_PROOF = auto()
    DATA_IGNORED = auto()
    LOCKS = auto()

    @property
    def in_words(self) -> str:
        """As the teacher sees it."""
        return {
            Idea.UNLIKELY_IS_NEVER: _("Unlikely means that it won't happen"),
            Idea.FIFTY_FIFTY: _("Two possibilities must be equally likely"),
            Idea.SUMS_ALIKE: _("All sums are equally likely"),
            Idea.ORDER_IGNORED: _("3-4 and 4-3 are one outcome"),
            Idea.SUM_ONLY: _("Only the sum names a card"),
            Idea.DIE_ONLY: _("Only a die names a card"),
            Idea.ONE_DIE: _("Counting one die where there are two"),
            Idea.OVERLAP_TWICE: _("Counting an overlap, such as a double, twice"),
            Idea.COMPLEMENT: _("Mixing up an event and its opposite"),
            Idea.ODDS_FOR_CHANCE: _("Dividing by the failures, not by all outcomes"),
            Idea.SMALL_SAMPLES: _("Small samples mirror the truth"),
            Idea.AVERAGED_SHARES: _("Averaging shares from samples of different sizes"),
            Idea.REVERSED: _("Reversing the condition"),
            Idea.CONDITION_IGNORED: _("Ignoring the condition"),
            Idea.GAMBLER: _("The gambler's fallacy: dice remember"),
            Idea.MEAN_FOR_MEDIAN: _("Taking the mean for the median"),
            Idea.CHANCES_ADD: _("Adding the chances of repeated tries"),
            Idea.OUTCOME_BIAS: _("Judging a choice by how it turned out"),
            Idea.UNWEIGHTED: _("Leaving the chances out of an expected value"),
            Idea.MORE_NOW: _("More cards now is always better"),
            Idea.WOBBLE_IS_BIAS: _("Any wobble means bias"),
            Idea.PASSING_IS_PROOF: _("Passing a test proves fairness"),
            Idea.DATA_IGNORED: _("Keeping a model that the data have refuted"),
            Idea.LOCKS: _("Mixing up what locking and closing do"),
        }[self]
