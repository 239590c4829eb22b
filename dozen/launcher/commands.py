"""What each command does. Each imports what it needs when it runs, since Jupyter loads slowly."""

import os
import sys
from argparse import Namespace
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from dozen import storage
from dozen.course.paper.printables import write_printables
from dozen.errors import DozenError, quoted
from dozen.launcher import values
from dozen.launcher.shells import as_typed
from dozen.locales import _
from dozen.workspace import pages
from dozen.workspace.folders import prepare_folder
from dozen.workspace.notebooks import TEACHER, copy_notebooks

if TYPE_CHECKING:
    from dozen.live.hosting import Listening


def show_help(given: Namespace) -> None:
    given.print_help()


def show_version(given: Namespace) -> None:
    print(metadata.version("dozen-kit"))


def open_kit(given: Namespace) -> None:
    folder = _prepared_folder(given)
    for name in copy_notebooks(folder, for_a_pupil=given.pupil):
        message = _("Kept your {file}. To get the newer one, rename or delete yours.")
        print(message.format(file=name))
    if given.pupil and os.path.lexists(folder / TEACHER):
        print(_("This folder already has the teacher's pages. Give pupils another one."))
    if given.copy_only:
        print(_("The notebooks are in {folder}.").format(folder=folder))
        return

    from dozen.launcher.lab import start_lab

    print(_("Opening {folder}. Press Ctrl+C here to stop.").format(folder=folder), flush=True)
    start_lab(folder, given.for_jupyter)


def play(given: Namespace) -> None:
    if not given.live:
        _show(pages.tutor_page() if given.tutor else pages.board_page(), given)
        return
    if given.tutor:
        raise _not_with_live("--tutor")

    from dozen.live.hosting import host_game

    listening = _listening(given)
    host_game(_prepared_folder(given), listening)


def teach(given: Namespace) -> None:
    number = values.lesson_number(given.number)
    if not given.live:
        _show(pages.lesson_page(number), given)
        return

    from dozen.live.hosting import host_lesson

    listening = _listening(given)
    host_lesson(number, _prepared_folder(given), listening)


def print_pages(given: Namespace) -> None:
    paper = values.paper(given.paper)
    folder = _prepared_folder(given)
    written = write_printables(folder, paper)
    for usual, actual in written.items():
        if actual != usual:
            message = _("Kept your {file}. The new page is {other}.")
            print(message.format(file=usual.name, other=actual.name))
    message = _("Wrote {count} files to {folder}. Open one in a browser, and print it.")
    print(message.format(count=len(written), folder=folder))


def make_site(given: Namespace) -> None:
    from dozen.site.builder import build_site
    from dozen.site.placing import check_place

    folder = _prepared_folder(given)
    check_place(folder)
    print(_("Building the site. This needs the internet, and about a minute."), flush=True)
    build_site(folder, for_a_pupil=given.pupil)
    message = _(
        "The site is in {folder}. Put it on any https host. To try it here, run this and open "
        "http://localhost:8000"
    )
    print(message.format(folder=folder))
    server = [Path(sys.executable).as_posix(), "-m", "http.server", "--bind", "127.0.0.1"]
    print(as_typed([*server, "--directory", folder.as_posix()]))


def _prepared_folder(given: Namespace) -> Path:
    folder = storage.as_path(given.folder).absolute()
    prepare_folder(folder)
    return folder


def _show(page: pages.CleanPage, given: Namespace) -> None:
    from dozen.launcher.voila_server import show_page

    if given.address is not None:
        raise DozenError(_("--address works only with --live. Add that, or leave this out."))
    folder = _prepared_folder(given)
    message = _("Work is saved in {folder}. Press Ctrl+C here to stop.")
    print(message.format(folder=folder), flush=True)
    show_page(page, folder, _for_voila(given))


def _for_voila(given: Namespace) -> list[str]:
    """Without --live, the options that both servers have are Voilà's."""
    shared = {"--ip": given.ip, "--port": given.port}
    options = [f"{name}={value}" for name, value in shared.items() if value is not None]
    if given.no_browser:
        options.append("--no-browser")
    return [*options, *given.for_jupyter]


def _listening(given: Namespace) -> "Listening":
    from dozen.live.hosting import Listening

    if given.for_jupyter:
        raise _not_with_live(given.for_jupyter[0].partition("=")[0])
    return Listening(
        ip=None if given.ip is None else values.ip(given.ip),
        port=None if given.port is None else values.port(given.port),
        address=None if given.address is None else values.address(given.address),
        opens_browser=not given.no_browser,
    )


def _not_with_live(option: str) -> DozenError:
    message = _("{value} does not work with --live. Leave one of them out; --help lists the rest.")
    return DozenError(message.format(value=quoted(option)))
