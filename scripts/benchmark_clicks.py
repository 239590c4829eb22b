"""Time from a click to the changed page, in JupyterLab, beside a stock button's round trip.

The button has a window and a kernel of its own, and the clicks alternate between the two windows,
so that whatever else the machine is doing slows both alike. Arguments pick widgets: `board roller`.
"""

import statistics
import sys
from dataclasses import replace

from scripts.lab import LAPTOP, Lab, scratch_lab

CLICKS = 100
#: What is shown, and what is clicked in it.
TARGETS = {
    "four-player board, saving": ("board", ".lit, .choice, .primary:enabled"),
    "explorer": ("Explorer()", '[data-key="card:5"]'),
    "roller, 100,000 rolls": ("Roller()", '[data-key="roll:100000"]'),
    "dice tester, a tap": ("DiceTester()", '[data-key="face:6"]'),
}
NOTEBOOK = """
from ipywidgets import Button
from dozen import Game, Rules, bots, play_out
from dozen_widgets import Board, DiceTester, Explorer, Roller

game = play_out(Game(Rules(players=4), seed=1), [bots.random] * 4, max_turns=500)
stock = Button(description="0").add_class("stock")
stock.on_click(lambda button: setattr(button, "description", str(int(button.description) + 1)))
board = Board(game, seats=list("ABCD"), save_as="benchmark.dozen")
"""
TIME_A_CLICK = """(target) => new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
        observer.disconnect();
        document.body.offsetHeight; // the browser's layout counts too
        resolve(performance.now() - start);
    });
    const control = [...document.querySelectorAll(target)].at(-1);
    observer.observe(control.closest(".stock, .dozen-widget"), { childList: true, subtree: true });
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def show(lab: Lab, widget: str, target: str) -> None:
    lab.run(f"{widget.strip('()')}.ipynb", NOTEBOOK + widget)
    lab.page.locator(target).last.scroll_into_view_if_needed()


def time_a_click(lab: Lab, target: str) -> float:
    time = float(lab.page.evaluate(TIME_A_CLICK, target))
    lab.page.wait_for_timeout(300)  # let the cards land, as a player would
    return time


def another_window(lab: Lab) -> Lab:
    browser = lab.page.context.browser
    assert browser
    return replace(lab, page=browser.new_page(viewport=LAPTOP))


def summary(times: tuple[float, ...]) -> str:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median:5.1f} ms, 95% within {slow:5.1f} ms"


def main() -> None:
    names = [name for name in TARGETS if any(word in name for word in sys.argv[1:] or [""])]
    if not names:
        sys.exit(f"Name one of these, or none to time all: {'; '.join(TARGETS)}")
    with scratch_lab() as lab:
        beside = another_window(lab)
        show(beside, "stock", ".stock")
        for name in names:
            widget, target = TARGETS[name]
            show(lab, widget, target)
            pairs = [
                (time_a_click(lab, target), time_a_click(beside, ".stock")) for _ in range(CLICKS)
            ]
            ours, stock = zip(*pairs, strict=True)
            ratio = statistics.median(ours) / statistics.median(stock)
            print(f"{name:26} {summary(ours)}   stock button {summary(stock)}   {ratio:.1f}×")


if __name__ == "__main__":
    main()
