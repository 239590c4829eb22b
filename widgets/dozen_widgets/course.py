"""The course's widgets: the lesson for pupils, and the pool and the markbook for the teacher."""

from dozen.course.lessons import lesson
from dozen.locales import _
from dozen.pictures.markup import join, tag
from dozen.pictures.still import Display
from dozen.screens.lesson.lesson import LessonScreen
from dozen.screens.teacher.marks import MarksScreen
from dozen.screens.teacher.pool import PoolScreen
from dozen.storage import FilePath
from dozen_widgets.frame import said
from dozen_widgets.screen_frame import ScreenFrame


class Lesson(ScreenFrame[LessonScreen]):
    """Lesson `number`, for a pair of pupils. Each pair's work is a file of its own in `save_in`."""

    def __init__(self, number: int, *, save_in: FilePath | None = None) -> None:
        prediction = lesson(number).prediction
        options = tag("ul", [tag("li", text) for text in prediction.options.values()])
        preview = Display(join(tag("p", prediction.text), options), prediction.text)
        super().__init__(LessonScreen(number, save_in=save_in), preview)


class ClassPool(ScreenFrame[PoolScreen]):
    """Pools the codes as they are typed or pasted.

    With `save_as` they are kept in that file, and its lesson takes the place of lesson 1.
    """

    def __init__(self, number: int = 1, *, save_as: FilePath | None = None) -> None:
        preview = said(_("Paste the pairs' codes here, and see them pooled."))
        super().__init__(PoolScreen(number, save_as=save_as), preview)


class Markbook(ScreenFrame[MarksScreen]):
    """Reads uploads, and the files in `folder`. Without a `number`, it opens on the newest work.

    What the teacher enters goes to `save_as`, and the uploads to a folder beside it.
    """

    def __init__(
        self,
        number: int | None = None,
        *,
        folder: FilePath | None = None,
        save_as: FilePath | None = None,
    ) -> None:
        preview = said(_("Add the pupils' files, and see who answered what."))
        super().__init__(MarksScreen(number, folder=folder, save_as=save_as), preview)
