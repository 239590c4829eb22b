"""What every screen offers to its host."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable

from dozen.pictures.markup import Child
from dozen.screens.page import Page


class Screen(ABC):
    #: Set by the host before each `draw`: there is only a phone's width for charts.
    narrow = False
    #: Set by the screen to be drawn again after a keystroke, `follow` or `afterwards`.
    is_outdated = False
    #: Set by `handle` to a job that can wait until its page has been sent.
    afterwards: Callable[[], None] | None = None

    @abstractmethod
    def draw(self) -> Page: ...

    @abstractmethod
    def handle(self, key: str, text: str) -> None:
        """Take a click or some typing. A `DozenError` is shown on the page."""

    def draw_form(self) -> Child:
        """The fields that stay even if `draw` fails, since a change to them may be the remedy."""
        return None

    @property
    def below(self) -> "Screen | None":
        """Another screen to show under this one, as the tutor shows a board."""
        return None

    def follow(self) -> None:  # noqa: B027 - most screens have none below them
        """Take note of what has happened on the screens below."""

    @property
    def revision(self) -> Hashable:
        """Changes whenever somebody else has changed what this screen shows."""
        return None

    def drawn_for(self, outer: "Screen") -> Page:
        """The page, for a screen that shows it as its own."""
        self.narrow, self.is_outdated = outer.narrow, False
        return self.draw()
