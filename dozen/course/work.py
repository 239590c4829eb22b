"""A pair's work on one lesson, and its file. docs/files.md describes the format."""

import hashlib
import operator
import re
import secrets
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from dozen.course import codes
from dozen.course.experiments import MAX_TRIALS, Trial, Values
from dozen.course.lesson import LessonContent, Template
from dozen.course.lessons import lesson as lesson_numbered
from dozen.course.questions import Question
from dozen.documents import encode_document, read_document, refusing_damage, texts, typed
from dozen.engine.record import Seat
from dozen.errors import DozenError
from dozen.locales import _
from dozen.storage import MEGABYTE, check_size

TITLE, FORMAT = "Dozen lesson work", 1
MAX_BYTES = MEGABYTE
MAX_RESPONSE = 2000  # characters


@dataclass
class Asking:
    """One question as it was put, and the responses to it in order."""

    numbers: dict[str, int]
    asked: str
    tries: list[str] = field(default_factory=list)
    #: What has been typed or picked since the last try.
    draft: str = ""


class Extent(NamedTuple):
    """How much has been done. What counts for the marks comes first."""

    answers: int
    sealed: int
    tries: int
    trials: int
    has_predicted: bool


@dataclass
class Work:
    lesson: LessonContent
    pupils: list[str]
    pair: str
    saved: datetime
    prediction: str | None = None
    trials: list[Trial] = field(default_factory=list)
    #: By question id: each time that it was asked.
    practice: dict[str, list[Asking]] = field(default_factory=dict)
    #: For each pupil, by question id. Only the last response is kept.
    tickets: list[dict[str, Asking]] = field(default_factory=list)
    #: The places in `pupils` of those who have finished their ticket. It can then not be reopened.
    finished: list[int] = field(default_factory=list)
    #: The names as they were first typed, if they have been corrected since.
    begun_as: list[str] = field(default_factory=list)
    #: By place in `pupils`: the check of the secret word that reopens an unsealed ticket.
    locks: dict[int, str] = field(default_factory=dict)
    #: The places of those whose tickets were added to at a later sitting, with no secret word.
    returned: list[int] = field(default_factory=list)
    _counted: tuple[list[Trial], Values] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def begin(cls, lesson: LessonContent, names: list[str]) -> "Work":
        pupils = checked_names(names)
        pair = "".join(secrets.choice(codes.ALPHABET) for _place in range(codes.PAIR_LENGTH))
        return cls(lesson, pupils, pair, datetime.now(UTC), tickets=[{} for _pupil in pupils])

    def rename(self, names: list[str]) -> None:
        pupils = checked_names(names)
        if len(pupils) != len(self.pupils):
            raise DozenError(_("A name can be corrected, but not left empty."))
        first_names = self.first_typed
        self.pupils, self.begun_as = pupils, [] if pupils == first_names else first_names

    def add_pupil(self, name: str) -> None:
        self.pupils = [*self.pupils, name]
        self.begun_as = self.begun_as and [*self.begun_as, name]
        self.tickets.append({})

    @property
    def first_typed(self) -> list[str]:
        return self.begun_as or self.pupils

    @property
    def origin(self) -> str:
        """The same in every copy of this work. The tag alone is too short to be unique."""
        return f"{self.lesson.number} {self.pair} {' & '.join(self.first_typed)}"

    def extent(self, *places: int) -> Extent:
        """With the tickets of the pupils in these places."""
        askings = [asking for place in places for asking in self.tickets[place].values()]
        return Extent(
            answers=sum(bool("".join(asking.tries).strip()) for asking in askings),
            sealed=len(set(places).intersection(self.finished)),
            tries=sum(len(asking.tries) for each in self.practice.values() for asking in each),
            trials=len(self.trials),
            has_predicted=self.prediction is not None,
        )

    def holds_ticket(self, place: int, other: "Work", other_place: int) -> bool:
        """Whether a ticket here says all that one there does."""
        questions = range(len(self.lesson.ticket))
        ours = [self.ticket_response(place, index) for index in questions]
        theirs = [other.ticket_response(other_place, index) for index in questions]
        if other_place in other.finished:
            return ours == theirs
        return all(map(str.startswith, ours, theirs))

    def supersedes(self, other: "Work") -> bool:
        """Whether this is a later copy of the same work, which lacks nothing of it."""
        if self.origin != other.origin or self.saved <= other.saved:
            return False
        return all(
            self.holds_ticket(place, other, place)
            and all(map(operator.ge, self.extent(place), other.extent(place)))
            for place in range(len(self.pupils))
        )

    @property
    def progress(self) -> str:
        extent = self.extent(*range(len(self.pupils)))
        text = _(
            "Rolls or games: {trials:,}. Tries: {tries}. Tickets sealed: {sealed} of {pupils}."
        )
        return text.format(pupils=len(self.pupils), **extent._asdict())

    @property
    def file_name(self) -> str:
        names = "-".join(re.findall(r"\w+", " ".join(self.pupils)))[:40]
        return f"lesson-{self.lesson.number}-{names}-{self.pair}.json"

    @property
    def values(self) -> Values:
        """The result of the trials. Every page asks for it, so it is kept until they change."""
        if self._counted is None or self._counted[0] != self.trials:
            self._counted = list(self.trials), self.lesson.experiment.values(self.trials)
        return self._counted[1]

    @property
    def code(self) -> str:
        return codes.encode(codes.Result(self.lesson.number, self.pair, self.values))

    def add_trials(self, trials: list[Trial]) -> None:
        if len(self.trials) + len(trials) > MAX_TRIALS:
            raise DozenError(_("That is plenty. Share your result now."))
        self.trials += trials

    def current(self, template: Template) -> tuple[Question, Asking]:
        if template.id not in self.practice:
            self.ask_afresh(template)
        asking = self.practice[template.id][-1]
        return template.ask(asking.numbers), asking

    def ask_afresh(self, template: Template) -> None:
        """With numbers that this pair has met least often."""
        askings = self.practice.setdefault(template.id, [])
        met = [asking.numbers for asking in askings]
        fewest = min(map(met.count, template.variants()))
        numbers = secrets.choice([n for n in template.variants() if met.count(n) == fewest])
        askings.append(Asking(numbers, template.ask(numbers).text))

    def ticket_response(self, pupil: int, index: int) -> str:
        asking = self.tickets[pupil].get(self.lesson.ticket[index].id)
        return "".join(asking.tries[-1:]) if asking else ""

    def answer_ticket(self, pupil: int, template: Template, response: str) -> Asking:
        numbers = next(template.variants())
        asking = Asking(numbers, template.ask().text, [response[:MAX_RESPONSE]])
        self.tickets[pupil][template.id] = asking
        return asking

    def word_check(self, word: str) -> str:
        """Too short to give the word away, which may be a password that is in use elsewhere."""
        salted = f"{self.pair} {' '.join(word.casefold().split())}"
        return hashlib.sha256(salted.encode(errors="replace")).hexdigest()[:4]


def checked_names(names: list[str]) -> list[str]:
    pupils = [name for name in (Seat(name).name for name in names) if name]
    if not pupils:
        raise DozenError(_("Type your name first."))
    if len({name.casefold() for name in pupils}) < len(pupils):
        raise DozenError(_("Your names are the same. Add your surnames."))
    return pupils


def encode_work(work: Work) -> bytes:
    def written(asking: Asking) -> dict[str, object]:
        return {key: value for key, value in asdict(asking).items() if value or key != "draft"}

    fields: dict[str, object] = {
        "lesson": work.lesson.number,
        "pupils": work.pupils,
        "pair": work.pair,
        "saved": work.saved.isoformat(),
        "prediction": work.prediction,
        "trials": " ".join("".join(map(str, trial)) for trial in work.trials),
        "practice": {id_: list(map(written, askings)) for id_, askings in work.practice.items()},
        "tickets": [
            {id_: written(asking) for id_, asking in ticket.items()} for ticket in work.tickets
        ],
        "finished": work.finished,
    }
    extras = {"begun_as": work.begun_as, "locks": work.locks, "returned": work.returned}
    fields |= {key: value for key, value in extras.items() if value}
    data = encode_document(TITLE, FORMAT, fields)
    check_size(data, MAX_BYTES, work.file_name)
    return data


def decode_work(data: bytes) -> Work:
    check_size(data, MAX_BYTES, _("The file"))
    document = read_document(data, TITLE, FORMAT)
    with refusing_damage():
        return _as_work(document)


def _as_work(document: dict[str, Any]) -> Work:
    lesson = lesson_numbered(document["lesson"])
    work = Work.begin(lesson, texts(document["pupils"]))
    work.pair, work.prediction = document["pair"], document["prediction"]
    work.saved = datetime.fromisoformat(document["saved"]).astimezone(UTC)
    work.begun_as = texts(document.get("begun_as", []))
    trial = "[1-6]{2}" if lesson.experiment.takes_real_dice else "[12]"
    words = document["trials"].split()
    checks = {
        "pair": re.fullmatch(f"[{codes.ALPHABET}]{{{codes.PAIR_LENGTH}}}", work.pair),
        "prediction": work.prediction in (None, *lesson.prediction.options),
        "trials": all(re.fullmatch(trial, word) for word in words),
        "tickets": len(document["tickets"]) == len(work.pupils),
        "begun_as": len(work.first_typed) == len(work.pupils),
        "practice": all(document["practice"].values()),
    }
    if faults := [name for name, holds in checks.items() if not holds]:
        raise KeyError(faults[0])
    work.add_trials([tuple(map(int, word)) for word in words])

    templates = {template.id: template for template in (*lesson.practice, *lesson.ticket)}

    def asking(question_id: str, fields: dict[str, Any]) -> Asking:
        if fields["numbers"] not in templates[question_id].variants():
            raise KeyError(question_id)
        tries, draft = texts(fields["tries"]), typed(fields.get("draft", ""), str)
        numbers = {name: int(value) for name, value in fields["numbers"].items()}
        return Asking(numbers, typed(fields["asked"], str), tries, draft)

    work.practice = {
        id_: [asking(id_, each) for each in found] for id_, found in document["practice"].items()
    }
    work.tickets = [
        {id_: asking(id_, found) for id_, found in t.items()} for t in document["tickets"]
    ]
    work.finished = [typed(pupil, int) for pupil in document["finished"]]
    work.returned = [typed(pupil, int) for pupil in document.get("returned", [])]
    work.locks = {int(n): typed(check, str) for n, check in document.get("locks", {}).items()}
    return work
