"""Two decisions that several lessons come back to, each time with a new reason."""

from collections.abc import Sequence

from dozen.chance import exact
from dozen.course import goals
from dozen.course.misconceptions import Idea
from dozen.course.questions import Play, Trap
from dozen.engine.position import Position
from dozen.locales import _
from dozen.pictures.words import out_of, percent


def guard(
    low: int,
    other_die: int,
    story: str,
    idea: Idea,
    reply: str,
    die: Sequence[int] = goals.FAIR_DIE,
) -> Play:
    """You can lock a low card with one die, or a high card with the sum, but not both."""
    high = low + other_die
    position, dice = Position.parse(f">{low} {high} / -"), (low, other_die)
    moves = {low: f"lock {low}, take {other_die}", high: f"lock {high}"}
    risks = {
        locked: goals.theft_chance(position.after(dice, move), (low, high), die)
        for locked, move in moves.items()
    }
    worse = max(risks, key=lambda locked: risks[locked])
    task = _(
        "Make it as unlikely as you can that your rival's next roll can steal your {low} or your "
        "{high}."
    ).format(low=low, high=high)
    return Play(
        text=f"{story} {task}".strip(),
        position=position,
        dice=dice,
        goal=goals.safety(low, high, die=die),
        traps=[Trap(moves[worse], idea, reply)],
        hint=_("You can lock only one of them. Which is more likely to be named?"),
        solution=_(
            "Lock the {low}, and the {high} is at risk on {high_risk} of rolls. Lock the {high}, "
            "and the {low} is at risk on {low_risk}."
        ).format(low=low, high=high, high_risk=percent(risks[low]), low_risk=percent(risks[high])),
    )


def rare_or_two(x: int, y: int, story: str = "", idea: Idea = Idea.MORE_NOW) -> Play:
    """An endgame: close the rare sum, or the easy cards that the dice show."""
    total, cards = x + y, " ".join(map(str, sorted({x, y, x + y})))
    position = goals.endgame({x, y, total}, cards, cards)
    tempting = f"close {x}, close {y}" if x != y else f"steal {x} from B, close {x}"
    task = _("Make the move that gives you the best chance to win.")
    if x == y:
        solution = _(
            "The {total} is named by only {chance} of rolls, so use it while you can. With best "
            "play, closing it wins {best} of games, and stealing and closing a {x} wins {worse}."
        )
    else:
        solution = _(
            "The {total} is named by only {chance} of rolls, so use it while you can. With best "
            "play, closing it wins {best} of games, and closing the {x} and the {y} wins {worse}."
        )

    def wins(move: str) -> str:
        return percent(goals.winning(position.after((x, y), move)), 0)

    return Play(
        text=f"{story} {task}".strip(),
        position=position,
        dice=(x, y),
        goal=goals.winning,
        traps=[
            Trap(
                tempting,
                idea,
                _(
                    "Now you must wait for another {total}, and it is as rare as ever. The {x} "
                    "comes back far sooner."
                ).format(total=total, x=x),
            )
        ],
        hint=_("Which of your cards will be hardest to roll again?"),
        solution=solution.format(
            total=total,
            x=x,
            y=y,
            chance=out_of(exact.card(total), 36),
            best=wins(f"close {total}"),
            worse=wins(tempting),
        ),
    )
