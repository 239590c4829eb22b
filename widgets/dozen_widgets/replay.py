"""Watch a game again, and take it over from any turn."""

from dataclasses import replace

from ipywidgets import FileUpload, IntSlider
from markupsafe import Markup

from dozen.engine.game import Game, decode_game
from dozen.engine.move import Verb
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures import story
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.still import still
from dozen.screens.page import TICK, Page, button
from dozen.storage import FilePath
from dozen.strategy.match import DEFAULT_OPPONENT
from dozen_widgets import controls
from dozen_widgets.frame import Frame
from dozen_widgets.side_game import RETURN, SideGame
from dozen_widgets.view import DrawnBy, View

PACE = 600  # ms a turn


class Replay(Frame):
    """`game` is a `Game` or a saved game's file. Neither is changed.

    A game that is taken over is saved as `save_as`.
    """

    def __init__(self, game: Game | FilePath, *, save_as: FilePath | None = None) -> None:
        game = game if isinstance(game, Game) else Game.load(game)
        self._side_game = SideGame(save_as, self._show_below)
        self._view = View(DrawnBy(self._draw, self._handle))
        self._slider = IntSlider(description=_("Turn"), style=controls.WHOLE_LABEL)
        self._slider.add_class("dozen-wide")
        self._upload = FileUpload(description=_("Open a saved game"))
        form = controls.form(controls.row(self._slider, self._upload))
        super().__init__([form, self._view], still(story.scene_after(game, game.turns)))
        self._show(game)
        controls.on_change([self._slider], self._view.refresh)
        controls.on_change([self._upload], lambda: self._view.act(self._open_upload))
        self._view.refresh()

    def _show(self, game: Game) -> None:
        self._slider.value = 0
        self.game = game.up_to(game.turns)
        self._notes = story.annotations(game)
        self._race = story.race_chart(game)
        self._stops = {
            "theft": story.turns_with(game, Verb.STEAL),
            "closing": story.turns_with(game, Verb.CLOSE),
            "note": list(self._notes),
        }
        self._is_playing = False
        self._slider.max = game.turns

    def _open_upload(self) -> None:
        for file in self._upload.value:
            try:
                self._show(decode_game(bytes(file["content"])))
            except DozenError as error:
                raise DozenError(f"{file['name']}, {error}") from None

    def _next(self, kind: str) -> int | None:
        return next((turns for turns in self._stops[kind] if turns > self._slider.value), None)

    def _handle(self, key: str, _text: str) -> None:
        now, end = self._slider.value, self.game.turns
        if key == TICK and not self._is_playing:
            return
        self._is_playing = key == TICK or (key == "play" and not self._is_playing)
        steps = {"start": 0, "back": now - 1, "on": now + 1, TICK: now + 1, "end": end}
        if key in steps:
            self._slider.value = steps[key]
        elif key in self._stops:
            self._slider.value = self._next(key) or now
        elif key == "play" and now == end:
            self._slider.value = 0
        elif key == "take over":
            self._take_over()
        elif key == RETURN:
            self._side_game.open()
        self._is_playing &= self._slider.value < end

    def _take_over(self) -> None:
        game = self.game.up_to(self._slider.value)
        seats = list(game.seats or [DEFAULT_OPPONENT] * game.rules.players)
        if all(seat.bot for seat in seats):  # else the people have their seats already
            seats[game.position.turn] = replace(seats[game.position.turn], bot=None)
        game.seats = seats
        self._side_game.begin(game)

    def _draw(self) -> Page:
        now = self._slider.value
        told = story.caption(self.game, now, self._notes.get(now, "")) if now else _("The start.")
        scene = story.scene_after(self.game, now)
        return Page(
            scene=scene,
            prompt=told,
            controls=self._buttons(is_over=scene.position.winner is not None),
            footer=draw_chart(
                replace(self._race, cursor=now), narrow=self._view.narrow, strip=True
            ),
            tick=PACE if self._is_playing else None,
        )

    def _buttons(self, *, is_over: bool) -> list[Markup | None]:
        def step(text: str, key: str, name: str) -> Markup:
            return button(text, key, anytime=True, aria_label=name, title=name, data_repeats="")

        jumps = {"theft": _("Next theft"), "closing": _("Next closing"), "note": _("Next note")}
        return [
            step("|‹", "start", _("To the start")),
            step("‹", "back", _("One turn back")),
            button(
                _("Pause") if self._is_playing else _("Play"), "play", primary=True, anytime=True
            ),
            step("›", "on", _("One turn on")),
            step("›|", "end", _("To the end")),
            *(
                button(text, key, enabled=bool(self._next(key)), anytime=True)
                for key, text in jumps.items()
            ),
            button(_("Take over"), "take over", enabled=not is_over, anytime=True),
            self._side_game.way_back(),
        ]
