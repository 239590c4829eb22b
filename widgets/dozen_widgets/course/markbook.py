"""The teacher's view of the handed-in files."""

from ipywidgets import FileUpload, Textarea
from markupsafe import Markup

from dozen import storage
from dozen.course.inbox import Inbox
from dozen.course.mark_sheet import MarkSheet, Row
from dozen.course.marking import MAX_BYTES, Marks, checked_score, decode_marks, encode_marks, strays
from dozen.course.marks_csv import as_csv
from dozen.course.work import Work
from dozen.errors import DozenError
from dozen.locales import _, ngettext
from dozen.screens.autosave import Autosave
from dozen.screens.page import Page, bar, button, download, problems
from dozen.screens.teacher import mark_tables, sorting_out
from dozen.storage import FilePath
from dozen_widgets import controls
from dozen_widgets.course.pool import lesson_picker
from dozen_widgets.frame import Frame, said
from dozen_widgets.settings import merged_lines
from dozen_widgets.view import View


class Markbook(Frame):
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
        self._autosave = Autosave(save_as, MAX_BYTES)
        self._marks = self._autosave.resume(decode_marks) or Marks()
        home = self._autosave.home
        self._strays = list(strays(home, self._autosave.path, self._marks)) if home else []
        self._uploads = self._autosave.beside("-uploads")
        given = None if folder is None else storage.as_path(folder).absolute()
        self._folders = list(filter(None, [given, self._uploads]))
        self._inbox = Inbox()
        #: By name: why an upload that is on the page would not outlast a reload.
        self._unkept: dict[str, str] = {}
        self._read_folders()
        #: The key of the row whose files are on show.
        self._opened = ""

        self._lesson = lesson_picker(1 if number is None else number)
        if number is None:
            self._turn_to_newest(self._inbox.works)
        self._upload = FileUpload(description=_("Add pupils' files"), multiple=True)
        self._listed = self._marks.roster
        self._roster = Textarea(
            "\n".join(self._listed),
            description=_("Class list"),
            placeholder=_("one name to a line"),
            style=controls.WHOLE_LABEL,
        )
        self._view = View(self._draw, self._handle)
        controls.on_change([self._lesson], self._view.refresh)
        controls.on_change([self._upload], lambda: self._view.act(self._take_uploads))
        controls.on_change([self._roster], lambda: self._view.act(self._take_roster))
        form = controls.form(controls.row(self._lesson, self._upload, self._roster))
        super().__init__(
            [form, self._view], said(_("Add the pupils' files, and see who answered what."))
        )
        self._view.refresh()

    def _sheet(self) -> MarkSheet:
        lesson = self._lesson.value
        return MarkSheet(lesson, self._inbox.entries(lesson.number), self._marks)

    def _read_folders(self) -> None:
        self._inbox.problems.clear()
        for folder in self._folders:
            self._inbox.read_folder(folder, but_for=[self._autosave.home, self._autosave.path])

    def _turn_to_newest(self, works: list[Work]) -> None:
        if works:
            # By its place, since the language may have changed since the list was made.
            self._lesson.index = max(works, key=lambda work: work.saved).lesson.number - 1

    def _take_uploads(self) -> None:
        works = []
        for file in self._upload.value:
            name, data = file["name"], bytes(file["content"])
            if work := self._inbox.add(name, data):
                works.append(work)
                self._keep_upload(name, work, data)
        if all(work.lesson.number != self._lesson.value.number for work in works):
            self._turn_to_newest(works)

    def _keep_upload(self, name: str, work: Work, data: bytes) -> None:
        if self._uploads is None:
            self._save()  # which says that nothing is saved
            return
        stem = f"{work.file_name.removesuffix('.json')}-{storage.fingerprint(data)[:8]}"
        try:
            storage.write_bytes(self._uploads / f"{stem}.json", data)
        except DozenError as error:
            self._unkept[name] = str(error)
        else:
            self._unkept.pop(name, None)

    def _take_roster(self) -> None:
        self._catch_up()
        names = (" ".join(line.split()) for line in self._roster.value.splitlines())
        before, self._listed = self._listed, list(filter(None, names))
        self._marks.roster = merged_lines(before, self._listed, self._marks.roster)
        self._save()

    def _catch_up(self) -> None:
        if newer := self._autosave.catch_up(decode_marks):
            self._marks = newer
            self._read_folders()

    def _save(self) -> None:
        self._autosave.save(lambda: encode_marks(self._marks))

    def _handle(self, key: str, _text: str) -> None:
        self._catch_up()
        kind, _colon, detail = key.partition(":")
        if kind == "reread":
            self._read_folders()
        elif kind == "open":
            self._opened = detail
            self._view.reveal("table")
        else:
            self._decide(kind, detail)
            self._save()
        if self._listed != self._marks.roster:  # another tab has changed it
            self._listed = self._marks.roster
            self._roster.value = "\n".join(self._listed)

    def _decide(self, kind: str, detail: str) -> None:
        sheet, marks = self._sheet(), self._marks
        if kind == "score":
            score, _colon, row_key = detail.partition(":")
            number = checked_score(int(score) if score.isdecimal() else score, sheet.lesson.number)
            marks.set_score(_row(sheet, row_key).entry, number)
        elif kind == "stray" and self._strays:
            _file, fingerprint, theirs = self._strays.pop(0)
            marks.removed.append(fingerprint)
            if detail == "add":
                marks.add(theirs)
        elif kind == "match-likely":
            for row, name in sheet.likely.items():
                sheet.match(row, name)
        elif kind == "match":
            sheet.match(_row(sheet, self._opened), detail)
        elif kind == "merge":
            sheet.merge(_row(sheet, self._opened), into=_row(sheet, detail))
            self._opened = detail
        elif kind == "split":
            sheet.split(_row(sheet, self._opened))
            self._opened = ""
        elif kind == "choose":
            sheet.choose(_row(sheet, self._opened), detail)
        elif kind == "remove":
            marks.removed.append(detail)
        elif kind == "restore":
            marks.removed = [file for file in marks.removed if file != detail]

    def _draw(self) -> Page:
        sheet = self._sheet()
        if row := next((row for row in sheet.rows if row.key == self._opened), None):
            return sorting_out.pupil_page(sheet, row, self._autosave.notice())
        troubles = self._inbox.problems | self._unkept
        reread = button(_("Read the folder again"), "reread", anytime=True)
        return Page(
            header=[
                self._autosave.notice(),
                self._offer_stray(),
                problems(f"{name}: {trouble}" for name, trouble in troubles.items()),
                sorting_out.queries(sheet),
            ],
            prompt=self._summary(sheet),
            controls=[reread if self._folders else None, *_exports(sheet)],
            footer=[mark_tables.draw_marks(sheet), sorting_out.removed_files(sheet)],
        )

    def _offer_stray(self) -> Markup | None:
        if not self._strays:
            return None
        text = _("{file} has scores that are not among yours.").format(file=self._strays[0][0].name)
        add, leave = button(_("Add its scores"), "stray:add"), button(_("Leave it"), "stray:leave")
        return bar(text, add, leave)

    def _summary(self, sheet: MarkSheet) -> str:
        if count := len(sheet.rows):
            text = ngettext("{count} pupil has handed in.", "{count} pupils have handed in.", count)
            return text.format(count=count)
        if others := sorted(
            {work.lesson.number for work in self._inbox.works} - {sheet.lesson.number}
        ):
            text = _("There are no files for this lesson. These lessons have some: {numbers}.")
            return text.format(numbers=", ".join(map(str, others)))
        if self._marks.scores and not sheet.removed:
            return _("Your scores are kept. Add the pupils' files again to see them.")
        return _("Add the pupils' files, and see who answered what.")


def _row(sheet: MarkSheet, key: str) -> Row:
    for row in sheet.rows:
        if row.key == key:
            return row
    raise DozenError(_("That row has changed meanwhile. Look again, and then choose."))


def _exports(sheet: MarkSheet) -> list[Markup]:
    if not sheet.rows:
        return []
    stem = f"marks-lesson-{sheet.lesson.number}"
    for_excel, with_commas = (as_csv(sheet, for_excel=choice) for choice in (True, False))
    return [
        download(_("Export CSV"), f"{stem}.csv", for_excel),
        download(
            _("With commas, for other programs"), f"{stem}-commas.csv", with_commas, primary=False
        ),
    ]
