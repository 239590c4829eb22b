"""All that a pair sees in a live class."""

from collections.abc import Hashable
from dataclasses import replace

from dozen.course.lesson import LessonContent
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.screens.live_class.room import Classroom
from dozen.screens.live_class.timed_games import Round
from dozen.screens.page import Page, button
from dozen.screens.rooms.entrance import own_corner
from dozen.screens.rooms.members import Member
from dozen.screens.screen import Screen

_GAME_OVER = "game-over"


def lesson_heading(content: LessonContent) -> str:
    return _("Lesson {number}: {title}").format(number=content.number, title=content.title)


class PupilScreen(Screen):
    """A pair's desk, behind a curtain while the class is paused or playing."""

    def __init__(self, room: Classroom, member: Member) -> None:
        self._room, self._desk = room, room.desk(member)
        self._games = room.games if room.games and member in room.games.seats else None

    @property
    def revision(self) -> Hashable:
        games = self._games
        clock = games and (games.clock, games.seats[self._desk.member].shared.is_over)
        return self._desk.revision, clock

    @property
    def below(self) -> Screen | None:
        if self._room.is_paused:
            return None
        return self._games.seats[self._desk.member] if self._games else self._desk.below

    def follow(self) -> None:
        self._desk.follow()
        self.is_outdated = self._desk.is_outdated

    def handle(self, key: str, text: str) -> None:
        if key != _GAME_OVER:
            self._desk.handle(key, text)
            self.is_outdated = self._desk.is_outdated
        elif self._games:
            del self._games.seats[self._desk.member]
            self._room.save()

    def draw(self) -> Page:
        room, member, page = self._room, self._desk.member, self._desk.drawn_for(self)
        saves = _("Your answers are saved")
        page = replace(
            page,
            header=[tag("h2", lesson_heading(room.lesson), data_saves=saves), page.header],
            footer=[page.footer, own_corner(member)],
            topic=f"{room.code} {member.number} {room.lesson.number} {page.topic}",
        )
        if room.is_paused:
            text = _("Your teacher has paused the class. Look up!")
            return replace(page, curtain=tag("h2", text, class_="dozen-paused"), news=text)
        if self._games:
            return replace(page, curtain=self._about_the_game(self._games), news=self._games.clock)
        return page

    def _about_the_game(self, games: Round) -> Child:
        is_over = games.seats[self._desk.member].shared.is_over
        rules = _(
            "You may close cards at any time. Close 8 numbers to win, or lead when time is up."
        )
        back = button(_("Back to the lesson"), _GAME_OVER, primary=True, anytime=True)
        return [
            tag("h2", _("A quick game"), ". ", games.clock),
            back if is_over else tag("p", rules),
        ]
