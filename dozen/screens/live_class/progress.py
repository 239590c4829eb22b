"""Where each pair is: the grid of pairs by steps, and who needs the teacher."""

import time
from functools import lru_cache

from markupsafe import Markup

from dozen.course.lesson import LessonContent
from dozen.course.overview import Tries
from dozen.locales import _, figure, ngettext, pgettext
from dozen.pictures.markup import Child, tag
from dozen.screens.lesson.work import COUNT, PRACTICE, PREDICT
from dozen.screens.live_class.desk import Desk
from dozen.screens.live_class.room import Classroom
from dozen.screens.page import scrolling
from dozen.screens.rooms.doorkeeping import member_button

#: Minutes without a click or a key, after which a pair may need a look.
IDLE_AFTER = 3


def step_titles(lesson: LessonContent) -> list[str]:
    """Those before the exit tickets."""
    numbers = range(1, len(lesson.practice) + 1)
    questions = [_("Question {number}").format(number=number) for number in numbers]
    return [_("Predict"), pgettext("step", "Roll"), pgettext("step", "Count"), *questions]


def draw_grid(room: Classroom) -> Markup:
    titles = step_titles(room.lesson)
    numbers = range(1, len(room.lesson.practice) + 1)
    headings: list[Child] = [_("Pair"), *titles[:PRACTICE], *numbers, _("Tickets")]
    head = tag("thead", tag("tr", [tag("th", heading, scope="col") for heading in headings]))
    desks = sorted(room.desks, key=lambda desk: desk.member.label.casefold())
    body = tag("tbody", [_row(room, desk) for desk in desks])
    key = _(
        "A frame shows where a pair is now, and ✗ counts its wrong tries. Click a pair to rename "
        "or remove a pupil."
    )
    grid = tag("table", tag("caption", key), head, body, class_="dozen-grid")
    return scrolling(grid, _("Pairs by steps"))


def _row(room: Classroom, desk: Desk) -> Markup:
    work = desk.work
    size = work.lesson.experiment.size(work.values)
    pupils = [place for place, name in enumerate(work.pupils) if name in desk.member.present]
    sealed = sum(place in work.finished for place in pupils)
    cells = [
        _done(work.prediction is not None),
        (figure(size, ","), "done") if size else _done(False),
        _done(desk.steps[COUNT].is_done),
        *map(_tries, desk.progress.practice),
        (f"{sealed}/{len(pupils)}", "done" if sealed == len(pupils) else ""),
    ]
    here = min(desk.index, len(cells) - 1)
    away = None if room.is_online(desk.member) else tag("small", _("not connected"))
    name = tag("th", member_button(desk.member), away, scope="row")
    return tag("tr", name, [_cell(*cell, index == here) for index, cell in enumerate(cells)])


@lru_cache(maxsize=1000)
def _cell(text: str, state: str, is_current: bool) -> Markup:
    return tag("td", text, class_=state or None, aria_current="step" if is_current else None)


def _done(is_done: bool) -> tuple[str, str]:
    return ("✓", "done") if is_done else ("", "")


def _tries(tries: Tries) -> tuple[str, str]:
    if not tries.wrong:
        return _done(tries.is_solved)
    if tries.is_solved:
        return f"✗{tries.wrong} ✓", "mended"
    return f"✗{tries.wrong}", "stuck" if tries.is_stuck else "wrong"


def _trouble(room: Classroom, desk: Desk) -> str:
    practice, question = desk.progress.practice, desk.index - PRACTICE
    if desk.trouble:
        return desk.trouble
    if 0 <= question < len(practice) and practice[question].is_stuck:
        count = practice[question].wrong
        text = ngettext(
            "{count} wrong try at question {number}",
            "{count} wrong tries at question {number}",
            count,
        )
        return text.format(count=count, number=question + 1)
    is_waiting = room.is_paused or room.games or desk.index in (room.held_at, COUNT)
    is_finished = desk.index == len(desk.steps) - 1
    minutes = int((time.monotonic() - desk.active_at) / 60)
    if minutes < IDLE_AFTER or is_waiting or is_finished or not room.is_online(desk.member):
        return ""
    text = ngettext("nothing for {count} minute", "nothing for {count} minutes", minutes)
    return text.format(count=minutes)


def draw_stuck(room: Classroom) -> Child:
    troubles = [(desk.member, _trouble(room, desk)) for desk in room.desks]
    items = [tag("li", tag("b", member.label), ": ", why) for member, why in troubles if why]
    waiting = sum(desk.index == COUNT for desk in room.desks)
    if waiting and not room.steering.is_revealed:
        text = ngettext(
            "{count} pair waits for you to reveal the exact value.",
            "{count} pairs wait for you to reveal the exact value.",
            waiting,
        )
        items.append(tag("li", text.format(count=waiting)))
    listed = tag("ul", items) if items else tag("p", _("Nobody seems to be."), class_="dozen-note")
    return tag("div", tag("h3", _("Who is stuck?")), listed, class_="dozen-card")


def draw_predictions(room: Classroom, *, marks_answer: bool) -> Child:
    prediction = room.lesson.prediction
    guesses = [desk.work.prediction for desk in room.desks if desk.steps[PREDICT].is_done]
    rows = []
    for option, text in prediction.options.items():
        count = guesses.count(option)
        tick = " ✓" if marks_answer and option == prediction.answer else ""
        fill = tag("span", style=f"width:{count / max(len(guesses), 1):.0%}")
        rows.append(
            tag("tr", tag("th", text, tick, scope="row"), tag("td", fill), tag("td", count))
        )
    caption = tag("caption", prediction.text)
    return tag("table", caption, tag("tbody", rows), class_="dozen-spread")
