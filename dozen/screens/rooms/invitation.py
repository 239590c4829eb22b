"""How to join, large enough for the back of the room; and what to try if nobody can."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import segno
from markupsafe import Markup

from dozen.locales import _
from dozen.pictures.markup import Child, classes, tag

#: Gives the addresses at which a room can be reached now, the likeliest first.
Addresses = Callable[[], Sequence[str]]

_QUIET_ZONE = 4  # modules around a QR code, as its standard asks


def join_link(address: str, code: str) -> str:
    return f"{address}/?code={code}"


@lru_cache(maxsize=8)
def _qr_code(link: str, name: str) -> Markup:
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE))
    dark = [f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on]
    size = len(rows)
    picture = [tag("rect", width=size, height=size, fill="#fff"), tag("path", d="".join(dark))]
    return tag("svg", picture, viewBox=f"0 0 {size} {size}", role="img", aria_label=name)


def invitation(address: str, code: str) -> Markup:
    # Browsers try http by themselves, but not https.
    short = address.removeprefix("http://")
    steps = [
        tag("dt", _("Go to")),
        tag("dd", short, class_="address", style=f"--letters:{len(short)}"),
        tag("dt", _("and type the code")),
        tag("dd", code, class_="code"),
    ]
    picture = _qr_code(join_link(address, code), _("A QR code that joins at once"))
    return tag("div", tag("dl", steps), picture, class_="dozen-invitation")


def troubleshooting(addresses: Sequence[str], *, is_a_class: bool, is_empty: bool) -> Child:
    tips = [
        _("Every device must be on the same network as this computer, and not on mobile data."),
        _("Type the address in full, as {address}. It is not something to search for.").format(
            address=addresses[0]
        ),
        _(
            "This computer's firewall may be in the way. Allow Python to accept incoming "
            "connections: on Windows under “Allow an app through firewall”, on a Mac under "
            "Network ▸ Firewall."
        ),
        _(
            "School and guest networks often keep devices apart. Ask whoever runs the network, or "
            "put all the devices on a phone's hotspot or a router of your own. No internet is "
            "needed."
        ),
        _("Switch off any VPN on this computer."),
    ]
    if others := addresses[1:]:
        text = _("This computer has other addresses too. Try {addresses}.")
        tips.insert(2, text.format(addresses=", ".join(others)))
    if is_a_class:
        tips.append(
            _(
                "With no network, pupils can do the lesson on their own computers or on paper. "
                "Type their codes under Results, and add their files under Marks."
            )
        )
    listed = tag("ul", [tag("li", tip) for tip in tips])
    summary = tag("summary", _("Nobody can connect?"))
    # With another class it is another element, and so folds up when the first device joins.
    style = classes("dozen-whole", empty=is_empty)
    return tag("details", summary, listed, class_=style, open="" if is_empty else None)


def alone_warning(address: str) -> Child:
    if not address.startswith(("http://127.", "http://localhost", "http://[::1]")):
        return None
    text = _("Only this computer can use this address. Connect to a network, and leave out --ip.")
    return tag("p", text, class_="dozen-problem")
