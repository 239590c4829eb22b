"""The gettext catalogue behind every word and number that a player reads.

English is the source language, listed in `dozen.pot`. The environment variable DOZEN_LANG
picks a translation from `<language>/LC_MESSAGES/dozen.mo`.
"""

import gettext
import os
from datetime import datetime
from functools import cache
from numbers import Real
from pathlib import Path
from string import Formatter

FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LANGUAGE_VARIABLE = "DOZEN_LANG"


@cache
def languages() -> list[str]:
    translated = sorted(path.parents[1].name for path in FOLDER.glob("*/LC_MESSAGES/dozen.mo"))
    return [SOURCE_LANGUAGE, *translated]


def plain_code(name: str) -> str:
    """`ru` for `RU`, `ru-RU` and `ru_RU.UTF-8`."""
    return name.strip().lower().replace("-", "_").partition("_")[0]


@cache
def _known(name: str) -> str:
    return plain_code(name) if plain_code(name) in languages() else SOURCE_LANGUAGE


def language() -> str:
    return _known(os.environ.get(LANGUAGE_VARIABLE, ""))


@cache
def _translations(code: str) -> gettext.NullTranslations:
    return gettext.translation("dozen", FOLDER, [code], fallback=True)


def catalogue() -> gettext.NullTranslations:
    return _translations(language())


def figure(value: float, spec: str = "") -> str:
    """As `format`, with the language's own marks between thousands and before decimals."""
    # Translators: how this number is written. Only its two separators are used.
    sample = catalogue().gettext("1,234.5")
    return format(value, spec).translate({ord(","): sample[1], ord("."): sample[5]})


def moment(when: datetime) -> str:
    """By this computer's clock, and in an order that no country misreads."""
    return f"{when.astimezone():%Y-%m-%d %H:%M}"


class _LocalFigures(Formatter):
    def format_field(self, value: object, spec: str) -> str:
        return figure(value, spec) if isinstance(value, Real) else format(value, spec)  # type: ignore[arg-type]


class _Message(str):
    """A translation, whose `format` writes numbers in the language's own way."""

    def format(self, *arguments: object, **values: object) -> str:
        return _LocalFigures().vformat(self, arguments, values)


def _as_message(text: str, source: gettext.NullTranslations) -> str:
    is_translated = isinstance(source, gettext.GNUTranslations)
    return _Message(text) if is_translated and "{" in text else text


def _(message: str) -> str:
    source = catalogue()
    return _as_message(source.gettext(message), source)


def ngettext(singular: str, plural: str, count: int) -> str:
    source = catalogue()
    return _as_message(source.ngettext(singular, plural, count), source)


def pgettext(context: str, message: str) -> str:
    """For an English word that means different things in different places."""
    source = catalogue()
    return _as_message(source.pgettext(context, message), source)
