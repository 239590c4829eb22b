"""Each lesson's plan and key."""

from collections.abc import Sequence

from markupsafe import Markup

from dozen.course.lesson import LessonContent, Template
from dozen.course.paper.parts import asked, grid_of
from dozen.course.questions import Written
from dozen.locales import _, pgettext
from dozen.pictures.markup import Child, join, tag


def timetable(lesson: LessonContent) -> list[tuple[int, str, str]]:
    """Minutes, step, and what happens."""
    rolling, practice = lesson.plan.minutes
    vote = _("Take a show of hands.")
    return [
        (5, _("Log in"), _("Pairs open the lesson, choose Run All Cells, and type their names.")),
        (1, _("Predict"), f"{lesson.prediction.text} {vote}"),
        (rolling + 2, pgettext("step", "Roll"), lesson.experiment.instructions),
        (
            4,
            pgettext("step", "Pool"),
            _("Pairs read out or paste their codes. Discuss, then reveal the long run."),
        ),
        (
            9,
            pgettext("step", "Count"),
            _("Read the explanation together, and go back to the prediction."),
        ),
        (
            practice,
            _("Practise"),
            _("Self-checking questions. If time is short, go to the last: it is the move."),
        ),
        (5, _("Exit ticket"), _("Each partner answers alone. Then the pair hands in its file.")),
    ]


def _item(title: str, text: Child) -> Markup:
    return tag("p", tag("strong", f"{title}. "), text)


def plan(lesson: LessonContent) -> Markup:
    notes, clock, steps = lesson.plan, 0, []
    for minutes, name, what in timetable(lesson):
        steps.append([f"{clock}–{clock + minutes}", tag("strong", name), what])
        clock += minutes
    traps = [trap for template in lesson.practice for trap in template.ask().traps]
    ideas = dict.fromkeys(trap.idea.in_words for trap in traps)
    if lesson.experiment.takes_real_dice:
        materials = _(
            "A computer for each pair, two dice of different colours for each pair, and the class "
            "page on the projector."
        )
    else:
        materials = _("A computer for each pair, no dice, and the class page on the projector.")
    on_paper = _("Use the worksheet and its exit ticket.")
    return join(
        tag("h1", _("Plan {number}: {title}").format(number=lesson.number, title=lesson.title)),
        _item(_("Aim"), f"{notes.aim} Common Core {notes.common_core}; GCSE {notes.gcse}."),
        _item(_("Materials"), materials),
        grid_of([_("Minutes"), _("Step"), _("What happens")], steps, "plain"),
        grid_of([_("Ask"), _("What pupils will say")], notes.talk, "plain"),
        _item(_("Watch out"), notes.warning),
        _item(_("The questions meet these ideas"), "; ".join(ideas) + "."),
        _item(_("Support"), notes.support),
        _item(_("Stretch"), notes.stretch),
        _item(
            _("With one projector"),
            _(
                "Open the pupils' page yourself, as “Class”. Vote on the prediction and on each "
                "question. Pairs fill in the tally sheet and call out their totals, which you type "
                "into the class page. Give out the printed exit ticket."
            ),
        ),
        _item(_("With no computers"), f"{notes.without_computers} {on_paper}"),
    )


def _worked(template: Template) -> Markup:
    question = template.ask()
    if isinstance(question, Written):
        marks = " ".join(_("(1 mark) {point}").format(point=point) for point in question.scheme)
        answer = [tag("strong", question.solution), " ", marks]
    else:
        wrong = "; ".join(
            f"{question.in_words(str(trap.response))}: {trap.idea.in_words}"
            for trap in question.traps
        )
        answer = [tag("strong", f"{question.key_in_words}. "), question.solution]
        if wrong:
            answer.append(tag("small", " ", _("Wrong answers: {answers}.").format(answers=wrong)))
    return tag("li", tag("p", asked(question)), tag("p", answer))


def key(lesson: LessonContent) -> Markup:
    prediction = lesson.prediction
    return join(
        tag("h1", _("Key {number}: {title}").format(number=lesson.number, title=lesson.title)),
        _item(_("Prediction"), f"{prediction.key_in_words}. {prediction.solution}"),
        tag("h2", _("Practice")),
        tag("p", _("These are the worksheet's numbers. On screen, each pair gets its own.")),
        tag("ol", map(_worked, lesson.practice)),
        tag("h2", _("Exit ticket")),
        tag("ol", map(_worked, lesson.ticket)),
    )


def standards(lessons: Sequence[LessonContent]) -> Markup:
    rows = [
        [f"{each.number}. {each.title}", each.plan.aim, each.plan.common_core, each.plan.gcse]
        for each in lessons
    ]
    return grid_of([_("Lesson"), _("Aim"), "Common Core", "GCSE"], rows, "plain")
