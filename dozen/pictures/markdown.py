"""Markdown in which text always stays text. nbconvert turns it into LaTeX, as it cannot HTML."""

import re
from collections.abc import Iterable, Sequence

_SPECIAL = re.compile(r"[\\`*_\[\]<>|$#~^@&\n]")
#: LaTeX's usual font lacks these outside formulas.
_SYMBOLS = str.maketrans({"✓": r"$\checkmark$", "✗": r"$\times$"})


def paragraphs(text: str) -> str:
    return "\n\n".join(map(_escaped, text.splitlines()))


def pipe_table(lines: Sequence[Sequence[str]]) -> str:
    """The first line holds the headings."""
    head, *body = [_row(map(_escaped, line)) for line in lines]
    rule = _row("-" * _width(column) + ":" for column in zip(*lines, strict=True))
    return "\n".join([head, rule, *body])


def _width(column: Sequence[str]) -> int:
    """A column's share of the page, if the table is too wide for it. The heading may wrap."""
    heading, *cells = column
    return 2 + max(map(len, [*heading.split(), *cells]), default=0)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _escaped(text: str) -> str:
    # Not with backslashes, which before a bracket would open a formula.
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", text).translate(_SYMBOLS)
