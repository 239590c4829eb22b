"""The exact odds as tables and charts."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from dozen.chance import exact, in_play, waiting
from dozen.engine.dice import Dice
from dozen.engine.position import Position, as_position
from dozen.engine.rules import Rules
from dozen.errors import require
from dozen.locales import _, figure, pgettext
from dozen.pictures.chart import SERIES_COLOURS, Chart, Series, numbered
from dozen.pictures.markup import tag
from dozen.pictures.still import Display
from dozen.pictures.tables import table
from dozen.pictures.words import out_of, percent


def percentages(chances: Mapping[int, Fraction | float]) -> dict[int, float]:
    return {x: 100 * float(chance) for x, chance in chances.items()}


def card_chances(sides: int) -> dict[int, Fraction]:
    return {number: exact.card(number, sides) for number in Rules(sides=sides).numbers}


def grid(event: exact.Event, sides: int = 6) -> Display:
    """Every roll with its sum. The rolls in the event are filled and ticked."""
    chosen, faces = exact.rolls_where(event, sides), range(1, sides + 1)
    texts = {(x, y): f"{x + y} ✓" if (x, y) in chosen else str(x + y) for x in faces for y in faces}

    def style(roll: Dice) -> str:
        fill = "background-color:#0072b2;color:#fff;font-weight:bold;" if roll in chosen else ""
        return f"{fill}width:44px;height:28px;text-align:center;border:1px solid #999"

    head = tag("tr", tag("th", "+"), [tag("th", y, style="text-align:center") for y in faces])
    rows = [
        tag("tr", tag("th", x), [tag("td", texts[x, y], style=style((x, y))) for y in faces])
        for x in faces
    ]
    caption = _("{count} of the {total} rolls").format(count=len(chosen), total=sides**2)
    plain = table(["+", *faces], [[x, *(texts[x, y] for y in faces)] for x in faces])
    html = tag("table", tag("caption", caption), head, rows)
    return Display(html, f"{plain.text}\n{caption}", markdown=f"{plain.markdown}\n\n{caption}")


def card_table(sides: int = 6) -> Display:
    """The chance that a roll names each card, in each way."""
    ways = (exact.as_die, exact.as_sum, exact.card, exact.twice)
    rows = [
        [number, *(out_of(way(number, sides), sides**2) for way in ways), percent(chance)]
        for number, chance in card_chances(sides).items()
    ]
    headings = [
        _("Card"),
        _("As a die"),
        _("As the sum"),
        _("Either"),
        _("Twice"),
        _("Either, in %"),
    ]
    return table(headings, rows)


def card_chart(sides: int = 6) -> Chart:
    """A bar for the chance of each card."""
    numbers = Rules(sides=sides).numbers
    as_sum = percentages({number: exact.as_sum(number, sides) for number in numbers})
    as_die = percentages({number: exact.as_die(number, sides) for number in numbers})
    return Chart(
        _("The chance that a roll names each card"),
        _("Card"),
        _("Chance (%)"),
        [Series(_("As the sum"), "bars", as_sum), Series(_("As a die"), "bars", as_die, "orange")],
        ticks=numbered(numbers),
        stacked=True,
    )


def event_chart(event: Collection[Dice], sides: int) -> Chart:
    """Each card's chance, split into the rolls inside an event and those outside it."""
    inside, outside = {}, {}
    for number, chance in card_chances(sides).items():
        shared = exact.rolls_where(exact.names(number), sides).intersection(event)
        inside[number] = Fraction(len(shared), sides**2)
        outside[number] = chance - inside[number]
    series = [
        Series(_("On your rolls (below)"), "bars", percentages(inside)),
        Series(_("On other rolls (above)"), "bars", percentages(outside), "grey"),
    ]
    title = _("The chance that a roll names each card")
    return Chart(title, _("Card"), _("Chance (%)"), series, numbered(list(inside)), stacked=True)


def wait_table(sides: int = 6) -> Display:
    """The mean and the median wait for each card, once and twice."""
    rows = []
    for number in Rules(sides=sides).numbers:
        once, twice = (waiting.wait(number, times, sides) for times in (1, 2))
        rows.append([number, figure(float(once.mean), ".1f"), once.median])
        rows[-1] += [figure(float(twice.mean), ".1f"), twice.median]
    headings = [_("Once: mean"), _("Once: median"), _("Twice: mean"), _("Twice: median")]
    return table([_("Card"), *headings], rows)


def wait_chart(waits: Mapping[str, waiting.Wait] | waiting.Wait, up_to: int = 120) -> Chart:
    """The distribution of each wait, under its label."""
    if not isinstance(waits, Mapping):
        waits = {_("The wait"): waits}
    for wait in waits.values():
        require(wait, waiting.Wait, "{'A 12': odds.wait(12)}")
    series = [
        Series(label, "line", percentages(wait.distribution(up_to)), colour)
        for (label, wait), colour in zip(waits.items(), SERIES_COLOURS * len(waits), strict=False)
    ]
    title = _("On which roll does the wait end?")
    return Chart(title, pgettext("axis", "Roll"), _("Chance (%)"), series, decimals=2)


def position_chart(position: Position | str) -> Chart:
    """The mover's chance to act on each number, beside the chance that the dice name it."""
    position = as_position(position)
    raw = percentages(card_chances(position.rules.sides))
    series = [
        Series(_("Can act on it"), "bars", percentages(in_play.can_act_on_each(position)), "sky"),
        Series(_("The dice name it"), "marks", raw, "ink"),
    ]
    title = _("What the next roll allows")
    return Chart(title, _("Card"), _("Chance (%)"), series, numbered(position.rules.numbers))
