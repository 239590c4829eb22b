"""Telling a slip of the finger from a folder's name, or from one of Jupyter's options."""

import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from dozen.errors import DozenError, quoted
from dozen.locales import _

#: What people try, and the command that does it.
_GUESSES = {"help": "--help", "tutor": "play --tutor"}
_OPTIONS = ["--copy-only", "--lang", "--pupil", "--tutor"]


def _like(word: str, names: Collection[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), names, cutoff=0.75)), None)


def check_command(word: str, commands: Collection[str]) -> None:
    """A word that is nearly a command is taken for a folder only if that exists."""
    if word in commands:
        message = _("'{word}' is a command, and must come first. For a folder, write ./{word}")
        raise DozenError(message.format(word=word))
    meant = _GUESSES.get(word) or _like(word, commands)
    if meant and word.isalnum() and not os.path.lexists(word):
        message = _("Did you mean 'dozen {command}'? For a new folder, write ./{word}")
        raise DozenError(message.format(command=meant, word=word))


def check_options(options: Sequence[str]) -> None:
    """Those that `dozen` knew have been taken out already."""
    for option in options:
        name = option.partition("=")[0]
        if name.startswith("--") and _like(name, _OPTIONS):
            raise no_such_option(name)


def no_such_option(name: str) -> DozenError:
    message = _("There is no option {value} here. dozen --help lists them.")
    return DozenError(message.format(value=quoted(name)))
