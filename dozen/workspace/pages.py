"""Clean pages: one widget under a title, with no code and no menus."""

from dataclasses import dataclass

from dozen.course.lessons import lesson
from dozen.locales import _, language


@dataclass(frozen=True)
class CleanPage:
    name: str
    title: str
    #: As in the notebooks, with the same files, so that work goes on from one to the other.
    widget: str

    @property
    def code(self) -> str:
        return (
            "from dozen import QUICK, Game, set_language\n"
            "from dozen_widgets import Board, ClassPool, Lesson, Markbook, Tutor\n"
            f"set_language({language()!r})\n"
            f"{self.widget}.add_class('dozen-alone')"
        )


def board_page() -> CleanPage:
    return CleanPage("play", _("Play Dozen"), "Board(Game(QUICK), save_as='saved/my-game.dozen')")


def tutor_page() -> CleanPage:
    return CleanPage("tutor", _("Learn the rules by playing"), "Tutor(save_as='saved/tutor.txt')")


def lesson_page(number: int) -> CleanPage:
    title = _("Lesson {number}: {title}").format(number=number, title=lesson(number).title)
    return CleanPage(f"lesson-{number}", title, f"Lesson({number}, save_in='lessons/saved')")


def class_page() -> CleanPage:
    widget = "ClassPool(save_as='teacher/saved/class.json')"
    return CleanPage("class", _("Pool the class's results"), widget)


def marks_page() -> CleanPage:
    widget = "Markbook(save_as='teacher/saved/marks.json')"
    return CleanPage("marks", _("Mark the pupils' files"), widget)
