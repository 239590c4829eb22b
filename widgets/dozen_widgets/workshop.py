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
from dozen.strategy.bots import greedy, random
from dozen.strategy.careful import careful
from dozen_widgets import controls
from dozen_widgets.frame import Frame
from dozen_widgets.page import TICK, Page, button
from dozen_widgets.table import Table


def _in_words(setting: int | bool) -> str:
    if isinstance(setting, bool):
        return _("yes") if setting else _("no")
    return str(setting)


class Workshop(Frame):
    """The form starts at `rules`."""

    def __init__(self, rules: Rules = QUICK) -> None:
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
            "goal": controls.dropdown(_("Numbers to win"), range(1, 13), value=rules.to_win),
            "leftover": number(
                _("Cards left in the centre when closing starts"), rules.leftover, 0, 96
            ),
        }
        labels = [_("A lone die is played"), _("Twins may swap"), _("Close at any time")]
        for switch, label in zip(SWITCHES, labels, strict=True):
            self._settings[switch] = controls.checkbox(label, getattr(rules, switch))
        bots = [(bot_title(bot.name), bot) for bot in (careful, greedy, random)]
        self._bot = controls.dropdown(_("Played by"), bots)
        self._games = controls.dropdown(_("Games"), [200, 1000, 5000], value=1000)
        self._pace = number(_("Seconds a turn"), 10, 1, 120)
        fields = list(self._settings.values())
        form = controls.form(
            controls.row(*fields[:4]),
            controls.row(*fields[4:]),
            controls.row(self._bot, self._games, self._pace),
        )

        self._comparison: Comparison | None = None
        self._runs = 0
        self._is_due = False
        self._table = Table(self._draw, self._handle)
        values = [_in_words(field.value) for field in fields]
        preview = table([field.description for field in fields], [values])
        super().__init__([form, self._table], preview)
        self._table.refresh()

    @property
    def rules(self) -> Rules:
        """The rules in the form. A goal beyond the highest card means all the cards."""
        settings = {name: field.value for name, field in self._settings.items()}
        return Rules(**settings | {"goal": min(settings["goal"], 2 * settings["sides"])})

    def _handle(self, key: str, _text: str) -> None:
        # The games wait for the next tick, so that the page can first say that they have begun.
        is_due, self._is_due = self._is_due, key == "run"
        if key == TICK and is_due:
            self._runs += 1
            self._comparison = Comparison(
                self.rules, self._bot.value, self._games.value, self._pace.value, self._runs
            )

    def _draw(self) -> Page:
        found = self._comparison
        if self._is_due:
            prompt = _("The bots are playing. With more than four players this can take a minute.")
        elif found:
            prompt = _("Done. Each run rolls fresh dice.")
        else:
            prompt = _("Set the rules, then press Run.")
        return Page(
            prompt=prompt,
            controls=[button(_("Run"), "run", primary=True, enabled=not self._is_due)],
            footer=self._results(found) if found else None,
            focus="run",
            tick=0 if self._is_due else None,
            is_slow=self._is_due,
        )

    def _results(self, found: Comparison) -> Child:
        figures = tag("div", found.table().html, class_="dozen-result")
        return [figures, draw_chart(found.chart(), narrow=self._table.narrow)]
