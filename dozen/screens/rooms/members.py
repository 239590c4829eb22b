"""Those who have joined a room, and the codes that let them in."""

import secrets
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dozen.documents import texts, typed
from dozen.locales import _

#: No vowels, so no words; and nothing that looks like another character from the back of a room.
ALPHABET = "34679CDFHJKMNPRTWX"
CODE_LENGTH = 6
#: A Russian keyboard has letters of the same shapes.
_LOOKALIKES = str.maketrans("СНКМРТХЗ", "CHKMPTX3")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _place in range(CODE_LENGTH))


def is_code(typed_in: str, code: str) -> bool:
    """Whatever its case, and whatever stands between its characters."""
    plain = "".join(filter(str.isalnum, typed_in)).upper().translate(_LOOKALIKES)
    return secrets.compare_digest(plain.encode(), code.encode())


class Device(NamedTuple):
    """The fingerprints of two secrets that a browser has made up."""

    #: Lasts through a reload. It is let in with no questions.
    tab: str
    #: Lasts until the browser's data is cleared. Somebody else may be at it by then.
    browser: str


@dataclass(eq=False)
class Member:
    """Whoever shares one device: a pair of pupils, or one friend."""

    number: int
    names: list[str]
    #: Lets another device in.
    key: str = field(default_factory=new_code)
    #: The parts of each `Device` that is theirs.
    devices: list[str] = field(default_factory=list)
    #: The places in `names` of those who have been removed.
    removed: list[int] = field(default_factory=list)

    @property
    def present(self) -> list[str]:
        return [name for place, name in enumerate(self.names) if place not in self.removed]

    @property
    def label(self) -> str:
        return _(" & ").join(self.present or self.names)

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Member":
        number, key = typed(fields["number"], int), typed(fields["key"], str)
        removed = [typed(place, int) for place in fields["removed"]]
        return cls(number, texts(fields["names"]), key, texts(fields["devices"]), removed)
