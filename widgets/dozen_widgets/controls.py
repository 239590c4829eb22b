"""Stock ipywidgets, set up so that labels are never cut short and rows wrap on a small screen."""

from collections.abc import Callable, Iterable
from typing import Any

from ipywidgets import Button, Checkbox, Dropdown, HBox, VBox, Widget

WHOLE_LABEL = {"description_width": "initial"}


def dropdown(label: str, options: Iterable[Any], **settings: Any) -> Dropdown:
    return Dropdown(description=label, options=list(options), style=WHOLE_LABEL, **settings)


def checkbox(label: str, value: bool = False) -> Checkbox:
    return Checkbox(value, description=label, indent=False)


def push_button(label: str, on_click: Callable[[], object], *, primary: bool = False) -> Button:
    button = Button(description=label, button_style="primary" if primary else "")
    button.on_click(lambda _button: on_click())
    return button


def row(*children: Widget) -> HBox:
    return HBox(children).add_class("dozen-row")


def form(*children: Widget) -> VBox:
    return VBox(children).add_class("dozen-form")


def on_change(widgets: Iterable[Widget], callback: Callable[[], object]) -> None:
    for widget in widgets:
        widget.observe(lambda _change: callback(), "value")
