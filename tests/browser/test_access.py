"""WCAG 2.2 AA in every widget, in each of its states, in both themes."""

from itertools import combinations
from math import dist

import pytest

import dozen_widgets
from scripts.lab import LAPTOP
from tests.browser import axe
from tests.browser.contrast import faint_marks, ring_width
from tests.browser.gallery import Gallery
from tests.browser.scenes import SCENES

pytestmark = pytest.mark.browser

#: One control of each make, by the widget that has it.
CONTROLS = {
    "Explorer": ["select", "[role=slider]", "[role=textbox]", "[aria-pressed=true]", "summary"],
    "DiceTester": [".widget-upload", "textarea", "input[type=text]"],
    "Sandbox": [".card", ".dozen-field", "[type=checkbox]", ".dozen-widget"],
    "Markbook": [".primary", ".dozen-scroll", "select", "textarea", "[type=file]"],
    "Board": ["[type=checkbox]"],
}
MIDDLES = """cards => cards.map(card => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [card.ariaLabel, x + width / 2, y + height / 2];
})"""


@pytest.fixture(scope="module")
def gallery(browser, server):
    context = browser.new_context(viewport=LAPTOP)
    gallery = Gallery(context.new_page(), *server)
    gallery.begin()
    yield gallery
    gallery.set_theme("Light")  # the server remembers it
    gallery.stop_kernels()
    context.close()


def crowded_cards(page):
    """Cards under 24 px apart. axe measures only the few on which the Tab key stops."""
    middles = page.locator(".scene .card:visible").evaluate_all(MIDDLES)
    pairs = combinations(middles, 2)
    return [f"{a} crowds {b}" for (a, *here), (b, *there) in pairs if dist(here, there) < 24]


def test_every_widget_has_scenes():
    exported = [getattr(dozen_widgets, name) for name in dozen_widgets.__all__]
    assert set(SCENES) == {each.__name__ for each in exported if isinstance(each, type)}


@pytest.mark.parametrize("kind", SCENES)
def test_a_widget_has_no_fault_in_either_theme(gallery, kind):
    gallery.show(kind)
    faults = crowded_cards(gallery.page)
    for theme in gallery.each_theme():
        found = axe.violations(gallery.page, ".scene") + faint_marks(gallery.page, ".scene")
        for selector in CONTROLS.get(kind, []):
            if ring_width(gallery.page.locator(f".scene {selector}").first) < 1.5:
                found.append(f"a faint focus ring on {selector}")
        faults += [f"{theme}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_checks_find_faults_that_were_planted(gallery):
    page = gallery.page
    gallery.show("Replay")
    page.get_by_role("slider", name="Turn").first.evaluate("handle => handle.ariaLabel = null")
    spoilt = page.add_style_tag(
        content="""
        .dozen-prompt p { opacity: .3; }
        .dozen-felt .score { opacity: .3; }
        .dozen-frame .dozen-button { outline: none !important; }
        """
    )
    rules = {fault.split(":")[0] for fault in axe.violations(page, ".scene")}
    faint = faint_marks(page, ".scene .dozen-felt")
    ring = ring_width(gallery.button("Play").first)
    spoilt.evaluate("style => style.remove()")
    assert rules == {"aria-input-field-name", "color-contrast"}
    assert {'class="score"' in fault for fault in faint} == {True}
    assert ring == 0
