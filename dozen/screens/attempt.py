"""A learner's attempt at one stage of the tutor."""

from dataclasses import replace

from markupsafe import Markup

from dozen.course.stage import Help, Stage
from dozen.engine.move import Move
from dozen.locales import _
from dozen.pictures.scene import Scene, card_key
from dozen.pictures.words import tell_commands
from dozen.screens.page import Page, button
from dozen.screens.picker import Picker


class Attempt:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._hints = 0
        self._restart()

    def _restart(self) -> None:
        self._picker = Picker(self.stage.begin())
        self._move: Move | None = None

    @property
    def is_solved(self) -> bool:
        return self._move is not None and self.stage.is_solved_by(self._move)

    @property
    def is_fresh(self) -> bool:
        return self._move is None and not self._picker.has_begun and not self._hints

    @property
    def _help(self) -> int:
        return self.stage.help + self._hints

    @property
    def _names(self) -> list[str]:
        return [_("You"), _("Rival"), _("Second rival")]

    def handle(self, key: str) -> None:
        picker = self._picker
        if key == "again":
            self._restart()
        elif self._move is not None:
            return
        elif key == "hint":
            self._hints += 1
        elif key == "back":
            picker.take_back()
        elif key == "pass":
            picker.draft.position.after(picker.draft.dice, Move(picker.draft.actions))
            self._move = Move()
        elif picker.handles(key):
            picker.click(key)
            self._move = picker.draft.move if picker.draft.actions else None

    def scene(self) -> Scene:
        scene = self._picker.scene(self._names)
        if self._help < Help.LIGHTS:
            return replace(scene, lit=())
        if self._help < Help.POINTER:
            return scene
        return replace(scene, pointed=self.stage.next_card(self._picker.draft))

    def page(self) -> Page:
        scene, stage, picker = self.scene(), self.stage, self._picker
        if self._move is not None:
            return Page(
                scene=scene,
                prompt=stage.reply(self._move),
                tone="good" if self.is_solved else "bad",
                controls=self._closing_buttons(),
                focus="next" if self.is_solved else "again",
            )

        prompt = [_("Goal: {goal}").format(goal=stage.goal)]
        if picker.has_begun:
            prompt.append(picker.next_step)
        if self._hints:
            prompt.append(stage.hint)
        news = ""
        if actions := picker.draft.actions:
            news = _("Your move: {actions}.").format(actions=tell_commands(actions, self._names))
        return Page(
            scene=scene,
            prompt=" ".join(prompt),
            controls=[
                button(_("Hint"), "hint", shortcut="H"),
                button(_("Take back"), "back", enabled=picker.has_begun, shortcut="Escape"),
                button(_("Pass"), "pass", shortcut="P") if stage.help is Help.NONE else None,
            ],
            news=news,
            focus=self._focus(scene),
        )

    def _focus(self, scene: Scene) -> str:
        if scene.pointed and not scene.choices:
            return card_key(scene.pointed)
        if scene.lit or self._picker.has_begun:
            return self._picker.focus
        # Without lights, the keyboard must not give the answer away either.
        first_card, _count = next(scene.position.piles[0].cards())
        return card_key(first_card)

    def _closing_buttons(self) -> list[Markup | None]:
        return [
            button(_("Try again"), "again", primary=not self.is_solved),
            button(_("Next"), "next", primary=True) if self.is_solved else None,
        ]
