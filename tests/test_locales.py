import gettext
import re

import pytest
from babel.messages.pofile import read_po

from dozen import QUICK, Game, locales
from dozen_widgets import Board, Tutor
from scripts.update_catalogue import TEMPLATE, extract
from tests.widgets.user import User


def test_the_catalogue_is_up_to_date():
    with TEMPLATE.open("rb") as stream:
        stored = {message.id for message in read_po(stream)}
    assert stored == {message.id for message in extract()}, "run scripts.update_catalogue"


class Blots(gettext.NullTranslations):
    """A language in which every letter is a blot, so that English stands out."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "#", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture
def _blots(monkeypatch):
    monkeypatch.setattr(locales, "catalogue", Blots)


def english_on(user):
    texts = [user.table.shown["announcement"], user.table.shown["silence"]]
    for element in user.elements():
        names = ("aria-label", "aria-description", "title", "placeholder")
        texts += [element.get(name, "") for name in names]
        if element["tag"] in ("text", "p", "li", "button", "h3", "span"):
            texts.append(element["text"])
    return set(re.findall(r"[A-Za-z]{2,}", " ".join(texts)))


@pytest.mark.usefixtures("_blots")
def test_no_word_on_the_board_bypasses_the_catalogue():
    board = Board(Game(QUICK.replace(goal=3), seed=2))
    user = User(board)
    while board.winner is None:
        user.press_enter()
        user.wait()
        assert english_on(user) == set()


@pytest.mark.usefixtures("_blots")
def test_no_word_in_the_tutor_bypasses_the_catalogue():
    user = User(Tutor())
    for name in [name for name, e in user.controls.items() if e["data-key"].startswith("stage")]:
        user.click(name)
        user.press_enter()
        assert english_on(user) == set()
