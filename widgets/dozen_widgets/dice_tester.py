"""Test real dice: from a file, from pasted text, or tapped in face by face."""

from io import BytesIO, StringIO

from ipywidgets import FileUpload, Text, Textarea

from dozen.chance.fairness import Fairness, fairness
from dozen.locales import _, ngettext
from dozen.pictures.chart_svg import draw_chart
from dozen.pictures.markup import Child, join, tag
from dozen.pictures.sample_figures import fairness_chart
from dozen.pictures.still import Display
from dozen.rolls import Rolls, read_rolls
from dozen.rolls.limits import MAX_BYTES
from dozen.screens.autosave import Autosave
from dozen.screens.page import Page, bar, button, die_icon
from dozen.storage import FilePath
from dozen_widgets import controls
from dozen_widgets.frame import Frame
from dozen_widgets.kept_fields import KeptFields
from dozen_widgets.view import DrawnBy, View

FACES = range(1, 7)


class DiceTester(Frame):
    """Shows observed against expected, with a verdict. `rolls` is what it last read.

    With `save_as`, what is entered is kept in that file, and an upload beside it.
    """

    def __init__(self, *, save_as: FilePath | None = None) -> None:
        self.rolls: Rolls | None = None
        self._tests: list[Fairness] = []
        self._view = View(DrawnBy(self._draw, self._handle))

        self._upload = FileUpload(description=_("Upload a file"))
        self._paste = Textarea(
            description=_("Or paste"), placeholder="3 4\n6 6\n…", rows=3, style=controls.WHOLE_LABEL
        )
        self._read = controls.push_button(
            _("Read the text"), lambda: self._view.act(self._take_paste)
        )
        unsaid = (_("work it out"), "")
        kinds = [unsaid, (_("faces"), "faces"), (_("sums"), "sums")]
        layouts = [unsaid, (_("rolls"), "rolls"), (_("tally"), "tally"), (_("grid"), "grid")]
        self._kind = controls.dropdown(_("Kind"), kinds)
        self._layout = controls.dropdown(_("Layout"), layouts)
        self._columns = Text(
            description=_("Columns"),
            placeholder="B, C",
            continuous_update=False,
            style=controls.WHOLE_LABEL,
        )
        options = [self._kind, self._layout, self._columns]
        fields = {
            "text": self._paste,
            "kind": self._kind,
            "layout": self._layout,
            "columns": self._columns,
        }
        self._kept = KeptFields(save_as, "Dozen dice tester", fields, taps="", source="taps")
        self._kept_upload = Autosave(self._kept.file.beside(".upload"), MAX_BYTES)
        self._uploaded = self._kept_upload.resume(bytes) or b""
        controls.on_change([self._upload], lambda: self._view.act(self._take_upload))
        controls.on_change([self._paste], lambda: self._view.act(self._outdate_text))
        controls.on_change(options, lambda: self._view.act(self._read_source))
        form = controls.form(
            controls.row(self._upload, self._paste, self._read), controls.row(*options)
        )
        invitation = self._invitation()
        faces = tag("p", " ".join("⚀⚁⚂⚃⚄⚅"), style="font-size:40px")
        super().__init__([form, self._view], Display(join(faces, tag("p", invitation)), invitation))
        self._view.act(self._read_source)

    @staticmethod
    def _invitation() -> str:
        return _("Upload a spreadsheet of rolls, paste some, or roll a die and tap what it shows.")

    def _take_upload(self) -> None:
        if self._upload.value:
            self._uploaded = bytes(self._upload.value[0]["content"])
            self._kept_upload.save(lambda: self._uploaded)
            self._kept.change(source="upload")
            self._read_source()

    def _take_paste(self) -> None:
        self._kept.change(source="text")
        self._read_source()

    def _outdate_text(self) -> None:
        if self._kept["source"] == "text":
            self._kept.change(source="")
            self._show(None)

    def _handle(self, key: str, _text: str) -> None:
        self._kept.catch_up()
        taps = self._kept["taps"]
        if key.startswith("face:"):
            taps += key.removeprefix("face:")
        elif key == "untap":
            taps = taps[:-1]
        elif key == "clear":
            taps = ""
        self._kept.change(source="taps", taps=taps)
        self._read_source()

    def _read_source(self) -> None:
        self._show(None)  # so that an error never stands beside the last file's verdict
        source = self._kept["source"]
        if source == "taps":
            self._show(self._tapped())
        elif source:
            self._read_stream(
                BytesIO(self._uploaded) if source == "upload" else StringIO(self._paste.value)
            )

    def _read_stream(self, stream: BytesIO | StringIO) -> None:
        columns = self._columns.value.strip() or None
        kind, layout = self._kind.value or None, self._layout.value or None
        self._show(read_rolls(stream, kind=kind, layout=layout, columns=columns))

    def _tapped(self) -> Rolls | None:
        counts = [self._kept["taps"].count(str(face)) for face in FACES]
        count = sum(counts)
        text = ngettext("{count} roll tapped in", "{count} rolls tapped in", count)
        return Rolls.of_faces(counts, text.format(count=count)) if count else None

    def _show(self, rolls: Rolls | None) -> None:
        self.rolls = rolls
        tallies = [rolls.faces, rolls.sums] if rolls else []
        self._tests = [fairness(counts) for counts in tallies if counts]

    def _draw(self) -> Page:
        faces = [
            button(
                die_icon(face),
                f"face:{face}",
                shortcut=str(face),
                anytime=True,
                aria_label=_("Face {number}").format(number=face),
                data_repeats="",
            )
            for face in FACES
        ]
        has_taps = bool(self._kept["taps"])
        undo = button(_("Undo a tap"), "untap", enabled=has_taps, anytime=True)
        clear = button(_("Clear the taps"), "clear", enabled=has_taps, anytime=True)
        return Page(
            header=bar(_("Or tap"), faces, undo, clear),
            prompt=f"{self.rolls.description}." if self.rolls else self._invitation(),
            footer=[
                [self._result(test) for test in self._tests],
                self._kept.file.notice() or self._kept_upload.notice(),
            ],
            news=" ".join(test.verdict for test in self._tests),
        )

    def _result(self, test: Fairness) -> Child:
        chart = draw_chart(fairness_chart(test), narrow=self._view.narrow)
        verdict = tag("p", tag("strong", test.figures), " ", test.verdict)
        return tag("div", chart, verdict, class_="dozen-result")
