"""The parts of `--help` that argparse would write in English, or not at all."""

import textwrap
from argparse import RawDescriptionHelpFormatter
from collections.abc import Mapping
from typing import Any

from dozen.launcher.grammar import KIT, Command
from dozen.locales import _

_WIDTH = 78


class TranslatedHelp(RawDescriptionHelpFormatter):
    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: Any = None) -> None:
        super().add_usage(usage, actions, groups, _("usage:") + " " if prefix is None else prefix)


def usage(name: str, command: Command) -> str:
    options = _("options")
    return f"{_synopsis(name, command)} [{options}]"


def _synopsis(name: str, command: Command) -> str:
    """For example, `dozen lesson NUMBER [FOLDER]`."""
    number = _("NUMBER") if command.takes_a_number else ""
    folder = _("FOLDER")
    return " ".join(filter(None, ["dozen", name, number, f"[{folder}]"]))


def description(command: Command) -> str:
    return textwrap.fill(f"{command.summary[0].upper()}{command.summary[1:]}.", _WIDTH)


def epilog(name: str, commands: Mapping[str, Command]) -> str:
    paragraphs = []
    if server := commands[name].server:
        text = _("Other options, such as {example}, are passed to {server}.")
        example = "--port=9000" if name == KIT else "--theme=dark"
        paragraphs.append(textwrap.fill(text.format(example=example, server=server), _WIDTH))
    if name == KIT:
        paragraphs.append(_other_commands(commands))
    return "\n\n".join(paragraphs)


def _other_commands(commands: Mapping[str, Command]) -> str:
    lines = [_("Other commands, each with its own --help:")]
    for name, command in commands.items():
        if name != KIT:
            lines.append(f"  {_synopsis(name, command):30}{command.summary}")
    return "\n".join(lines)
