"""The options that are passed on to a Jupyter application."""

from collections.abc import Iterable, Mapping, Sequence


def sort_arguments(
    arguments: Sequence[str], flags: Iterable[str | tuple[str, ...]]
) -> tuple[list[str], list[str]]:
    """The plain words, and the options with their values. `flags` are the options with none."""
    valueless = {name for key in flags for name in (key if isinstance(key, tuple) else [key])}
    words: list[str] = []
    options: list[str] = []
    expects_value = False
    for argument in arguments:
        is_option = argument.startswith("-")
        (options if is_option or expects_value else words).append(argument)
        expects_value = is_option and "=" not in argument and argument.lstrip("-") not in valueless
    return words, options


def names_of(options: Sequence[str]) -> set[str]:
    return {option.partition("=")[0] for option in options}


def with_defaults(options: Sequence[str], defaults: Mapping[str, object]) -> list[str]:
    """Jupyter refuses an option that is given twice, so a default yields to the user's own."""
    given = names_of(options)
    return [*(f"{name}={value}" for name, value in defaults.items() if name not in given), *options]
