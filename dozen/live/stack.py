"""What one browser is shown: a screen, and those below it."""

import re
import secrets
from collections.abc import Hashable
from html import unescape

from dozen.locales import _
from dozen.screens.page import TICK
from dozen.screens.presenter import Event, Presenter, Shown
from dozen.screens.screen import Screen

_CONTROL = re.compile(r"<[^<>]* data-key=[^<>]*>")


def _keys(html: str, attribute: str) -> set[str]:
    usable = "".join(tag for tag in _CONTROL.findall(html) if ' disabled=""' not in tag)
    return set(map(unescape, re.findall(rf' data-(?:{attribute})="([^"]*)"', usable)))


class WaryPresenter(Presenter):
    """Takes only the events that its page could have sent."""

    def __init__(self, screen: Screen) -> None:
        # No click that was aimed at the page of an earlier connection may count.
        super().__init__(screen, self._keep, serial=secrets.randbelow(2**40))
        self.shown: Shown = {}
        self.revision: Hashable = None

    def _keep(self, shown: Shown) -> None:
        self.shown, self.revision = shown, self.screen.revision

    @property
    def is_behind(self) -> bool:
        return self.revision != self.screen.revision

    def _offers(self, key: str) -> bool:
        if key == TICK:
            return self.shown["tick"] is not None
        curtain, page = self.shown["regions"]["curtain"], "".join(self.shown["regions"].values())
        # Behind a curtain nothing can be pressed, but typing that was on its way still counts.
        return key in _keys(curtain or page, "key") or key in _keys(page, "live")

    def _silence(self) -> str:
        return _(
            "Not connected. Keep this page open: it goes on trying, and will send what you have "
            "typed."
        )


class Stack:
    def __init__(self, top: Screen) -> None:
        self._presenters: list[WaryPresenter] = []
        self._widths = (False, False)
        self._sent: list[Shown] = []
        self._add(top)
        self._follow_screens()

    def _add(self, screen: Screen) -> None:
        presenter = WaryPresenter(screen)
        presenter.narrow, presenter.cramped = self._widths
        presenter.above = self._presenters[-1] if self._presenters else None
        self._presenters.append(presenter)
        presenter.refresh()

    def _follow_screens(self) -> None:
        depth = 1
        while below := self._presenters[depth - 1].screen.below:
            if depth == len(self._presenters) or self._presenters[depth].screen is not below:
                del self._presenters[depth:]
                self._add(below)
            depth += 1
        del self._presenters[depth:]

    @property
    def is_behind(self) -> bool:
        return any(presenter.is_behind for presenter in self._presenters)

    def catch_up(self) -> None:
        """With what others have done."""
        for presenter in self._presenters:
            if presenter.is_behind:
                presenter.redraw()
        self._follow_screens()

    def resize(self, narrow: bool, cramped: bool) -> None:
        self._widths = narrow, cramped
        for presenter in self._presenters:
            presenter.narrow, presenter.cramped = self._widths
            presenter.redraw()

    def receive(self, event: Event, depth: int) -> None:
        self.catch_up()  # a click must not get past a pause that this page has yet to show
        if depth in range(len(self._presenters)):
            presenter = self._presenters[depth]
            presenter.receive(event)
            presenter.revision = presenter.screen.revision  # the page has its own keystroke
            self._follow_screens()

    def news(self) -> list[Shown]:
        """For each screen, what has changed since this was last asked."""
        now = [presenter.shown for presenter in self._presenters]
        before, self._sent = [*self._sent, *[{}] * len(now)], now
        return list(map(_changes, before, now))


def _changes(old: Shown, new: Shown) -> Shown:
    return {
        name: _changes(old.get(name, {}), value) if name == "regions" else value
        for name, value in new.items()
        if name not in old or old[name] != value
    }
