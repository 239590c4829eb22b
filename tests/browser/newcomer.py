"""The kit as the README gives it: no options, no token of ours, and no commands by JavaScript."""

import re
import shutil
import sysconfig
import time
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from dozen import Game
from dozen.course.lessons import lesson
from dozen.locales import _
from scripts.lab import LAPTOP, Lab, running

PATIENCE = 90  # seconds


def eventually(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return found


@dataclass
class Newcomer(Lab):
    server: psutil.Process

    def kernels(self):
        """Those that are still running."""
        found = set()
        for child in self.server.children():
            try:
                if "ipykernel_launcher" in child.cmdline():
                    found.add(child.pid)
            except psutil.NoSuchProcess:
                continue
        return found

    def choose(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def run_all(self):
        # JupyterLab says "idle" before it has a kernel too, and would then run nothing.
        name = self.page.locator(".jp-Toolbar-kernelName:visible", has_text="Python")
        name.wait_for(timeout=PATIENCE * 1000)
        idle = self.page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible')
        idle.wait_for(timeout=PATIENCE * 1000)
        self.choose("Run", "Run All Cells")
        self.wait_for_widget()

    def wait_for_widget(self):
        self.page.locator("[data-serial]:visible").first.wait_for(timeout=PATIENCE * 1000)

    def reload_clean_page(self):
        """The page gets a new kernel, and the old one must stop."""
        before = self.kernels()
        assert before
        self.page.reload()
        self.wait_for_widget()
        eventually(lambda: not before & self.kernels())

    def take_the_seven(self):
        self.field(_("Real dice: type the roll, then press Enter")).fill("3 4")
        self.press("Enter")
        self.click(_("{number}, open, in the centre").format(number=7))

    def first_saved_move(self):
        """The board saves a moment after it has shown a move."""
        history = eventually(lambda: Game.load(self.folder / "saved/my-game.dozen").history)
        return str(history[0].move)

    def begin_lesson(self, number):
        self.field(_("Your full name")).fill("Аня Ли")
        prediction = next(iter(lesson(number).prediction.options.values()))
        for name in (_("Begin"), prediction, _("Commit"), _("Next")):
            self.click(name)


@contextmanager
def typing(line, browser, home):
    """Run a command line, and open exactly what it asks the browser to open."""
    recorder, asked = home / "browser", home / "browser.asked"
    recorder.write_text('#!/bin/sh\nprintf %s "$1" > "$0.asked"\n', encoding="ascii")
    recorder.chmod(0o700)
    program, *words = line.split()
    command = [shutil.which(program, path=sysconfig.get_path("scripts")), *words]
    with (
        running(home, command, HOME=str(home), BROWSER=str(recorder)) as server,
        browser.new_context(viewport=LAPTOP) as context,
    ):
        page = context.new_page()
        page.goto(eventually(lambda: asked.exists() and asked.read_text(encoding="utf-8")))
        log = home / "server.log"
        printed = eventually(lambda: re.search(r"http://\S+token=\S+", log.read_text("utf-8")))
        yield Newcomer(page, printed[0], home / "Dozen", psutil.Process(server.pid))
