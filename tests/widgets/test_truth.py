"""The page agrees with what is played and counted."""

import pytest

from dozen import QUICK, Game, Position, Seat, bots, play_out
from dozen_widgets import Board, DiceTester, Replay, Review, Sandbox, Workshop
from tests.widgets.user import User


def test_no_chance_in_a_review_lies_outside_0_to_100():
    strays = 0
    for seed in range(4):
        game = play_out(Game(QUICK, seed), [bots.random, bots.careful])
        chances, causes = User(Review(game)).screen.charts
        (line,) = chances.series
        assert 0 <= min(line.ys) <= max(line.ys) <= 100 == chances.y_range[1]
        dice, choices = (series.ys[-1] for series in causes.series)
        assert line.ys[0] + dice + choices == pytest.approx(line.ys[-1])
        strays += not 0 <= line.ys[0] + choices <= 100
    assert strays  # so these games have sums that would not do as chances


@pytest.mark.parametrize("turn", [4, 5])
def test_taking_over_ones_own_game_keeps_the_bot(turn):
    game = play_out(Game(QUICK, seed=3), [bots.careful, bots.greedy])
    game.seats = [Seat("Ann"), Seat(bot="greedy")]
    replay = Replay(game)
    replay._slider.value = turn
    User(replay).click("Take over")
    assert replay.children[-1].game.seats == game.seats


@pytest.mark.parametrize("panel", ["New game", "Options"])
def test_a_name_typed_for_a_bots_seat_seats_a_person(panel):
    board = Board()
    user = User(board)
    user.click(panel)
    user.fill("Name B", "Bob")
    assert user.value("B is played by") == "A person"
    if panel == "New game":
        user.click("Start")
    assert board.game.seats[1] == Seat("Bob")


def test_the_workshops_goal_follows_its_dice():
    workshop = Workshop(QUICK)
    sides, goal = workshop._settings["sides"], workshop._settings["goal"]
    for count, numbers in ((5, 8), (2, 4), (6, 12)):
        sides.value = count
        assert (goal.value, workshop.rules.to_win, goal.options[-1]) == (
            numbers,
            numbers,
            2 * count,
        )


def test_the_workshop_shows_figures_only_beside_their_own_form():
    workshop = Workshop(QUICK.replace(sides=2, goal=3))
    workshop._games.value = 200
    user = User(workshop)
    user.click("Run")
    user.wait()
    workshop._pace.value = 20
    assert (user.prompt[:20], user.elements("footer")[1:]) == ("The form has changed", [])
    workshop._pace.value = 10
    assert user.prompt.startswith("Done")


def test_the_sandbox_names_the_cards_that_fewer_players_cannot_hold():
    start = Position.parse("1 7 7 7 / 2L / >3C")
    sandbox = Sandbox(start)
    sandbox._players.value = 2
    user = User(sandbox)
    assert "3, closed, held by Player C; 7, open, held by Player A;" in user.prompt
    user.click("Undo")
    assert (sandbox.position, sandbox._players.value) == (start, 3)


def test_the_dice_testers_verdict_goes_when_its_text_changes():
    tester = DiceTester()
    tester._paste.value = "3 4\n1 6"
    tester._read.click()
    assert "χ²" in User(tester).text("footer")
    tester._paste.value = "3 4"
    assert (tester.rolls, User(tester).text("footer")) == (None, "")
