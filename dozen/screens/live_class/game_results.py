"""The timed games on the teacher's page."""

from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.pictures.tables import table
from dozen.screens.fields import dropdown, panel
from dozen.screens.live_class.room import Classroom
from dozen.screens.live_class.timed_games import Round
from dozen.screens.page import button, scrolling

MINUTES = (1, 2, 3, 5, 8, 10, 15, 20)


def draw_games(room: Classroom, minutes: int) -> Child:
    if games := room.games:
        stop = button(_("End the games"), "games:end", primary=True, anytime=True)
        controls = [tag("b", games.clock), stop]
    else:
        controls = [
            dropdown(_("Minutes"), "minutes", {each: each for each in MINUTES}, minutes),
            button(_("Pair off and play"), "games:start", primary=True, anytime=True),
        ]
    about = _(
        "Each connected device plays a quick game against another, chosen by lot. An odd one out "
        "plays a bot. When time is up, whoever has closed more numbers wins."
    )
    results = [_results(*numbered) for numbered in enumerate(room.rounds, start=1)]
    return [panel(_("Timed games"), tag("p", about), controls), reversed(results)]


def _results(number: int, games: Round) -> Child:
    rows = [
        [
            *shared.turns.names,
            "–".join(map(str, shared.game.position.scores)),
            shared.game.turns,
            shared.outcome if shared.is_over else _("still playing"),
        ]
        for shared in games.games
    ]
    headings = [_("Moves first"), _("Moves second"), _("Numbers closed"), _("Turns"), _("Result")]
    title = _("Round {number}").format(number=number)
    listed = scrolling(table(headings, rows).html, title)
    return tag("div", tag("h3", title), listed, class_="dozen-card wide")
