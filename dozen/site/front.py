"""The site's front page, in one language."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from dozen.course.lessons import lessons
from dozen.course.paper.printables import PAPERS
from dozen.engine.position import Position
from dozen.engine.rules import QUICK
from dozen.language import speaking
from dozen.locales import SOURCE_LANGUAGE, _, language
from dozen.pictures.markup import Child, tag
from dozen.pictures.still import picture
from dozen.site.document import document
from dozen.workspace import pages
from dozen.workspace.notebooks import TEACHER, shipped_notebooks, top_notebooks
from dozen.workspace.pages import CleanPage

_TABLE = ">1C 2 4L 5C 7 9 11L / 1 3C 4C 6 8L 10 12"


@dataclass(frozen=True)
class Edition:
    #: For each language, the folder of its front page.
    homes: Mapping[str, str]
    for_a_pupil: bool

    @property
    def root(self) -> str:
        return "../" if self.homes[language()] else ""

    def all_pages(self) -> list[CleanPage]:
        for_teachers = [] if self.for_a_pupil else _teachers_pages()
        return [*_game_pages(), *_lesson_pages(), *for_teachers]

    def front_page(self) -> bytes:
        privacy = _(
            "Everything runs in your browser, and nothing that you type is sent anywhere. Your "
            "work stays in this browser until its data is cleared, so hand a lesson in on the day."
        )
        main = tag(
            "main",
            tag("h2", _("Eight lessons in probability")),
            _tiles(map(_link, _lesson_pages())),
            None if self.for_a_pupil else self._for_teachers(),
            tag("h2", _("Look deeper")),
            tag("p", _("These notebooks open in JupyterLab, with their results in place.")),
            _tiles(map(self._notebook_link, _deeper_notebooks())),
            tag("p", privacy, class_="small"),
        )
        body = tag("body", self._banner(), main, class_="dozen-front")
        return document(_("Dozen"), self.root, None, body)

    def _banner(self) -> Markup:
        about = _(
            "A race with two dice and the cards 1 to 12. Take cards, steal them, lock them against "
            "theft, and be the first to close them."
        )
        others = [self._language_link(code) for code in self.homes if code != language()]
        ways = tag("div", map(_link, _game_pages()), class_="ways")
        heading = [tag("nav", others), tag("h1", _("Dozen")), tag("p", about)]
        return tag("header", tag("div", heading, ways, picture(Position.parse(_TABLE, QUICK)).html))

    def _language_link(self, code: str) -> Markup:
        with speaking(code):
            # Translators: the name of your own language, in that language.
            name = _("English")
        return tag("a", name, href=f"{self.root}{self.homes[code]}index.html", lang=code)

    def _for_teachers(self) -> Child:
        start = self._notebook_link(f"{TEACHER}/start.ipynb", _("A five-minute start"))
        return [
            tag("h2", _("For the teacher")),
            _tiles([start, *map(_link, _teachers_pages())]),
            map(_printables, PAPERS),
        ]

    def _notebook_link(self, name: str, title: str = "") -> Markup:
        # Not lab/index.html: the first release dated it 1985, so browsers cache that for years.
        address = f"{self.root}lab/?path={name}"
        title = title or _title_of(shipped_notebooks() / name)
        if language() != SOURCE_LANGUAGE and not name.startswith(f"{language()}/"):
            title = _("{title} (in English)").format(title=title)
        return tag("a", title, href=address)


def _deeper_notebooks() -> list[str]:
    """The first two hold the board and the tutor, which have clean pages."""
    return top_notebooks()[2:]


def _game_pages() -> list[CleanPage]:
    return [pages.board_page(), pages.tutor_page()]


def _lesson_pages() -> list[CleanPage]:
    return [pages.lesson_page(lesson.number) for lesson in lessons()]


def _teachers_pages() -> list[CleanPage]:
    return [pages.class_page(), pages.marks_page()]


def _link(page: CleanPage) -> Markup:
    return tag("a", page.title, href=f"{page.name}/index.html")


def _tiles(links: Iterable[Markup]) -> Markup:
    return tag("ul", [tag("li", link) for link in links], class_="tiles")


def _title_of(notebook: Path) -> str:
    opening = "".join(json.loads(notebook.read_bytes())["cells"][0]["source"])
    return opening.splitlines()[0].lstrip("# ")


def _printables(paper: str) -> Markup:
    def links(prefix: str, titles: Mapping[str, str]) -> Markup:
        return Markup(" · ").join(
            tag("a", title, href=f"print/{prefix}{name}-{paper}.html")
            for name, title in titles.items()
        )

    general = {"cards": _("the cards"), "rules-card": _("the rules"), "grid": _("the 36 rolls")}
    general["playtest-sheet"] = _("a sheet for playtests")
    by_lesson = {
        "teacher-plan": _("the plan"),
        "tally-sheet": _("the tally sheet"),
        "worksheet": _("the worksheet"),
        "teacher-key": _("the key"),
    }
    rows = [
        tag("li", page.title, " — ", links(f"{page.name}-", by_lesson)) for page in _lesson_pages()
    ]
    summary = _("Pages to print, on {paper} paper").format(paper=paper.title())
    return tag("details", tag("summary", summary), tag("ul", tag("li", links("", general)), rows))
