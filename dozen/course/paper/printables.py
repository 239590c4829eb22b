"""All the printables, as files that a browser prints."""

from pathlib import Path

from markupsafe import Markup

from dozen.course.lessons import lessons
from dozen.course.paper import pupils, teacher
from dozen.course.paper.playtest import playtest_sheet
from dozen.course.paper.seals import write_sealed
from dozen.locales import language
from dozen.pictures.markup import tag

PAPERS = ("a4", "letter")


def documents() -> dict[str, list[Markup]]:
    """The pages of each file, by its name."""
    found = {"cards": pupils.cards(), "rules-card": pupils.rules_card(), "grid": pupils.grids()}
    found["playtest-sheet"] = playtest_sheet()
    for lesson in lessons():
        found[f"lesson-{lesson.number}-tally-sheet"] = [pupils.tally_sheet(lesson)]
        found[f"lesson-{lesson.number}-worksheet"] = pupils.worksheet(lesson)
        found[f"lesson-{lesson.number}-teacher-plan"] = [teacher.plan(lesson)]
        found[f"lesson-{lesson.number}-teacher-key"] = [teacher.key(lesson)]
    return found


def write_printables(folder: Path, paper: str) -> dict[Path, Path]:
    """Returns each page's usual path, and where it went: elsewhere, if a user's file is there."""
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    style += f"@page {{ size: {paper}; margin: 14mm; }}"
    written = {}
    for name, pages in documents().items():
        head = tag(
            "head",
            Markup('<meta charset="utf-8">'),
            tag("title", name),
            tag("style", Markup(style)),
        )
        body = tag("body", [tag("section", page) for page in pages])
        page = tag("html", head, body, lang=language())
        path = folder / f"{name}-{paper}.html"
        written[path] = write_sealed(path, f"<!doctype html>\n{page!s}\n".encode())
    return written
