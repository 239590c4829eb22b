"""The options that are passed on to a Jupyter application."""

from collections.abc import Mapping, Sequence


def names_of(options: Sequence[str]) -> set[str]:
    return {option.partition("=")[0] for option in options}


def with_defaults(options: Sequence[str], defaults: Mapping[str, object]) -> list[str]:
    """Jupyter refuses an option that is given twice, so a default yields to the user's own."""
    given = names_of(options)
    return [*(f"{name}={value}" for name, value in defaults.items() if name not in given), *options]
