"""The box around every Dozen widget, with the picture that stands in for it on a page at rest."""

import os
from collections.abc import Sequence
from typing import Any

from ipywidgets import VBox, Widget

from dozen.locales import _
from dozen.pictures.markup import join, tag
from dozen.pictures.still import KERNEL_PID, WIDGET_VIEW, Display


class Frame(VBox):
    """`preview` must depend only on the widget's arguments: notebooks store it, and are tested."""

    def __init__(self, children: Sequence[Widget], preview: Display) -> None:
        self._own, self._preview = children, preview
        super().__init__(children)
        self.add_class("dozen-frame")

    def _show_below(self, *guests: "Frame") -> None:
        """Show other widgets at the foot, in place of any that were added before."""
        self.children = [*self._own, *(guest.add_class("dozen-guest") for guest in guests)]

    def __repr__(self) -> str:
        preview = getattr(self, "_preview", None)
        return f"{type(self).__name__}\n{preview.text}" if preview else type(self).__name__

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        note = _("This is a picture. To bring it to life, choose Run ▸ Run All Cells.")
        html = join(self._preview.html, tag("p", tag("em", note)))
        live = super()._repr_mimebundle_(**options)
        live[WIDGET_VIEW][KERNEL_PID] = os.getpid()
        at_rest = {"text/plain": repr(self), "text/html": str(html), **self._preview.for_latex()}
        return {**live, **at_rest}


def said(text: str) -> Display:
    """A preview for a widget that has nothing to picture."""
    return Display(tag("p", text), text)
