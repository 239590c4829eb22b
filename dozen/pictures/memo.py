"""Remembering the parts of a picture, since a click changes few of them."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from dozen import locales

#: For each function. A part takes a kilobyte or two, and a table has about a hundred.
KEPT = 4096

Draw = TypeVar("Draw", bound=Callable[..., object])


def remembered(draw: Draw) -> Draw:
    """For a function that depends only on its positional arguments, and on the language."""

    @lru_cache(maxsize=KEPT)
    def in_language(_catalogue: object, *arguments: Any) -> object:
        return draw(*arguments)

    @wraps(draw)
    def recall(*arguments: Hashable) -> object:
        return in_language(locales.catalogue(), *arguments)

    return cast(Draw, recall)
