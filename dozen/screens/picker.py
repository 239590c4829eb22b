"""Turning clicks on cards into a move."""

from collections.abc import Sequence
from dataclasses import replace

from dozen.engine.draft import Draft
from dozen.engine.move import Action
from dozen.locales import _
from dozen.pictures.scene import Scene, arrivals, card_key, choice_key, find_card


class Picker:
    """A turn under way, and the choice that is on offer for the card last clicked."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.choices: list[Action] = []

    @staticmethod
    def handles(key: str) -> bool:
        return key.startswith(("card:", "choice:"))

    def click(self, key: str) -> None:
        """Act on a card or a choice. Raises `IllegalMove` to say why a card cannot be played."""
        actions = [action for action in self.choices if choice_key(action) == key]
        self.choices = []
        if card := find_card(self.draft.table, key):
            actions = self.draft.choices(card)
        if len(actions) == 1:
            self.draft = self.draft.then(actions[0])
        else:
            self.choices = actions

    @property
    def has_begun(self) -> bool:
        return bool(self.draft.actions or self.choices)

    def take_back(self) -> None:
        if not self.choices:
            self.draft = replace(self.draft, actions=())
        self.choices = []

    def scene(self, names: Sequence[str]) -> Scene:
        draft = self.draft
        played = [action.number for action in draft.actions]
        first, second = draft.dice
        spent = (first in played, played.count(second) > (first == second))
        return Scene(
            draft.table,
            names,
            draft.dice,
            spent=(True, True) if sum(draft.dice) in played else spent,
            lit=draft.playable,
            choices=self.choices,
            arrivals=arrivals(draft.actions, draft.position.turn),
        )

    @property
    def focus(self) -> str:
        if self.choices:
            return choice_key(self.choices[-1])
        return card_key(self.draft.playable[0]) if self.draft.playable else "pass"

    @property
    def next_step(self) -> str:
        """What is left to do in a turn that has begun."""
        if self.choices:
            return _("Lock the {number}, or close it?").format(number=self.choices[0].number)
        return _("Now play the {number}.").format(number=self.draft.options[0].number)
