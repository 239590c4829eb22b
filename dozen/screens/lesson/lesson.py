"""A whole lesson on one computer: the door, and then a pair's work."""

from dozen import storage
from dozen.course.lessons import lesson
from dozen.course.work import MAX_BYTES, decode_work
from dozen.screens.autosave import Autosave
from dozen.screens.lesson.door import Door
from dozen.screens.lesson.work import WorkScreen
from dozen.screens.page import Page
from dozen.screens.screen import Screen
from dozen.storage import FilePath


class LessonScreen(Screen):
    def __init__(self, number: int, *, save_in: FilePath | None = None) -> None:
        self._lesson = lesson(number)
        self._folder = None if save_in is None else storage.as_path(save_in).absolute()
        self._door = Door(self._lesson, self._folder)
        self.inside: WorkScreen | None = None

    @property
    def below(self) -> Screen | None:
        return self.inside.below if self.inside else None

    def follow(self) -> None:
        if self.inside:
            self.inside.follow()
            self.is_outdated = self.inside.is_outdated

    def handle(self, key: str, text: str) -> None:
        if key == "leave":
            self._door, self.inside = Door(self._lesson, self._folder), None
        elif self.inside:
            self.inside.handle(key, text)
            self.is_outdated = self.inside.is_outdated
        elif found := self._door.handle(key, text):
            work, path = found
            autosave = Autosave(path, MAX_BYTES)
            self.inside = WorkScreen(autosave.resume(decode_work, follow=False) or work, autosave)
            if not key.startswith("resume:"):
                self.inside.save()

    def draw(self) -> Page:
        return self.inside.drawn_for(self) if self.inside else self._door.page()
