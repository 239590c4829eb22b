"""A shared game as one player sees it, or as somebody who only watches."""

from collections.abc import Hashable
from dataclasses import replace

from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.screens.game.log import draw_log
from dozen.screens.live_game.shared import SharedGame
from dozen.screens.page import Page, bar, button
from dozen.screens.picker import Picker
from dozen.screens.rooms.members import Member
from dozen.screens.screen import Screen


class SeatScreen(Screen):
    def __init__(self, shared: SharedGame, member: Member | None) -> None:
        self.shared, self.member = shared, member

    @property
    def revision(self) -> Hashable:
        return self.shared.revision

    def handle(self, key: str, text: str) -> None:
        shared, seat = self.shared, self.shared.seat_of(self.member)
        if key in ("roll", "pass", "back") or Picker.handles(key):
            shared.move(seat, key)
        elif seat is None:
            return
        elif key == "undo":
            shared.ask_undo(seat)
        elif key == "undo:allow":
            shared.allow_undo(seat)
        elif key == "undo:refuse":
            shared.refuse_undo()

    def draw(self) -> Page:
        shared, seat = self.shared, self.shared.seat_of(self.member)
        page, names = shared.turns.page(0), shared.turns.names
        is_mine = seat == shared.game.position.turn and not shared.is_over
        if not is_mine and page.scene:
            page = replace(page, scene=replace(page.scene, lit=(), choices=()), focus="")
        if shared.is_out_of_time:
            page = replace(page, prompt=_("Game over: {outcome}.").format(outcome=shared.outcome))
        elif not (is_mine or shared.is_over):
            mover = names[shared.game.position.turn]
            page = replace(page, prompt=_("{name} is playing…").format(name=mover))
        role = _("You are watching.") if seat is None else _("You play as {name}.")
        saves = _("Every finished turn is saved")
        request, about = self._undo_request(), role.format(name=names[seat or 0])
        return replace(
            page,
            header=tag("p", about, class_="dozen-note", data_saves=saves),
            controls=None if seat is None else self._controls(seat, is_mine),
            footer=[
                bar(request, self._answers(seat)) if request else None,
                draw_log(shared.game, names),
                shared.file.notice(),
            ],
            news=request or page.news,
            tick=None,  # the server keeps time, or each device would hurry the bots
        )

    def _controls(self, seat: int, is_mine: bool) -> Child:
        shared = self.shared
        picker = shared.turns.picker if is_mine else None
        main = button(_("Roll"), "roll", enabled=is_mine and not picker, primary=True, shortcut="R")
        if picker and not picker.draft.options:
            main = button(_("Pass"), "pass", primary=True, shortcut="P")
        has_begun = bool(picker and picker.has_begun)
        is_blocked = shared.undo_votes or shared.is_out_of_time
        may_undo = not is_blocked and shared.last_turn_of(seat) is not None
        return [
            main,
            button(_("Take back"), "back", enabled=has_begun, shortcut="Escape"),
            button(_("Undo"), "undo", enabled=may_undo, shortcut="U"),
        ]

    def _undo_request(self) -> str:
        shared, names = self.shared, self.shared.turns.names
        if not shared.undo_votes:
            return ""
        asker = shared.undo_votes[0]
        text = _("{name} asks to undo back to turn {number}. Waiting for: {names}.")
        waiting = ", ".join(names[other] for other in shared.undecided)
        number = (shared.last_turn_of(asker) or 0) + 1
        return text.format(name=names[asker], number=number, names=waiting)

    def _answers(self, seat: int | None) -> Child:
        if seat is None:
            return None
        if seat in self.shared.undo_votes:
            return button(_("Cancel"), "undo:refuse", anytime=True)
        return [button(_("Allow"), "undo:allow", primary=True), button(_("Refuse"), "undo:refuse")]
