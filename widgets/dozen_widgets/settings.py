"""What a person has set or typed in a widget, kept by name in a small file."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from ipywidgets import Widget
from traitlets import TraitError

from dozen.documents import encode_document, read_document, refusing_damage, typed
from dozen.screens.autosave import Autosave
from dozen.storage import MEGABYTE, FilePath
from dozen_widgets import controls

FORMAT = 1
MAX_BYTES = 100 * MEGABYTE

Value = str | int | bool


class Settings:
    """`fields` are filled in from the file, and saved as they change. `others` are the defaults of
    values that have no field. Each is saved on its own, so two tabs can share the file.
    """

    def __init__(
        self, path: FilePath | None, title: str, fields: Mapping[str, Widget], /, **others: Value
    ) -> None:
        self.file, self._title = Autosave(path, MAX_BYTES), title
        self._defaults = {name: field.value for name, field in fields.items()} | others
        self._saved = self.file.resume(self._decode) or {}
        for name, field in fields.items():
            with suppress(TraitError):  # a choice that the field does not offer
                field.value = self._saved.get(name, field.value)
            controls.on_change([field], partial(self._take, name, field))

    def __getitem__(self, name: str) -> Any:
        return self._saved.get(name, self._defaults[name])

    def catch_up(self) -> None:
        self._saved = self.file.catch_up(self._decode) or self._saved

    def change(self, **values: Value) -> None:
        self.catch_up()
        self._saved |= values
        self.file.save(lambda: encode_document(self._title, FORMAT, {"values": self._saved}))

    def _take(self, name: str, field: Widget) -> None:
        self.change(**{name: field.value})

    def _decode(self, data: bytes) -> dict[str, Value]:
        document = read_document(data, self._title, FORMAT)
        with refusing_damage():
            values = document["values"].items()
            return {key: typed(v, type(self._defaults.get(key, v))) for key, v in values}


def merged_lines(before: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """Our lines with another tab's changes, where both tabs began with `before`."""
    gone = Counter(before) - Counter(theirs)
    new = Counter(theirs) - Counter(before) - (Counter(ours) - Counter(before))
    kept = []
    for line in ours:
        gone[line] -= 1
        if gone[line] < 0:
            kept.append(line)
    return [*kept, *new.elements()]
