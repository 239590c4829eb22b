"""Reading people's files of real dice rolls. docs/files.md gives the rules."""

from dozen.rolls.reader import read_rolls
from dozen.rolls.result import Rolls

__all__ = ["Rolls", "read_rolls"]
