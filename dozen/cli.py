"""The `dozen` command. Each part imports what it needs when it runs, since Jupyter loads slowly."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path

from dozen import storage
from dozen.course.lessons import lessons
from dozen.errors import DozenError, quoted, whole_number
from dozen.language import set_language
from dozen.launcher.options import sort_arguments
from dozen.launcher.shells import as_typed
from dozen.launcher.typos import check_command, check_options, no_such_option
from dozen.locales import _, languages
from dozen.workspace import pages
from dozen.workspace.folders import prepare_folder
from dozen.workspace.notebooks import TEACHER, copy_notebooks

DEFAULT_FOLDER = "~/Dozen"
DEFAULT_SITE = "dozen-site"


def usage() -> str:
    return _(
        "dozen [FOLDER] [--pupil]          the whole kit, in JupyterLab\n"
        "dozen play [FOLDER] [--tutor]     the board or the rules tutor, on a clean page\n"
        "dozen lesson NUMBER [FOLDER]      one lesson, on a clean page\n"
        "dozen print [FOLDER] [--paper a4|letter]     pages to print\n"
        "dozen site [FOLDER] [--pupil]     a website that needs no installing\n\n"
        "Your notebooks and saved work go to FOLDER, by default {folder}. Notebooks that you\n"
        "have changed are never overwritten. --pupil leaves out the teacher's pages.\n"
        "--copy-only copies the notebooks and starts nothing, as a JupyterHub needs.\n"
        "--lang picks the language: {languages}. Other options, such as --port=9000 or\n"
        "--no-browser, are passed to JupyterLab or Voilà."
    ).format(folder=DEFAULT_FOLDER, languages=", ".join(languages()))


def one_folder(words: Sequence[str], default: str = DEFAULT_FOLDER) -> Path:
    folder = words[0] if words else default
    if len(words) > 1:
        raise DozenError(_("Give one folder only. If its name has spaces, put it in quotes."))
    return storage.as_path(folder).absolute()


def only_words(arguments: Sequence[str]) -> list[str]:
    """For a command that has no Jupyter to pass other options to."""
    words, options = sort_arguments(arguments, [])
    if options:
        raise no_such_option(options[0])
    return words


def take_flag(arguments: list[str], flag: str) -> bool:
    """Whether the flag was among the arguments. It is there no longer."""
    others = [argument for argument in arguments if argument != flag]
    was_there, arguments[:] = others != arguments, others
    return was_there


def take_language(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?", const="")
    chosen, arguments[:] = parser.parse_known_args(arguments)
    if chosen.lang is not None:
        set_language(chosen.lang)


def open_kit(arguments: list[str]) -> None:
    from dozen.launcher import lab

    for_a_pupil = take_flag(arguments, "--pupil")
    only_copies = take_flag(arguments, "--copy-only")
    words, options = sort_arguments(arguments, lab.FLAGS)
    check_options(options)
    if words:
        check_command(words[0], COMMANDS)
    folder = one_folder(words)
    for name in copy_notebooks(folder, for_a_pupil=for_a_pupil):
        message = _("Kept your {file}. To get the newer one, rename or delete yours.")
        print(message.format(file=name))
    if for_a_pupil and os.path.lexists(folder / TEACHER):
        print(_("This folder already has the teacher's pages. Give pupils another one."))
    if only_copies:
        print(_("The notebooks are in {folder}.").format(folder=folder))
        return
    print(_("Opening {folder}. Press Ctrl+C here to stop.").format(folder=folder), flush=True)
    lab.start_lab(folder, options)


def play(arguments: list[str]) -> None:
    page = pages.tutor_page() if take_flag(arguments, "--tutor") else pages.board_page()
    _show(page, arguments)


def teach(arguments: list[str]) -> None:
    number = arguments.pop(0) if arguments else ""
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise DozenError(_("Say which lesson, as in: dozen lesson 3"))
    whole_number(int(number), _("The lesson's number"), 1, len(lessons()))
    _show(pages.lesson_page(int(number)), arguments)


def _show(page: pages.CleanPage, arguments: list[str]) -> None:
    from dozen.launcher import voila_server

    take_flag(arguments, "--pupil")  # a clean page has nothing of the teacher's anyway
    words, options = sort_arguments(arguments, voila_server.FLAGS)
    check_options(options)
    folder = one_folder(words)
    prepare_folder(folder)
    message = _("Work is saved in {folder}. Press Ctrl+C here to stop.")
    print(message.format(folder=folder), flush=True)
    voila_server.show_page(page, folder, options)


def print_pages(arguments: list[str]) -> None:
    from dozen.course.paper.printables import PAPERS, write_printables

    parser = argparse.ArgumentParser(prog="dozen print")
    parser.add_argument("--paper", type=str.lower, nargs="?", const="", default=PAPERS[0])
    options, others = parser.parse_known_args(arguments)
    words = only_words(others)
    if options.paper not in PAPERS:
        message = _("{name} must be one of {choices}, not {value}.")
        choices, value = ", ".join(PAPERS), quoted(options.paper)
        raise DozenError(message.format(name="--paper", choices=choices, value=value))
    folder = one_folder(words, f"{DEFAULT_FOLDER}/{TEACHER}/print")
    prepare_folder(folder)
    written = write_printables(folder, options.paper)
    for usual, actual in written.items():
        if actual != usual:
            message = _("Kept your {file}. The new page is {other}.")
            print(message.format(file=usual.name, other=actual.name))
    message = _("Wrote {count} files to {folder}. Open one in a browser, and print it.")
    print(message.format(count=len(written), folder=folder))


def make_site(arguments: list[str]) -> None:
    from dozen.site.builder import build_site
    from dozen.site.placing import check_place

    for_a_pupil = take_flag(arguments, "--pupil")
    folder = one_folder(only_words(arguments), DEFAULT_SITE)
    prepare_folder(folder)
    check_place(folder)
    print(_("Building the site. This needs the internet, and about a minute."), flush=True)
    build_site(folder, for_a_pupil=for_a_pupil)
    message = _(
        "The site is in {folder}. Put it on any https host. To try it here, run this and open "
        "http://localhost:8000"
    )
    print(message.format(folder=folder))
    server = [Path(sys.executable).as_posix(), "-m", "http.server", "--bind", "127.0.0.1"]
    print(as_typed([*server, "--directory", folder.as_posix()]))


COMMANDS: dict[str, Callable[[list[str]], None]] = {
    "play": play,
    "lesson": teach,
    "print": print_pages,
    "site": make_site,
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show Russian, or a folder's name, is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        take_language(arguments)
        if "-h" in arguments or "--help" in arguments:
            print(usage())
        elif "--version" in arguments:
            print(metadata.version("dozen-kit"))
        elif arguments and arguments[0] in COMMANDS:
            COMMANDS[arguments[0]](arguments[1:])
        else:
            open_kit(arguments)
    except DozenError as error:
        print(f"dozen: {error}", file=sys.stderr)
        return 2
    return 0
