import gettext
import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from dozen import QUICK, Game, locales
from dozen_widgets import Board, Tutor
from scripts.update_catalogue import TEMPLATE, extract
from tests.widgets.user import User

TRANSLATED = [path.parents[1].name for path in locales.FOLDER.glob("*/LC_MESSAGES/dozen.po")]


def test_the_catalogue_is_up_to_date():
    with TEMPLATE.open("rb") as stream:
        stored = {message.id for message in read_po(stream)}
    assert stored == {message.id for message in extract()}, "run scripts.update_catalogue"


def translated_messages(code):
    with (locales.FOLDER / code / "LC_MESSAGES/dozen.po").open("rb") as stream:
        return read_po(stream)


def as_tuple(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_is_missing(code):
    translation = translated_messages(code)
    faults = []
    for message in filter(lambda message: message.id, extract()):
        found = translation.get(message.id, message.context)
        forms = as_tuple(found.string) if found and not found.fuzzy else ()
        wanted = placeholders(as_tuple(message.id)[-1])
        is_whole = len(forms) == (translation.num_plurals if message.pluralizable else 1)
        if not is_whole or not all(form and placeholders(form) == wanted for form in forms):
            faults.append(message.id)
    assert faults == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_translation_is_up_to_date(code):
    compiled = BytesIO()
    write_mo(compiled, translated_messages(code))
    compiled.seek(0)
    stored = gettext.translation("dozen", locales.FOLDER, [code])._catalog
    fresh = gettext.GNUTranslations(compiled)._catalog
    assert {**stored, "": ""} == {**fresh, "": ""}, "run scripts.update_catalogue"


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
