"""A screen as a widget, with whatever it shows below itself."""

from typing import Generic, TypeVar

from dozen.pictures.still import Display
from dozen.screens.screen import Screen
from dozen_widgets.frame import Frame, said
from dozen_widgets.view import View

Shown = TypeVar("Shown", bound=Screen)


class ScreenFrame(Frame, Generic[Shown]):
    def __init__(self, screen: Shown, preview: Display) -> None:
        self._screen, self._view = screen, View(screen)
        self._below: Screen | None = None
        #: Kept while it is hidden, since a widget is never freed and a pupil may go to and fro.
        self._latest_guest: ScreenFrame[Screen] | None = None
        super().__init__([self._view], preview)
        self._view.observe(lambda _change: self._keep_up(), "shown")
        self._view.refresh()

    def _keep_up(self) -> None:
        """After each new page."""
        if self._screen.below is not self._below:
            self._below = self._screen.below
            self._show_below(*([self._guest(self._below)] if self._below else []))

    def _guest(self, screen: Screen) -> Frame:
        if self._latest_guest is None or self._latest_guest._screen is not screen:
            self._latest_guest = ScreenFrame(screen, said(""))
            self._latest_guest._view.presenter.above = self._view.presenter
        return self._latest_guest
