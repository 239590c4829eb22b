"""The teacher's markbook: handed-in work, marked again from the questions, and written scores."""

import csv
import io
import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dozen.course.lesson import Lesson, Template
from dozen.course.misconceptions import Idea
from dozen.course.questions import Written
from dozen.course.work import Asking, Work, damaged, decode_work, read_document
from dozen.errors import DozenError
from dozen.locales import _

TITLE, FORMAT = "Dozen marks", 1


class Mark(NamedTuple):
    """`first` is the first response in words; it is empty if there was none."""

    first: str = ""
    is_right_first: bool = False
    is_right_later: bool = False
    idea: Idea | None = None


class Entry(NamedTuple):
    """One pupil's part in a pair's work."""

    work: Work
    seat: int

    @property
    def name(self) -> str:
        return self.work.pupils[self.seat]

    @property
    def has_ticket(self) -> bool:
        return any("".join(asking.tries) for asking in self.work.tickets[self.seat].values())

    def asking(self, template: Template) -> Asking | None:
        if template in self.work.lesson.ticket:
            return self.work.tickets[self.seat].get(template.id)
        return next((a for a in self.work.practice.get(template.id, []) if a.tries), None)

    def mark(self, template: Template) -> Mark:
        asking = self.asking(template)
        if not asking or not asking.tries:
            return Mark()
        question, first = template.ask(asking.numbers), asking.tries[0]
        try:
            trap = question.trap_for(first)
            rights = [question.is_right(response) for response in asking.tries]
        except DozenError:  # only in a file that was edited by hand
            return Mark(first)
        return Mark(question.in_words(first), rights[0], any(rights), trap.idea if trap else None)


def same_name(name: str) -> str:
    """Case, accents, commas and the order of the words make no difference."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace(",", " "))
    return " ".join(sorted("".join(c for c in letters if not unicodedata.combining(c)).split()))


def written_question(lesson: Lesson) -> Written:
    return next(q for q in (t.ask() for t in lesson.ticket) if isinstance(q, Written))


@dataclass
class Markbook:
    roster: list[str] = field(default_factory=list)
    #: By lesson, pupil and answer, so that a changed answer has to be scored again.
    scores: dict[tuple[int, str, str], int] = field(default_factory=dict)
    works: list[Work] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)

    def add(self, file_name: str, data: bytes) -> None:
        try:
            self.works.append(decode_work(data))
            self.problems.pop(file_name, None)
        except DozenError as error:
            self.problems[file_name] = str(error)

    def _works_on(self, lesson: Lesson) -> list[Work]:
        return [work for work in self.works if work.lesson.number == lesson.number]

    def entries(self, lesson: Lesson) -> list[Entry]:
        """By name. Of two files from one pupil, the one that was saved later counts."""
        works = sorted(self._works_on(lesson), key=lambda work: work.saved)
        everybody = [Entry(work, seat) for work in works for seat in range(len(work.pupils))]
        latest = {same_name(entry.name): entry for entry in everybody}
        return sorted(latest.values(), key=lambda entry: entry.name.casefold())

    def shared_names(self, lesson: Lesson) -> list[str]:
        """Names found in the files of different pairs. They may be two pupils."""
        pairs = {(same_name(n), w.pair) for w in self._works_on(lesson) for n in w.pupils}
        counts = Counter(name for name, _pair in pairs)
        return [entry.name for entry in self.entries(lesson) if counts[same_name(entry.name)] > 1]

    def missing(self, lesson: Lesson) -> list[str]:
        present = {same_name(entry.name) for entry in self.entries(lesson)}
        return [name for name in self.roster if same_name(name) not in present]

    def misconceptions(self, lesson: Lesson) -> list[tuple[Idea, int]]:
        """With how many pupils showed each on a first try, the commonest first."""
        counts: Counter[Idea] = Counter()
        for entry in self.entries(lesson):
            ideas = [entry.mark(template).idea for template in (*lesson.practice, *lesson.ticket)]
            counts.update(dict.fromkeys(filter(None, ideas), 1))
        return counts.most_common()

    def written(self, entry: Entry) -> str:
        return entry.mark(entry.work.lesson.ticket[-1]).first.strip()

    def _key(self, entry: Entry) -> tuple[int, str, str]:
        return entry.work.lesson.number, same_name(entry.name), self.written(entry)

    def score(self, entry: Entry) -> int | None:
        """The written answer's score, or None while it waits for the teacher."""
        return self.scores.get(self._key(entry)) if self.written(entry) else 0

    def set_score(self, entry: Entry, score: int) -> None:
        self.scores[self._key(entry)] = score

    def total(self, entry: Entry) -> int:
        """The exit ticket alone, because only that is the pupil's own work."""
        checked = [entry.mark(template) for template in entry.work.lesson.ticket[:-1]]
        return sum(mark.is_right_first for mark in checked) + (self.score(entry) or 0)

    def as_csv(self, lesson: Lesson) -> bytes:
        checked = [*lesson.practice, *lesson.ticket[:-1]]
        practice = [
            _("Question {number}").format(number=n + 1) for n in range(len(lesson.practice))
        ]
        *tickets, written_score = ticket_titles(lesson)
        headings = [_("pupil"), _("status"), *practice, *tickets]
        headings += [_("written answer"), written_score, _("total"), _("out of")]
        rows: list[list[object]] = [list(headings)]
        for entry in self.entries(lesson):
            score, marks = self.score(entry), map(entry.mark, checked)
            status = _("written answer not scored") if score is None else _("marked")
            status = status if entry.has_ticket else _("no exit ticket")
            firsts = [int(mark.is_right_first) if mark.first else "" for mark in marks]
            written = [_as_text(self.written(entry)), "" if score is None else score]
            rows.append(
                [_as_text(entry.name), status, *firsts, *written, self.total(entry), out_of(lesson)]
            )
        blanks = [""] * (len(headings) - 2)
        rows += [[_as_text(name), _("missing"), *blanks] for name in self.missing(lesson)]
        stream = io.StringIO()
        csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
        return stream.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark


def ticket_titles(lesson: Lesson) -> list[str]:
    return [_("Ticket {number}").format(number=n + 1) for n in range(len(lesson.ticket))]


def out_of(lesson: Lesson) -> int:
    return len(lesson.ticket) - 1 + len(written_question(lesson).scheme)


def _as_text(cell: str) -> str:
    """A spreadsheet would run `=…` as a formula, and turn `4/9` into a date."""
    return f"'{cell}" if cell and not cell[0].isalpha() else cell


def encode_marks(book: Markbook) -> bytes:
    scores = [
        {"lesson": lesson, "pupil": pupil, "answer": answer, "score": score}
        for (lesson, pupil, answer), score in book.scores.items()
    ]
    document = {"title": TITLE, "format": FORMAT, "roster": book.roster, "scores": scores}
    return json.dumps(document, indent=1, ensure_ascii=False).encode(errors="replace")


def decode_marks(data: bytes) -> Markbook:
    document = read_document(data, TITLE, FORMAT)
    try:
        scores = {
            (s["lesson"], s["pupil"], s["answer"]): int(s["score"]) for s in document["scores"]
        }
        return Markbook(list(map(str, document["roster"])), scores)
    except (KeyError, TypeError, ValueError) as error:
        raise damaged() from error
