"""Choosing the language."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from dozen.errors import DozenError, quoted
from dozen.locales import LANGUAGE_VARIABLE, _, language, languages, plain_code


def set_language(code: str) -> None:
    """Speak this language from now on, here and in any process that is started from here."""
    if not isinstance(code, str) or plain_code(code) not in languages():
        message = _("Dozen does not speak {value}. Choose one of: {languages}.")
        raise DozenError(message.format(value=quoted(code), languages=", ".join(languages())))
    os.environ[LANGUAGE_VARIABLE] = plain_code(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)
