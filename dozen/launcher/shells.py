"""Commands for a user to type, in PowerShell, cmd, bash or zsh."""

import re
from collections.abc import Sequence

from dozen.locales import _


def as_typed(words: Sequence[str]) -> str:
    """One indented line if that suits every shell, and otherwise one more for PowerShell."""
    line = " ".join(map(_quoted, words))
    if line.startswith(words[0]):
        return f"  {line}"
    # PowerShell takes a quoted program for mere text without `&`, which the others refuse.
    return "\n".join([_("In PowerShell:"), f"  & {line}", _("In other shells:"), f"  {line}"])


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    # cmd knows only double quotes, but within those the others expand these signs.
    return f"'{word}'" if re.search(r"[$`]", word) else f'"{word}"'
