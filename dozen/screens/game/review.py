"""The review of a game: luck against skill, and the costliest moves to try again."""

from dataclasses import replace

from markupsafe import Markup

from dozen.engine.draft import Draft
from dozen.engine.game import Game
from dozen.engine.move import Move
from dozen.locales import _
from dozen.pictures.chance_figures import causes_chart, ranking_table, review_chart, tell_chance
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import Child, tag
from dozen.pictures.words import seat_names, tell_actions, tell_turn
from dozen.screens.page import Page, button, figures
from dozen.screens.picker import Picker
from dozen.screens.screen import Screen
from dozen.strategy.review import NEGLIGIBLE, ReviewedTurn, review


class ReviewScreen(Screen):
    def __init__(self, game: Game) -> None:
        self._account = review(game)
        self._names = seat_names(game.seats, 2)
        people = [index for index, seat in enumerate(game.seats) if seat.bot is None]
        self._slips = self._account.costliest(people or [0, 1])
        self.charts = [make(self._account, self._names[0]) for make in (review_chart, causes_chart)]
        self._retry: tuple[ReviewedTurn, Picker] | None = None

    def handle(self, key: str, text: str) -> None:
        if key.startswith("retry:"):
            step = self._slips[int(key.removeprefix("retry:"))]
            self._retry = step, Picker(Draft(step.turn.position, step.turn.dice))
        elif key == "summary":
            self._retry = None
        elif self._retry and key == "back":
            self._retry[1].take_back()
        elif self._retry and self._retry[1].draft.move is None:
            self._retry[1].click(key)

    def draw(self) -> Page:
        return self._retry_page(*self._retry) if self._retry else self._summary_page()

    def _summary_page(self) -> Page:
        account, (first, second) = self._account, self._names
        luckier = 0 if account.luck(0) >= 0 else 1
        points = _("{points:.0f} points")
        totals = {
            _("The dice gave {name}").format(name=self._names[luckier]): account.luck(luckier),
            _("Choices cost {name}").format(name=first): account.cost(0),
            _("Choices cost {name}").format(name=second): account.cost(1),
        }
        results = {name: points.format(points=100 * total) for name, total in totals.items()}
        exact = [step.number for step in account.steps if min(step.ranking.values()).is_exact]
        if exact:
            source = _("From turn {number} the chances are exact. Any before it are estimates.")
        else:
            source = _("The chances are the expert's estimates.")
        return Page(
            header=figures(results),
            body=[draw_chart(chart, narrow=self.narrow) for chart in self.charts],
            prompt=source.format(number=min(exact, default=0)),
            footer=self._slip_list(),
            focus="retry:0",
        )

    def _slip_list(self) -> Child:
        if not self._slips:
            return tag("p", _("No move cost anything to speak of. Well played!"))
        return tag("ol", map(self._slip, range(len(self._slips))), class_="dozen-slips")

    def _slip(self, index: int) -> Markup:
        step = self._slips[index]
        text = _("Turn {number}. {events} That cost {points:.1f} points.").format(
            number=step.number, events=tell_turn(step.turn, self._names), points=100 * step.cost
        )
        name = _("Try turn {number} again").format(number=step.number)
        return tag("li", button(name, f"retry:{index}"), " ", text)

    def _retry_page(self, step: ReviewedTurn, picker: Picker) -> Page:
        move = picker.draft.move
        played = tell_actions(step.turn.move.actions, self._names)
        page = Page(
            scene=picker.scene(self._names),
            prompt=_("Turn {number}. In the game, {name} {actions}. Find something better.").format(
                number=step.number, name=self._names[step.turn.position.turn], actions=played
            ),
            controls=[
                button(_("Take back"), "back", enabled=picker.has_begun, shortcut="Escape"),
                button(_("Back to the review"), "summary"),
            ],
            focus=picker.focus,
        )
        if move is not None:
            return self._with_verdict(page, step, move)
        return replace(page, prompt=picker.next_step) if picker.has_begun else page

    def _with_verdict(self, page: Page, step: ReviewedTurn, move: Move) -> Page:
        judged = step.ranking[move]
        is_best = max(step.ranking.values()).chance - judged.chance <= NEGLIGIBLE
        text = (
            _("The best move: it wins {chance}.")
            if is_best
            else _("That wins {chance}. There is better.")
        )
        ranking = tag("div", ranking_table(step.ranking, self._names).html, class_="dozen-result")
        return replace(
            page,
            prompt=text.format(chance=tell_chance(judged)),
            tone="good" if is_best else "bad",
            footer=ranking,
            focus="summary" if is_best else "back",
        )
