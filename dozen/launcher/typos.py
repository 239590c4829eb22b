"""Telling a slip of the finger from a folder's name, or from one of Jupyter's options."""

import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from dozen.errors import DozenError, quoted
from dozen.launcher.sorting import TypedOption
from dozen.locales import _

#: What people try, and the command that does it.
_GUESSES = {"help": "--help", "tutor": "play --tutor"}
_OPTIONS = ["--address", "--copy-only", "--lang", "--live", "--paper", "--pupil", "--tutor"]


def _like(word: str, names: Collection[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), names, cutoff=0.75)), None)


def check_command(word: str, commands: Collection[str]) -> None:
    """A word that is nearly a command is taken for a folder only if that exists."""
    meant = _GUESSES.get(word) or _like(word, commands)
    if meant and word.isalnum() and not os.path.lexists(word):
        message = _("Did you mean 'dozen {command}'? For a new folder, write ./{word}")
        raise DozenError(message.format(command=meant, word=word))


def is_a_slip(option: str) -> bool:
    """Whether it is so like one of Dozen's options that it was hardly meant for Jupyter."""
    return option.startswith("--") and _like(option, _OPTIONS) is not None


def no_such_option(option: TypedOption, command: str, arguments: Sequence[str]) -> DozenError:
    message = _("There is no option {value} here. {command} --help lists them.")
    text = message.format(value=quoted(option.name), command=f"dozen {command}".strip())
    if command and arguments.index(option.typed[0]) < arguments.index(command):
        # As in `dozen --no-browser site`, where the word may have been meant for a folder.
        hint = _("For a folder, write ./{word}").format(word=command)
        return DozenError(f"{text} {hint}")
    return DozenError(text)
