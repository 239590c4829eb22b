"""The odds explorer: pick an event, and see its chance."""

from collections.abc import Collection

from ipywidgets import IntSlider
from markupsafe import Markup

from dozen.chance import exact
from dozen.engine.dice import Dice
from dozen.locales import _, ngettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.odds_figures import event_chart, grid
from dozen.pictures.words import in_full, percent
from dozen.screens.page import Page, bar, button, figures, roll_grid, toggle
from dozen_widgets import controls
from dozen_widgets.frame import Frame
from dozen_widgets.view import DrawnBy, View


class Explorer(Frame):
    """Pick cards, or click rolls in the grid. `cards` are picked to begin with."""

    def __init__(self, cards: Collection[int] | None = None, *, sides: int = 6) -> None:
        cards = [sides] if cards is None else cards
        event = exact.names_cards(cards, sides, every=False)
        self._cards = set(cards)
        self._event: set[Dice] = exact.rolls_where(event, sides)
        self._sides = controls.dropdown(_("Sides"), range(2, 7), value=sides)
        modes = [(_("any of the cards"), False), (_("all of the cards"), True)]
        self._every = controls.dropdown(_("A roll must name"), modes)
        self._rolls = IntSlider(3, 1, 100, description=_("Rolls"), style=controls.WHOLE_LABEL)
        self._view = View(DrawnBy(self._draw, self._handle))
        controls.on_change([self._sides, self._every], lambda: self._view.act(self._settle))
        controls.on_change([self._rolls], self._view.refresh)
        settings = controls.form(controls.row(self._every, self._rolls, self._sides))
        super().__init__([settings, self._view], grid(event, sides))
        self._view.refresh()

    def _handle(self, key: str, _text: str) -> None:
        kind, *numbers = key.split(":")
        if kind == "card":
            self._cards ^= {int(numbers[0])}
            self._event = set()
        elif kind == "roll":
            self._event ^= {(int(numbers[0]), int(numbers[1]))}
            self._cards = set()
        else:
            self._cards, self._event = set(), set()
        self._settle()

    def _settle(self) -> None:
        """Fit the event to the cards that are picked, and to the dice."""
        sides = self._sides.value
        self._cards = {number for number in self._cards if number <= 2 * sides}
        self._event = {roll for roll in self._event if max(roll) <= sides}
        if self._cards:
            event = exact.names_cards(self._cards, sides, every=self._every.value)
            self._event = exact.rolls_where(event, sides)

    def _draw(self) -> Page:
        sides, rolls = self._sides.value, self._rolls.value
        once, within = (
            exact.chance(lambda *roll: roll in self._event, count, sides=sides)
            for count in (1, rolls)
        )
        at_least_once = ngettext("At least once in {n} roll", "At least once in {n} rolls", rolls)
        results = {
            _("It happens"): in_full(once, sides**2),
            _("It does not"): in_full(1 - once, sides**2),
            at_least_once.format(n=rolls): percent(within),
        }
        chart = draw_chart(event_chart(self._event, sides), narrow=self._view.narrow)
        return Page(
            header=self._card_buttons(),
            body=[roll_grid(self._event, sides), chart],
            footer=figures(results),
            news=" ".join(f"{name}: {value}." for name, value in results.items()),
        )

    def _card_buttons(self) -> Markup:
        cards = [
            toggle(n, f"card:{n}", n in self._cards, _("Card {number}").format(number=n))
            for n in range(1, 2 * self._sides.value + 1)
        ]
        return bar(_("Cards"), cards, button(_("Clear"), "clear", anytime=True))
