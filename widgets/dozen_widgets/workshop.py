"""Change the rules, and let bots try them."""

from ipywidgets import BoundedIntText

from dozen.engine.rules import MAX_PLAYERS, QUICK, SWITCHES, Rules
from dozen.errors import require
from dozen.locales import _
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import Child, tag
from dozen.pictures.tables import table
from dozen.pictures.words import bot_title
from dozen.playtest.comparison import Comparison
from dozen.screens.page import TICK, Page, button
from dozen.storage import FilePath
from dozen.strategy.bots import greedy, random
from dozen.strategy.careful import careful
from dozen_widgets import controls
from dozen_widgets.frame import Frame
from dozen_widgets.kept_fields import KeptFields
from dozen_widgets.view import DrawnBy, View

_BOTS = {bot.name: bot for bot in (careful, greedy, random)}


def _in_words(setting: int | bool) -> str:
    if isinstance(setting, bool):
        return _("yes") if setting else _("no")
    return str(setting)


class Workshop(Frame):
    """The form starts at `rules`, or as it was left in `save_as`."""

    def __init__(self, rules: Rules = QUICK, *, save_as: FilePath | None = None) -> None:
        require(rules, Rules, "Rules(goal=8)")

        def number(label: str, value: int, low: int, high: int) -> BoundedIntText:
            field = BoundedIntText(
                value, min=low, max=high, description=label, style=controls.WHOLE_LABEL
            )
            return field.add_class("dozen-number")

        self._settings = {
            "players": controls.dropdown(
                _("Players"), range(2, MAX_PLAYERS + 1), value=rules.players
            ),
            "sides": controls.dropdown(_("Sides"), range(2, 7), value=rules.sides),
            "goal": controls.dropdown(_("Numbers to win"), rules.numbers, value=rules.to_win),
            "leftover": number(
                _("Cards left in the centre when closing starts"), rules.leftover, 0, 96
            ),
        }
        labels = [_("A lone die is played"), _("Twins may swap"), _("Close at any time")]
        for switch, label in zip(SWITCHES, labels, strict=True):
            self._settings[switch] = controls.checkbox(label, getattr(rules, switch))
        self._bot = controls.dropdown(_("Played by"), [(bot_title(name), name) for name in _BOTS])
        self._games = controls.dropdown(_("Games"), [200, 1000, 5000], value=1000)
        self._pace = number(_("Seconds a turn"), 10, 1, 120)
        fields = list(self._settings.values())
        form = controls.form(
            controls.row(*fields[:4]),
            controls.row(*fields[4:]),
            controls.row(self._bot, self._games, self._pace),
        )

        self._comparison: Comparison | None = None
        self._compared: list[object] = []
        self._runs = 0
        self._is_due = False
        self._view = View(DrawnBy(self._draw, self._handle))
        values = [_in_words(field.value) for field in fields]
        preview = table([field.description for field in fields], [values])
        super().__init__([form, self._view], preview)
        controls.on_change([self._settings["sides"]], self._fit_goal)
        self._fields = self._settings | {"bot": self._bot, "games": self._games, "pace": self._pace}
        self._kept = KeptFields(save_as, "Dozen workshop", self._fields)
        controls.on_change(self._fields.values(), self._view.refresh)
        self._view.refresh()

    @property
    def rules(self) -> Rules:
        """The rules in the form."""
        return Rules(**{name: field.value for name, field in self._settings.items()})

    def _fit_goal(self) -> None:
        """Offer only goals that these dice can reach. A goal of all the cards stays one."""
        goal, numbers = self._settings["goal"], Rules(sides=self._settings["sides"].value).numbers
        wanted = numbers[-1] if goal.value == goal.options[-1] else min(goal.value, numbers[-1])
        goal.options = numbers
        goal.value = wanted

    def _form_values(self) -> list[object]:
        return [field.value for field in self._fields.values()]

    def _handle(self, key: str, _text: str) -> None:
        # The games wait for the next tick, so that the page can first say that they have begun.
        is_due, self._is_due = self._is_due, key == "run"
        if key == TICK and is_due:
            self._runs += 1
            self._comparison = Comparison(
                self.rules, _BOTS[self._bot.value], self._games.value, self._pace.value, self._runs
            )
            self._compared = self._form_values()

    def _draw(self) -> Page:
        found = self._comparison if self._compared == self._form_values() else None
        if self._is_due:
            prompt = _("The bots are playing. With more than four players this can take a minute.")
        elif found:
            prompt = _("Done. Each run rolls fresh dice.")
        elif self._comparison:
            prompt = _("The form has changed. Press Run to get its figures.")
        else:
            prompt = _("Set the rules, then press Run.")
        return Page(
            prompt=prompt,
            controls=[button(_("Run"), "run", primary=True, enabled=not self._is_due)],
            footer=[self._results(found) if found else None, self._kept.file.notice()],
            focus="run",
            tick=0 if self._is_due else None,
            is_slow=self._is_due,
        )

    def _results(self, found: Comparison) -> Child:
        figures = tag("div", found.table().html, class_="dozen-result")
        return [figures, draw_chart(found.chart(), narrow=self._view.narrow)]
