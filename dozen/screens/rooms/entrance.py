"""All that a visitor meets: the code, the names, and then their own screen in the room."""

from collections.abc import Callable, Hashable
from typing import Generic

from dozen.course.work import checked_names
from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.screens.page import Page, button, text_field
from dozen.screens.rooms.members import Device, Member, is_code
from dozen.screens.rooms.rooms import AnyRoom, Rooms
from dozen.screens.screen import Screen

#: The events that try a secret.
GUESSES = {"code", "key"}
LEAVE = "leave"


class Entrance(Screen, Generic[AnyRoom]):
    """`inside` makes a member's screen. That is done afresh for each use, so it holds no state."""

    def __init__(
        self, rooms: Rooms[AnyRoom], inside: Callable[[AnyRoom, Member], Screen], device: Device
    ) -> None:
        self._rooms, self._screen_for, self._device = rooms, inside, device
        self._visited = rooms.current
        self._visited.count_online(device, +1)
        #: The code that the visitor has got right.
        self.code = ""
        self.wrong_guesses = 0
        #: Names that are in the room already, while it is settled whose they are.
        self._claimed: list[str] | None = None

    def close(self) -> None:
        self._visited.count_online(self._device, -1)

    @property
    def _room(self) -> AnyRoom:
        if self._visited is not self._rooms.current:
            self.close()
            self._visited, self._claimed = self._rooms.current, None
            self._visited.count_online(self._device, +1)
        return self._visited

    @property
    def member(self) -> Member | None:
        return self._room.owner(self._device.tab)

    @property
    def _last_here(self) -> Member | None:
        member = self._room.owner(self._device.browser)
        return member if member and member.present else None

    @property
    def _inside(self) -> Screen | None:
        member = self.member
        return self._screen_for(self._room, member) if member and member.present else None

    @property
    def needs_code(self) -> bool:
        return self.code != self._room.code and not (self.member or self._last_here)

    @property
    def revision(self) -> Hashable:
        room, inside = self._room, self._inside
        is_waiting = self._device in room.requests
        return room.code, room.revision, is_waiting, inside and (self.member, inside.revision)

    @property
    def below(self) -> Screen | None:
        return self._inside.below if self._inside else None

    def follow(self) -> None:
        if inside := self._inside:
            inside.follow()
            self.is_outdated = inside.is_outdated

    def handle(self, key: str, text: str) -> None:
        if key == LEAVE:
            self._room.forget(self._device)
            self._claimed = None
        elif inside := self._inside:
            inside.handle(key, text)
            self.is_outdated = inside.is_outdated
        elif key == "code":
            self._check_code(text)
        elif not (self.member or self.needs_code):
            self._identify(key, text)

    def _check_code(self, text: str) -> None:
        if not is_code(text, self._room.code):
            self.wrong_guesses += 1
            raise DozenError(_("That is not the code. Look at it again."))
        self.code = self._room.code

    def _identify(self, key: str, text: str) -> None:
        room, device = self._room, self._device
        if key == "begin":
            self._begin(checked_names(text.split("\n")[: len(room.name_labels)]))
        elif key == "afresh" and self._claimed:
            room.join(self._claimed, device)
        elif key == "resume" and self._last_here:
            room.admit(self._last_here, device)
        elif key == "key":
            room.admit(self._holder_of(text), device)
        elif key == "ask" and self._claimed:
            room.requests[device] = self._claimed
            room.activity += 1
        elif key == "back":
            self._claimed = None
            room.requests.pop(device, None)
            room.activity += 1

    def _begin(self, names: list[str]) -> None:
        if self._room.namesakes(names):
            self._claimed = names
        else:
            self._room.join(names, self._device)

    def _holder_of(self, key: str) -> Member:
        for member in self._room.present:
            if is_code(key, member.key):
                return member
        self.wrong_guesses += 1
        raise DozenError(_("That is not your key. Check it, or ask to be let in."))

    def draw(self) -> Page:
        if inside := self._inside:
            return inside.drawn_for(self)
        if self.member:
            prompt = _("You have been removed. What you did is kept.")
            return _door("removed", _("Removed"), prompt, [button(_("Start again"), LEAVE)], LEAVE)
        if self.needs_code:
            controls = [_code_field(_("Join code"), "code"), _submit(_("Join"), "code")]
            prompt = _("Type the code that is on the big screen.")
            return _door("code", _("Join in"), prompt, controls, "typed-code")
        return self._namesakes_page() if self._claimed else self._names_page()

    def _names_page(self) -> Page:
        labels = self._room.name_labels
        controls: list[Child] = [
            text_field(label, f"name:{place}", label, enter="begin")
            for place, label in enumerate(labels)
        ]
        controls.append(_submit(_("Begin"), "begin"))
        prompt = _("If you work alone, leave your partner's name empty.") if labels[1:] else ""
        if not self._room.is_open:
            prompt = _("Joining is closed. If you were here before, type the same names.")
        way_back = None
        if member := self._last_here:
            text = _("Carry on as {names}").format(names=member.label)
            way_back = button(text, "resume", primary=True, anytime=True)
        return _door("names", _("Who is here?"), prompt, controls, "name:0", way_back)

    def _namesakes_page(self) -> Page:
        is_waiting = self._device in self._room.requests
        prompt = _("To carry on, type the key from your other device, or ask to be let in.")
        if is_waiting:
            prompt = _("You have asked to be let in. This page will go on by itself.")
        controls = [
            _code_field(_("Your key"), "key"),
            _submit(_("Carry on"), "key"),
            button(_("Ask to be let in"), "ask", enabled=not is_waiting, anytime=True),
            button(_("Begin afresh"), "afresh", anytime=True) if self._room.is_open else None,
            button(_("Cancel"), "back", anytime=True),
        ]
        return _door("namesakes", _("Have you been here before?"), prompt, controls, "ask")


def _code_field(label: str, enter: str) -> Child:
    hints = {"autocapitalize": "characters", "spellcheck": "false", "data_code": ""}
    return text_field(label, "typed-code", label, enter=enter, enabled=True, live=None, **hints)


def _submit(text: str, key: str) -> Child:
    return button(text, key, primary=True, anytime=True, data_reads="")


def _door(
    topic: str, title: str, prompt: str, controls: Child, focus: str, way_back: Child = None
) -> Page:
    return Page(
        header=tag("h2", title, class_="dozen-door"),
        body=way_back,
        prompt=prompt,
        controls=controls,
        focus=focus,
        topic=topic,
    )


def own_corner(member: Member) -> Child:
    """For the foot of a member's page. It is folded, since a neighbour could use the key."""
    text = _("On the other device, type the same names, and then this key:")
    return tag(
        "details",
        tag("summary", _("Change device, or leave")),
        tag("p", text, " ", tag("strong", member.key, class_="dozen-key")),
        button(_("Leave, and let somebody else use this device"), LEAVE, anytime=True),
        class_="dozen-whole dozen-corner",
    )
