"""Pictures for a notebook's page.

They are <img> elements with data URIs, because those show even in a notebook that is not trusted.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from dozen.engine.dice import checked_dice
from dozen.engine.draft import Draft
from dozen.engine.position import Position, as_position
from dozen.locales import _
from dozen.pictures.markup import join, tag
from dozen.pictures.scene import Scene
from dozen.pictures.table import STYLE, draw_table
from dozen.pictures.words import seat_names, tell_move

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
#: Noted in a widget's view, so that a server can tell when only the still picture is left.
KERNEL_PID = "dozen_kernel_pid"


@dataclass(frozen=True, repr=False)
class Display:
    """Something to show in a notebook, with the same in plain text."""

    html: Markup
    text: str

    def _repr_html_(self) -> str:
        return str(self.html)

    def __repr__(self) -> str:
        return self.text


def stacked(displays: Sequence[Display]) -> Display:
    return Display(join(part.html for part in displays), "\n".join(part.text for part in displays))


def svg_image(svg: Markup, style: str, alt: str, width: int) -> Markup:
    styled = str(svg).removesuffix("</svg>") + f"<style>{style}</style></svg>"
    source = "data:image/svg+xml;base64," + b64encode(styled.encode()).decode()
    return tag("p", tag("img", src=source, alt=alt, width=width))


def still(scene: Scene, caption: str = "") -> Display:
    text = _("The table: {position}").format(position=scene.position)
    image = svg_image(draw_table(scene), STYLE, text, 160 + 60 * len(scene.position.piles))
    return Display(
        join(tag("p", caption) if caption else None, image), f"{caption}\n{text}".strip()
    )


def picture(position: Position | str, roll: Iterable[int] | None = None) -> Display:
    """A picture of a position. With a roll, the cards that can be played are lit."""
    position = as_position(position)
    names = seat_names((), position.rules.players)
    if roll is None:
        return still(Scene(position, names))
    dice = checked_dice(roll, position.rules.sides)
    moves = position.moves(dice)
    lit = Draft(position, dice).playable if moves else []
    listed = "; ".join(map(tell_move, moves))
    caption = _("Legal moves: {moves}.").format(moves=listed) if moves else ""
    return still(Scene(position, names, dice, lit=lit), caption)
