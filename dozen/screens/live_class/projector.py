"""What the whole class may see on the big screen. It has no names, and no buttons."""

from collections import defaultdict
from collections.abc import Hashable

from dozen.course.pooling import exact_values
from dozen.locales import _, ngettext
from dozen.pictures.markup import Child, tag
from dozen.pictures.tables import table
from dozen.screens.live_class.progress import draw_predictions
from dozen.screens.live_class.pupil import lesson_heading
from dozen.screens.live_class.room import Classroom
from dozen.screens.page import Page, figures, scrolling
from dozen.screens.rooms.invitation import Addresses, invitation
from dozen.screens.rooms.rooms import Rooms
from dozen.screens.screen import Screen


def head_count(room: Classroom) -> str:
    count = len(room.present)
    return ngettext("{count} pair has joined.", "{count} pairs have joined.", count).format(
        count=count
    )


class ProjectorScreen(Screen):
    def __init__(self, rooms: Rooms[Classroom], addresses: Addresses) -> None:
        self._rooms, self._addresses = rooms, addresses

    @property
    def revision(self) -> Hashable:
        return self._rooms.current, self._rooms.current.activity, self._addresses()

    def handle(self, key: str, text: str) -> None:
        pass

    def draw(self) -> Page:
        room, address = self._rooms.current, self._addresses()[0]
        talk = [*self._predictions(room), *self._answers(room)]
        results, title = self._results(room), tag("h2", lesson_heading(room.lesson))
        clock = tag("p", room.games.clock, class_="dozen-clock") if room.games else None
        if not (talk or results or clock):
            way_in = invitation(address, room.code) if room.is_open else None
            return Page(header=[title, way_in], prompt=head_count(room))
        text = _("To join, go to {address} and type the code {code}")
        short = text.format(address=address.removeprefix("http://"), code=room.code)
        return Page(
            header=[title, clock],
            body=[results, tag("div", talk, class_="dozen-talk") if talk else None],
            prompt=short if room.is_open else "",
        )

    def _results(self, room: Classroom) -> Child:
        results, experiment = room.results(), room.lesson.experiment
        if results.chart is None:
            return None
        remarks, truth = experiment.remarks(results.pooled.total), None
        if results.is_revealed:
            exact = exact_values(experiment)
            truth = table([experiment.y_label, *exact], [[_("In the long run"), *exact.values()]])
        shown = [
            results.draw(self.narrow),
            scrolling(truth.html, _("In the long run")) if truth else None,
        ]
        return tag("div", shown, figures(remarks) if remarks else None, class_="dozen-pooled")

    def _predictions(self, room: Classroom) -> list[Child]:
        if not room.steering.shows_predictions:
            return []
        spread = draw_predictions(room, marks_answer=room.steering.is_revealed)
        return [tag("div", spread, class_="dozen-card")]

    def _answers(self, room: Classroom) -> list[Child]:
        by_question = defaultdict(list)
        for asked, answer in room.steering.projected:
            by_question[asked].append(tag("blockquote", answer))
        return [
            tag("div", tag("p", asked), answers, class_="dozen-card")
            for asked, answers in by_question.items()
        ]
