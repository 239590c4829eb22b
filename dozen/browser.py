"""What differs when Python itself runs in a browser, as it does on the site."""

import sys
from pathlib import Path

from dozen.locales import _

IN_BROWSER = sys.platform == "emscripten"
_EFFORT = 0.25


def usual_effort(in_full: str) -> float:
    """The share of its games that a heavy cell plays. `in_full` is the call that plays them all."""
    if not IN_BROWSER:
        return 1
    message = _(
        "To save time in the browser, this plays {share:.0%} of the usual games, so its figures "
        "are rougher. {call} plays them all."
    )
    print(message.format(share=_EFFORT, call=in_full))
    return _EFFORT


def is_forgotten(file: Path) -> bool:
    """Whether a file is lost with the page. JupyterLite keeps only those on its drive."""
    return IN_BROWSER and not file.is_relative_to("/drive")
