"""What a teacher or a host does about members: lets them in, renames them, removes them."""

from dozen.errors import DozenError
from dozen.locales import _
from dozen.pictures.markup import Child, tag
from dozen.screens.fields import panel
from dozen.screens.page import Page, bar, button, text_field
from dozen.screens.rooms.members import Member
from dozen.screens.rooms.room import Room

KEYS = {"joining", "member", "let-in", "keep-out", "rename", "remove", "put-back"}
_SHOWN_REQUESTS = 5


class Doorkeeper:
    def __init__(self) -> None:
        #: The member whose page is on show.
        self._opened: Member | None = None

    def handle(self, room: Room, key: str, text: str) -> None:
        kind, _colon, detail = key.partition(":")
        if kind == "joining":
            room.is_open = detail == "open"
            room.announce()
        elif kind == "member":
            self._opened = room.members[int(detail)] if detail else None
        elif kind in ("let-in", "keep-out"):
            _answer_request(room, *detail.split(":"))
        elif self._opened and kind == "rename":
            room.rename(self._opened, text.split("\n"))
            self._opened = None
        elif self._opened and kind == "remove":
            room.remove(self._opened, int(detail))
        elif self._opened:
            room.put_back(self._opened, int(detail))

    def page(self, room: Room) -> Page | None:
        """The page of one member, if one is open."""
        member = self._opened
        if member is None or member not in room.members.values():
            return None
        names = [
            text_field(label, f"name:{place}", label, enter="rename", value=name)
            for place, name in enumerate(member.names)
            for label in [_("Name {number}").format(number=place + 1)]
        ]
        correct = button(_("Rename"), "rename", anytime=True, data_reads="")
        key = tag("p", _("Their key, for another device:"), " ", tag("strong", member.key))
        return Page(
            header=[tag("h2", member.label), panel(_("Names"), [names, correct], key)],
            prompt=_("Whoever is removed can be put back. Their work is kept."),
            controls=[*_removals(member), button(_("Done"), "member:", primary=True, anytime=True)],
            focus="member:",
            topic=f"member {member.number}",
        )


def _answer_request(room: Room, tab: str, number: str = "") -> None:
    device = next((device for device in room.requests if device.tab == tab), None)
    if device is None:
        raise DozenError(_("That device is no longer waiting."))
    del room.requests[device]
    if number:
        room.admit(room.members[int(number)], device)


def _removals(member: Member) -> list[Child]:
    buttons: list[Child] = []
    for place, name in enumerate(member.names):
        is_out = place in member.removed
        text, kind = (
            (_("Put {name} back"), "put-back") if is_out else (_("Remove {name}"), "remove")
        )
        buttons.append(button(text.format(name=name), f"{kind}:{place}", anytime=True))
    return buttons


def member_button(member: Member) -> Child:
    return button(member.label, f"member:{member.number}", anytime=True)


def joining_button(room: Room) -> Child:
    if room.is_open:
        return button(_("Close joining"), "joining:close", anytime=True)
    return button(_("Open joining"), "joining:open", anytime=True)


def requests(room: Room) -> Child:
    bars = []
    for device, names in list(room.requests.items())[:_SHOWN_REQUESTS]:
        offers = [
            button(_let_in(room, each), f"let-in:{device.tab}:{each.number}", anytime=True)
            for each in room.namesakes(names)[:_SHOWN_REQUESTS]
        ]
        title = _("Another device asks to carry on as {names}. Is it really them?")
        refuse = button(_("Refuse"), f"keep-out:{device.tab}", anytime=True)
        bars.append(bar(title.format(names=_(" & ").join(names)), offers, refuse))
    return tag("div", bars, class_="dozen-requests") if bars else None


def _let_in(room: Room, member: Member) -> str:
    is_online = room.is_online(member)
    text = _("Let in as {names}, who are still connected") if is_online else _("Let in as {names}")
    return text.format(names=member.label)


def removed_members(room: Room) -> Child:
    gone = [member_button(member) for member in room.members.values() if not member.present]
    return bar(_("Removed:"), gone) if gone else None
