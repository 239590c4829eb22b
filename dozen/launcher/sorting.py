"""Telling a command line's plain words from its options and their values.

argparse cannot, since Jupyter's options are unknown to it: in `--browser firefox` it would take
`firefox` for the folder.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class TypedOption(NamedTuple):
    name: str
    value: str | None
    #: Its one or two arguments, as they were typed.
    typed: list[str]


def sort_arguments(
    arguments: Sequence[str], ours: Mapping[str, bool]
) -> tuple[list[str], list[TypedOption]]:
    """The plain words, and the options. `ours` tells which of Dozen's options take a value."""
    words: list[str] = []
    options: list[TypedOption] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if argument.startswith("-") and not argument[1:].isdigit():
            name, sign, value = argument.partition("=")
            options.append(TypedOption(name, value if sign else None, [argument]))
        elif options and before == options[-1].name and _takes_a_value(before, ours, words):
            options[-1] = TypedOption(before, argument, [before, argument])
        else:
            words.append(argument)
    return words, options


def _takes_a_value(name: str, ours: Mapping[str, bool], words: list[str]) -> bool:
    if name in ours:
        return ours[name]

    # Jupyter loads slowly, so it is asked only about a word that follows one of its options.
    from dozen.launcher import lab, voila_server

    flags = set(voila_server.FLAGS)
    if words[:1] not in (["play"], ["lesson"]):  # JupyterLab's --autoreload has a value in Voilà
        flags.update(lab.FLAGS)
    spellings = {each for flag in flags for each in (flag if isinstance(flag, tuple) else [flag])}
    return name.lstrip("-") not in spellings
