"""The marks of one lesson, with a row for each pupil.

A name decides nothing: entries share a row only if they are copies of one piece of work, or the
teacher has put them together.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from dozen.course.entries import Entry
from dozen.course.lesson import Lesson
from dozen.course.marking import Link, Marks
from dozen.course.misconceptions import Idea
from dozen.course.names import bare_words, look_alike, spelling
from dozen.locales import _


@dataclass(frozen=True, eq=False)
class Row:
    key: str
    name: str
    #: All of this pupil's entries, the one with most work first.
    entries: list[Entry]
    #: The one that counts.
    entry: Entry

    @property
    def rivals(self) -> list[Entry]:
        """The other entries, but for mere earlier copies."""
        works = [entry.work for entry in self.entries]
        others = (entry for entry in self.entries if entry is not self.entry)
        return [each for each in others if not any(work.supersedes(each.work) for work in works)]


class MarkSheet:
    """How things stand now. After a change to `marks`, make a new one."""

    def __init__(self, lesson: Lesson, entries: list[Entry], marks: Marks) -> None:
        self.lesson, self.marks = lesson, marks
        self.removed = [entry for entry in entries if entry.fingerprint in marks.removed]
        groups: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.fingerprint not in marks.removed:
                groups[self._link(entry).row].append(entry)
        rows = (self._row(key, group) for key, group in groups.items())
        self.rows = sorted(rows, key=lambda row: (row.name.casefold(), row.key))
        self._name_counts = Counter(spelling(row.name) for row in self.rows)

    def _link(self, entry: Entry) -> Link:
        return self.marks.links.get(entry.id, Link(entry.id, entry.name))

    def _row(self, key: str, entries: list[Entry]) -> Row:
        entries.sort(key=lambda each: (each.work.extent(each.seat), each.work.saved), reverse=True)
        chosen = (each for each in entries if each.fingerprint == self.marks.chosen.get(key))
        entry = next(chosen, entries[0])
        return Row(key, self._link(entry).name, entries, entry)

    def has_namesake(self, row: Row) -> bool:
        return self._name_counts[spelling(row.name)] > 1

    def label(self, row: Row) -> str:
        """The name, with whatever it takes to tell it from the same in another row."""
        if not self.has_namesake(row):
            return row.name
        work = row.entry.work
        partners = [name for seat, name in enumerate(work.pupils) if seat != row.entry.seat]
        text = _("{name} (with {partner}, {tag})") if partners else _("{name} (alone, {tag})")
        return text.format(name=row.name, partner=", ".join(partners), tag=work.pair)

    def is_linked(self, row: Row) -> bool:
        return any(entry.id in self.marks.links for entry in row.entries)

    def is_undecided(self, row: Row) -> bool:
        """Whether the row has other work, which the teacher has not weighed against this."""
        is_chosen = self.marks.chosen.get(row.key) == row.entry.fingerprint
        return bool(row.rivals) and not is_chosen

    @cached_property
    def missing(self) -> list[str]:
        """The lines of the class list that have no row. Two lines with one name need two."""
        present, missing = self._name_counts.copy(), []
        for name in self.marks.roster:
            present[spelling(name)] -= 1
            if present[spelling(name)] < 0:
                missing.append(name)
        return missing

    @cached_property
    def unlisted(self) -> list[Row]:
        listed = set(map(spelling, self.marks.roster))
        return [row for row in self.rows if listed and spelling(row.name) not in listed]

    @cached_property
    def likely(self) -> dict[Row, str]:
        """For rows that are not on the list: the missing pupil, where just one is alike."""
        missing = {name: bare_words(name) for name in self.missing}
        alike = {}
        for row in self.unlisted:
            words = bare_words(row.name)
            alike[row] = [name for name, theirs in missing.items() if look_alike(words, theirs)]
        claims = Counter(name for names in alike.values() for name in names)
        return {row: names[0] for row, names in alike.items() if [claims[n] for n in names] == [1]}

    def misconceptions(self) -> list[tuple[Idea, int]]:
        """With how many pupils showed each on a first try, the commonest first."""
        counts: Counter[Idea] = Counter()
        for row in self.rows:
            ideas = [mark.idea for mark in row.entry.marks.values()]
            counts.update(dict.fromkeys(filter(None, ideas), 1))
        return counts.most_common()

    def match(self, row: Row, name: str) -> None:
        """Call a row by a name from the class list."""
        self.marks.links |= {entry.id: Link(row.key, name) for entry in row.entries}

    def merge(self, row: Row, into: Row) -> None:
        entries = [*row.entries, *into.entries]
        self.marks.links |= {entry.id: Link(into.key, into.name) for entry in entries}
        self.marks.chosen.pop(into.key, None)

    def split(self, row: Row) -> None:
        """Undo all matching and merging."""
        self.marks.links = {
            id_: link for id_, link in self.marks.links.items() if link.row != row.key
        }
        self.marks.chosen.pop(row.key, None)
