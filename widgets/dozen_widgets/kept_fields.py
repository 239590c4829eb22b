"""Stock controls whose values outlast a reload."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from ipywidgets import Widget
from traitlets import TraitError

from dozen.screens.settings import Settings, Value
from dozen.storage import FilePath
from dozen_widgets import controls


class KeptFields(Settings):
    """`fields` are filled in from the file, and saved as they change."""

    def __init__(
        self, path: FilePath | None, title: str, fields: Mapping[str, Widget], /, **others: Value
    ) -> None:
        defaults = {name: field.value for name, field in fields.items()}
        super().__init__(path, title, **defaults, **others)
        for name, field in fields.items():
            with suppress(TraitError):  # a choice that the field does not offer
                field.value = self[name]
            controls.on_change([field], partial(self._take, name, field))

    def _take(self, name: str, field: Widget) -> None:
        self.change(**{name: field.value})
