"""The `dozen` command."""

import io
import sys
from collections.abc import Sequence

from dozen.errors import DozenError
from dozen.launcher.parser import parse


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show Russian, or a folder's name, is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        given = parse(sys.argv[1:] if arguments is None else arguments)
        given.run(given)
    except DozenError as error:
        print(f"dozen: {error}", file=sys.stderr)
        return 2
    return 0
