"""The board's list of what has happened."""

from collections.abc import Sequence

from markupsafe import Markup

from dozen.engine.game import Game
from dozen.locales import _
from dozen.pictures.markup import tag
from dozen.pictures.words import tell_turn

LENGTH = 40


def draw_log(game: Game, names: Sequence[str]) -> Markup:
    """The last turns, the newest first."""
    turns = [tag("li", tell_turn(turn, names)) for turn in reversed(game.history[-LENGTH:])]
    if turns:
        content = tag("ol", turns, reversed="", start=game.turns)
    else:
        content = tag("p", _("Every turn will be listed here."))
    return tag(
        "section",
        content,
        class_="dozen-log",
        aria_label=_("Log"),
        tabindex=0,
        data_key="log",
        data_anytime="",
    )
