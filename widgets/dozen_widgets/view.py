"""The one custom widget: it shows what Python drew, and reports clicks and keys."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import anywidget
import traitlets

from dozen import screens
from dozen.errors import DozenError, quoted
from dozen.locales import _, language
from dozen.pictures.chart_svg import STYLE as CHART_STYLE
from dozen.pictures.markup import join, tag
from dozen.pictures.table import STYLE as TABLE_STYLE
from dozen.pictures.table import draw_table
from dozen.screens.page import Page

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def _asset(name: str) -> str:
    return (Path(screens.__file__).parent / name).read_text(encoding="utf-8")


class View(anywidget.AnyWidget):
    """Calls `handle(key, text)` for each event, then `draw()` for the page to show next."""

    _esm = _asset("table.js")
    _css = TABLE_STYLE + CHART_STYLE + _asset("page.css") + _asset("figures.css")

    shown = traitlets.Dict().tag(sync=True)
    #: The id of the last event that has been dealt with. The browser worries about later ones.
    heard = traitlets.Unicode().tag(sync=True)
    #: There is only a phone's width for charts.
    narrow = traitlets.Bool(False).tag(sync=True)
    #: Twelve cards in a row would be too small to tap.
    cramped = traitlets.Bool(False).tag(sync=True)

    def __init__(self, draw: Callable[[], Page], handle: Callable[[str, str], None]) -> None:
        super().__init__()
        self._draw = draw
        self._handle = handle
        self._serial = 0
        self._topic = ""
        self._latest = ("", "")
        self._has_complained = False
        self.on_msg(lambda _widget, event, _buffers: self.receive(event))
        self.observe(lambda _change: self.refresh(), ["narrow", "cramped"])

    def receive(self, event: dict[str, Any]) -> None:
        """Act on an event, unless it was aimed at a picture that has since been replaced."""
        key, text = str(event.get("key")), str(event.get("text", ""))
        is_repeat, self._latest = self._latest == (key, text), (key, text)
        is_on_topic = event.get("topic", self._topic) == self._topic
        # What was typed does not depend on the picture.
        is_current = text or event.get("anytime") or event.get("serial") == self._serial
        with self.hold_sync():
            if is_on_topic and is_current:
                # A keystroke gets a new page only to clear a complaint.
                is_quiet = bool(event.get("quiet")) and not self._has_complained
                self.act(lambda: self._handle(key, text), key, quietly=is_quiet)
            elif text.strip() and not is_repeat:
                message = _("The page had turned before {text} arrived, so it was not taken.")
                self.refresh(message.format(text=quoted(text)))
            self.heard = str(event.get("id", ""))

    def act(self, action: Callable[[], object], key: str = "", *, quietly: bool = False) -> None:
        """Do something and redraw. Jupyter would swallow an error, so it goes on the page."""
        try:
            action()
        except Exception as error:
            self.refresh(_in_words(error), key)
        else:
            if not quietly:
                self.refresh()

    def refresh(self, problem: str = "", key: str = "") -> None:
        self._has_complained = bool(problem)
        try:
            page = self._draw()
            if problem:
                page = replace(page, prompt=problem, tone="bad", news="", focus=key)
            self._show(page)
        except Exception as error:
            self._show(Page(prompt=_in_words(error), tone="bad"))

    def reveal(self, what: Literal["table", "form"]) -> None:
        """Scroll to the form that has just been shown, or bring eye and keyboard to the table."""
        self.send(what)

    def _show(self, page: Page) -> None:
        self._serial += 1
        self._topic = page.topic
        wraps = self.narrow or self.cramped
        regions = {
            "header": join(page.header),
            "table": draw_table(page.scene, narrow=wraps) if page.scene else "",
            "body": join(page.body),
            "prompt": tag("p", page.prompt, class_=page.tone) if page.prompt else "",
            "controls": join(page.controls),
            "footer": join(page.footer),
        }
        silence = _(
            "The page is not responding, so what you entered last is not saved. If it stays so, "
            "copy any text and reload the page; in JupyterLab, choose Run ▸ Run All Cells."
        )
        self.shown = {
            "serial": self._serial,
            "regions": {name: str(html) for name, html in regions.items()},
            "announcement": f"{page.news} {page.prompt}".strip(),
            "focus": page.focus,
            "topic": page.topic,
            "tick": page.tick,
            "language": language(),
            "silence": "" if page.is_slow else silence,
            "unheard": _("Still waiting:"),
        }


def _in_words(error: Exception) -> str:
    if isinstance(error, DozenError):
        return str(error)
    _log.error("A widget's handler failed", exc_info=error)
    return _("Something went wrong: {error}").format(error=f"{type(error).__name__}: {error}")
