"""The board's win bar and hint."""

from collections.abc import Sequence

from markupsafe import Markup

from dozen.engine.dice import Dice
from dozen.engine.position import Position
from dozen.locales import _
from dozen.pictures.chance_figures import ranking_table, tell_chance, tell_source
from dozen.pictures.markup import tag
from dozen.pictures.words import tell_actions, tell_commands
from dozen.strategy.careful import careful
from dozen.strategy.judging import can_judge, judge, rank_moves


def win_bar(position: Position, names: Sequence[str]) -> Markup | None:
    """The chances as they stood before this turn's roll, so that it gives no move away."""
    if not can_judge(position):
        return None
    first, second = judge(position, 0), judge(position, 1)
    fill = tag("span", style=f"width:{first.chance:.1%}")
    return tag(
        "p",
        tag("span", f"{names[0]} ", tag("b", tell_chance(first, 0))),
        tag("span", fill, class_="track", data_exact="" if first.is_exact else None),
        tag("span", tag("b", tell_chance(second, 0)), f" {names[1]}"),
        tag("small", _("Chance to win: {source}").format(source=tell_source(first))),
        class_="dozen-winbar",
    )


def hint(position: Position, dice: Dice, names: Sequence[str]) -> tuple[str, Markup | None]:
    """The best move in words, and the whole ranking where there are chances to give."""
    if not can_judge(position):
        move = careful.best_moves(position, dice)[0]
        text = _("The expert does not know these rules. The careful bot {actions}.")
        return text.format(actions=tell_actions(move.actions, names)), None
    ranking = rank_moves(position, dice)
    move, judgement = next(iter(ranking.items()))
    text = _("Best: {actions}. Your chance is then {chance}.")
    words = text.format(actions=tell_commands(move.actions, names), chance=tell_chance(judgement))
    return words, tag("div", ranking_table(ranking, names).html, class_="dozen-result dozen-hint")
