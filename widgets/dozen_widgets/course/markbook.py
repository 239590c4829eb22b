"""The teacher's view of the handed-in files."""

from ipywidgets import FileUpload, Textarea

from dozen import storage
from dozen.course import marking
from dozen.course.lesson import Lesson, Template
from dozen.course.work import MAX_BYTES
from dozen.errors import DozenError
from dozen.locales import _, ngettext
from dozen.pictures.markup import Child, tag
from dozen.pictures.tables import table
from dozen.storage import FilePath
from dozen_widgets import controls
from dozen_widgets.autosave import Autosave
from dozen_widgets.course.pool import lesson_picker
from dozen_widgets.frame import Frame, said
from dozen_widgets.page import Page, button, download, scrolling, toggle
from dozen_widgets.table import Table


class Markbook(Frame):
    """Reads uploads, and the files in `folder`. The class list and the scores go to `save_as`."""

    def __init__(
        self, number: int = 1, *, folder: FilePath | None = None, save_as: FilePath | None = None
    ) -> None:
        self._folder = None if folder is None else storage.as_path(folder).absolute()
        self._autosave = Autosave(save_as, MAX_BYTES)
        self._book = self._autosave.resume(marking.decode_marks) or marking.Markbook()
        self._lesson = lesson_picker(number)
        self._upload = FileUpload(description=_("Add pupils' files"), multiple=True)
        self._roster = Textarea(
            "\n".join(self._book.roster),
            description=_("Class list"),
            placeholder=_("one name to a line"),
            style=controls.WHOLE_LABEL,
        )
        self._table = Table(self._draw, self._handle)
        controls.on_change([self._lesson], self._table.refresh)
        controls.on_change([self._upload], lambda: self._table.act(self._take_uploads))
        controls.on_change([self._roster], lambda: self._table.act(self._take_roster))
        form = controls.form(controls.row(self._lesson, self._upload, self._roster))
        super().__init__(
            [form, self._table], said(_("Add the pupils' files, and see who answered what."))
        )
        self._table.act(self._read_folder)

    def _read_folder(self) -> None:
        for path in sorted(self._folder.rglob("*.json")) if self._folder else ():
            try:
                self._book.add(path.name, storage.read_bytes(path, MAX_BYTES))
            except DozenError as error:
                self._book.problems[path.name] = str(error)

    def _take_uploads(self) -> None:
        for file in self._upload.value:
            self._book.add(file["name"], bytes(file["content"]))
        if self._book.works and not self._book.entries(self._lesson.value):
            # By its place, since the language may have changed since the list was made.
            self._lesson.index = self._book.works[-1].lesson.number - 1

    def _take_roster(self) -> None:
        names = (" ".join(line.split()) for line in self._roster.value.splitlines())
        self._book.roster = list(filter(None, names))
        self._save()

    def _save(self) -> None:
        self._autosave.save(lambda: marking.encode_marks(self._book))

    def _handle(self, key: str, _text: str) -> None:
        if key == "reread":
            self._read_folder()
            return
        _kind, score, name = key.split(":", 2)
        for entry in self._book.entries(self._lesson.value):
            if entry.name == name:
                self._book.set_score(entry, int(score))
        self._save()

    def _draw(self) -> Page:
        book, lesson = self._book, self._lesson.value
        count = len(book.entries(lesson))
        prompt = ngettext("{count} pupil has handed in.", "{count} pupils have handed in.", count)
        export = download(_("Export CSV"), f"marks-lesson-{lesson.number}.csv", book.as_csv(lesson))
        if not count and book.scores:
            prompt = _("Your scores are kept. Add the pupils' files again to see them.")
        return Page(
            header=[tag("p", note, class_="dozen-problem") for note in self._notes(lesson)],
            prompt=prompt.format(count=count),
            controls=[
                button(_("Read the folder again"), "reread", anytime=True)
                if self._folder
                else None,
                export if count else None,
            ],
            footer=[self._marks(lesson), self._ideas(lesson), self._written(lesson)]
            if count
            else None,
        )

    def _notes(self, lesson: Lesson) -> list[str]:
        book = self._book
        notes = [f"{name}: {problem}" for name, problem in book.problems.items()]
        if missing := book.missing(lesson):
            notes.append(_("Missing: {names}.").format(names="; ".join(missing)))
        if absent := [entry.name for entry in book.entries(lesson) if not entry.has_ticket]:
            notes.append(_("No exit ticket: {names}.").format(names="; ".join(absent)))
        if shared := book.shared_names(lesson):
            notes.append(
                _("In more than one pair's file, of which the later counts: {names}.").format(
                    names="; ".join(shared)
                )
            )
        return [*notes, self._autosave.note] if self._autosave.note else notes

    def _marks(self, lesson: Lesson) -> Child:
        def cell(entry: marking.Entry, template: Template) -> str:
            mark = entry.mark(template)
            if mark.is_right_first or not mark.first:
                return "✓" if mark.first else "–"
            first = mark.first if len(mark.first) < 22 else mark.first[:20] + "…"
            return f"✗ {first}" + (" → ✓" if mark.is_right_later else "")

        checked, book = [*lesson.practice, *lesson.ticket[:-1]], self._book
        rows = [
            [
                entry.name,
                *(cell(entry, each) for each in checked),
                "?" if book.score(entry) is None else book.score(entry),
                f"{book.total(entry)} / {marking.out_of(lesson)}",
            ]
            for entry in book.entries(lesson)
        ]
        practice = range(1, len(lesson.practice) + 1)
        headings = [_("First tries"), *practice, *marking.ticket_titles(lesson), _("Total")]
        return scrolling(table(headings, rows).html, _("Marks"))

    def _ideas(self, lesson: Lesson) -> Child:
        rows = [[idea.in_words, count] for idea, count in self._book.misconceptions(lesson)]
        title = _("Commonest misconceptions")
        return scrolling(table([title, _("Pupils")], rows).html, title) if rows else None

    def _written(self, lesson: Lesson) -> Child:
        book, question = self._book, marking.written_question(lesson)
        answers = []
        for entry in filter(book.written, book.entries(lesson)):
            scores = [
                toggle(
                    n,
                    f"score:{n}:{entry.name}",
                    book.score(entry) == n,
                    _("{name}: score {score}").format(name=entry.name, score=n),
                )
                for n in range(len(question.scheme) + 1)
            ]
            answers.append(tag("li", scores, tag("strong", f"{entry.name}: "), book.written(entry)))
        scheme = [
            tag("p", _("One mark: {point}").format(point=point), class_="dozen-note")
            for point in question.scheme
        ]
        return tag(
            "div",
            tag("h3", _("Written answers")),
            tag("p", question.text),
            scheme,
            tag("ol", answers, class_="dozen-slips"),
        )
