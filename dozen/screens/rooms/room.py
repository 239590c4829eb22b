"""Who is in a room, and its file. docs/files.md describes the format."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar

from dozen.course.names import bare_words, look_alike
from dozen.course.work import checked_names
from dozen.documents import encode_document, read_document, refusing_damage, typed
from dozen.errors import DozenError
from dozen.locales import _
from dozen.screens.autosave import Autosave
from dozen.screens.rooms.members import Device, Member
from dozen.storage import MEGABYTE

FORMAT = 1
MAX_BYTES = 10 * MEGABYTE
_KEPT_DEVICES = 20


class Room(ABC):
    """`folder` is the user's own. A room that has a file there is taken up again."""

    TITLE: ClassVar[str]
    #: The way from `folder` to the files of such rooms.
    PLACE: ClassVar[str]
    MAX_MEMBERS: ClassVar[int]

    def __init__(self, folder: Path, code: str) -> None:
        self.folder, self.code = folder, code
        self.begun = datetime.now(UTC)
        self.is_open = True
        self.members: dict[int, Member] = {}
        #: Devices that wait for the host's leave to carry on, with the names that they typed.
        self.requests: dict[Device, list[str]] = {}
        #: Goes up with each change that everybody may see.
        self.revision = 0
        #: Goes up with each change that only the host sees.
        self.activity = 0
        self._online: Counter[str] = Counter()
        self._owners: dict[str, Member] = {}
        self.file = Autosave(folder / self.PLACE / f"{code}.json", MAX_BYTES)
        self.file.resume(self._read)

    @abstractmethod
    def advance(self, seconds: float) -> None:
        """Let time pass. The host calls this several times a second."""

    @property
    @abstractmethod
    def name_labels(self) -> Sequence[str]:
        """One for each name that a newcomer may give."""

    @abstractmethod
    def _state(self) -> dict[str, object]:
        """What this kind of room saves."""

    @abstractmethod
    def _restore(self, document: dict[str, Any]) -> None: ...

    def _read(self, data: bytes) -> None:
        document = read_document(data, self.TITLE, FORMAT)
        with refusing_damage():
            self.begun = datetime.fromisoformat(document["begun"])
            self.is_open = typed(document["is_open"], bool)
            self.members = {each.number: each for each in map(Member.read, document["members"])}
            self._owners = {part: each for each in self.members.values() for part in each.devices}
            self._restore(document)

    def save(self) -> None:
        self.activity += 1
        members = [asdict(member) for member in self.members.values()]
        fields = {"begun": self.begun.isoformat(), "is_open": self.is_open, "members": members}
        self.file.save(lambda: encode_document(self.TITLE, FORMAT, fields | self._state()))

    def announce(self) -> None:
        """Save a change, and show it to everybody."""
        self.revision += 1
        self.save()

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if member.present]

    def owner(self, part: str) -> Member | None:
        """Whose a tab or a browser is."""
        return self._owners.get(part)

    def count_online(self, device: Device, change: int) -> None:
        self._online[device.tab] += change
        if self._online[device.tab] <= 0:
            del self._online[device.tab]
            self.requests.pop(device, None)
        self.activity += 1

    def is_online(self, member: Member) -> bool:
        return any(part in self._online for part in member.devices)

    def namesakes(self, names: Sequence[str]) -> list[Member]:
        """Those with these names, or with one of them alone."""

        def are_among(few: Sequence[str], many: Sequence[str]) -> bool:
            return all(any(look_alike(bare_words(a), bare_words(b)) for b in many) for a in few)

        return [
            member
            for member in self.present
            if are_among(names, member.names) or are_among(member.names, names)
        ]

    def join(self, names: list[str], device: Device) -> Member:
        if not self.is_open:
            raise DozenError(_("Joining is closed. Ask for it to be opened again."))
        member = self._add(names)
        self.admit(member, device)
        return member

    def _add(self, names: list[str]) -> Member:
        if len(self.members) >= self.MAX_MEMBERS:
            message = _("This room is full: it takes {most:,}. Share a device with somebody.")
            raise DozenError(message.format(most=self.MAX_MEMBERS))
        member = Member(max(self.members, default=0) + 1, checked_names(names))
        self.members[member.number] = member
        return member

    def admit(self, member: Member, device: Device) -> None:
        self._disown(*device, *member.devices[:-_KEPT_DEVICES])
        member.devices += device
        self._owners |= dict.fromkeys(device, member)
        self.requests.pop(device, None)
        self.save()

    def forget(self, device: Device) -> None:
        self._disown(*device)
        self.save()

    def _disown(self, *parts: str) -> None:
        for part in parts:
            if owner := self._owners.pop(part, None):
                owner.devices.remove(part)

    def rename(self, member: Member, names: list[str]) -> None:
        checked = checked_names(names)
        if len(checked) != len(member.names):
            raise DozenError(_("A name can be corrected, but not left empty."))
        member.names = checked
        self.announce()

    def remove(self, member: Member, place: int) -> None:
        member.removed = sorted({*member.removed, place})
        self.announce()

    def put_back(self, member: Member, place: int) -> None:
        member.removed = [other for other in member.removed if other != place]
        self.announce()
