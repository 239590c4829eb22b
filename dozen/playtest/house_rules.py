"""The search for a house rule, told as a finding."""

from dozen.locales import _, ngettext
from dozen.pictures.chart import SERIES_COLOURS, Chart, estimated, numbered
from dozen.pictures.still import Display
from dozen.pictures.tables import table
from dozen.playtest.finding import Finding
from dozen.playtest.search import GOALS, LEFTOVERS, PLAYERS, HouseRule, Search


def _when_to_close(leftover_each: int | None) -> str:
    if leftover_each is None:
        return _("at any time")
    if leftover_each == 0:
        return _("empty centre")
    return _("{count} left per player").format(count=leftover_each)


def _title(house_rule: HouseRule) -> str:
    text = _("Close: {when}; goal {goal}")
    return text.format(when=_when_to_close(house_rule.leftover_each), goal=house_rule.goal)


def as_a_rule(house_rule: HouseRule) -> str:
    if house_rule.leftover_each is None:
        return _("let cards be closed at any time, and let any {goal} closed numbers win").format(
            goal=house_rule.goal
        )
    return ngettext(
        "start closing when the centre is down to {count} card for each player, and let any {goal} "
        "closed numbers win",
        "start closing when the centre is down to {count} cards for each player, and let any "
        "{goal} closed numbers win",
        house_rule.leftover_each,
    ).format(count=house_rule.leftover_each, goal=house_rule.goal)


def best_house_rule(search: Search) -> Finding:
    assessments = search.finalists[search.best]
    two, three, four = (assessment.minutes.value for assessment in assessments)
    headline = _(
        "We recommend one house rule: {rule}. Two then play for {two:.0f} minutes, three for "
        "{three:.0f} and four for {four:.0f}."
    ).format(rule=as_a_rule(search.best), two=two, three=three, four=four)
    checks = {
        "length": _("length"),
        "fairness": _("fairness"),
        "skill": _("skill"),
        "thefts": _("thefts"),
        "locks": _("locks"),
    }
    failures = [
        _("{check} with {players} players").format(check=checks[name], players=assessment.players)
        for assessment in assessments
        for name, has_passed in assessment.passed.items()
        if not has_passed
    ]
    if failures:
        details = _("It passes every check but these: {checks}.").format(checks=", ".join(failures))
    else:
        details = _("It passes all five checks at each of the three tables.")
    return Finding(headline, details, [_grid(search), _shortlist(search), _finalists(search)])


def _grid(search: Search) -> Chart:
    series = [
        estimated(
            _when_to_close(leftover),
            "line",
            {goal: search.minutes(HouseRule(leftover, goal), 2) for goal in GOALS},
            colour,
        )
        for leftover, colour in zip(LEFTOVERS, SERIES_COLOURS, strict=False)
    ]
    title = _("Two players: the length of a game, by when closing may start")
    return Chart(title, _("Closed numbers that win"), _("Minutes"), series, numbered(GOALS))


def _shortlist(search: Search) -> Display:
    headings = [_("{count} players").format(count=players) for players in PLAYERS]
    rows = [
        [
            _title(house_rule),
            *(search.minutes(house_rule, players).written() for players in PLAYERS),
        ]
        for house_rule in search.shortlist
    ]
    return table([_("Minutes, for the rules that suit two"), *headings], rows)


def _finalists(search: Search) -> Display:
    rows = []
    for house_rule, assessments in search.finalists.items():
        for assessment in assessments:
            marks = ["" if has_passed else " ✗" for has_passed in assessment.passed.values()]
            checked = [
                assessment.minutes,
                assessment.first_seat,
                assessment.aimless,
                assessment.honest,
                assessment.lockless,
            ]
            cells = [figure.written() + mark for figure, mark in zip(checked, marks, strict=True)]
            rows.append(
                [
                    _title(house_rule),
                    assessment.players,
                    *cells[:2],
                    assessment.careful.written(),
                    *cells[2:],
                ]
            )
    headings = [_("Checked in full"), _("Players"), _("Minutes"), _("First seat wins, %")]
    headings += [
        _("Last seat wins: careful"),
        _("…random"),
        _("…avoids stealing"),
        _("…avoids locking"),
    ]
    return table(headings, rows)
