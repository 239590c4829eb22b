"""The labelled fields of a form. Each reports a change at once, with its value as the text."""

from base64 import b64decode
from collections.abc import Mapping
from typing import TypeVar

from markupsafe import Markup

from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import Child, tag

Option = TypeVar("Option")

#: The text of the event from a box that has been ticked.
TICKED = "on"


def panel(name: str, *rows: Child, **attributes: object) -> Markup:
    """A form. Its `rows` wrap on a small screen."""
    lines = [tag("div", row) for row in rows if row]
    return tag("div", lines, class_="dozen-panel", role="group", aria_label=name, **attributes)


def _labelled(element: str, label: str, key: str, *content: Child, **attributes: object) -> Markup:
    field = tag(element, content, aria_label=label, data_key=key, data_anytime="", **attributes)
    return tag("label", tag("span", label), field)


def dropdown(label: str, key: str, titles: Mapping[Option, Child], chosen: Option) -> Markup:
    options = [
        tag("option", title, value=value, selected="" if value == chosen else None)
        for value, title in titles.items()
    ]
    return _labelled("select", label, key, options, class_="dozen-field")


def chosen_from(options: Mapping[Option, object], text: str) -> Option:
    """The option that a `dropdown` has reported."""
    for option in options:
        if str(option) == text:
            return option
    raise DozenError(_("That choice is no longer there. Choose again."))


def checkbox(label: str, key: str, is_ticked: bool) -> Markup:
    ticked = "" if is_ticked else None
    box = tag("input", type="checkbox", checked=ticked, data_key=key, data_anytime="")
    return tag("label", box, label)


def line(label: str, key: str, text: str) -> Markup:
    style = {"class": "dozen-field", "autocomplete": "off", "maxlength": 400}
    return _labelled("input", label, key, type="text", value=text, data_live=key, **style)


def lines(label: str, key: str, text: str, placeholder: str | None = None) -> Markup:
    # HTML drops a line break that begins the text.
    return _labelled(
        "textarea", label, key, "\n", text, rows=3, placeholder=placeholder, data_live=key
    )


def upload(label: str, key: str, limit: int) -> Markup:
    """Reports each file, cut off just past `limit` bytes, and then an empty text for the end."""
    field = tag("input", type="file", multiple="", data_key=key, data_anytime="", data_limit=limit)
    return tag("label", label, field, class_="dozen-button")


def uploaded_file(text: str) -> tuple[str, bytes]:
    """The name and the contents of a file that `upload` has reported."""
    name, _break, data = text.rpartition("\n")
    return name, b64decode(data)
