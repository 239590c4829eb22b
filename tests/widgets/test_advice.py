import pytest

from dozen import QUICK, DozenError, Game, Position, Rules, bots, play_out, solve
from dozen.engine.cards import source
from dozen.pictures.scene import card_key, choice_key
from dozen.strategy.review import review
from dozen_widgets import Review
from tests.widgets.test_board import sit

ENDING = ">1-5C 6 7 8-12C / 1-5C 6L 7 8-12C"


def test_exact_and_estimated_chances_are_told_apart():
    _, user = sit(ENDING)
    assert "Ann 60%" in user.text("header")
    assert "exact" in user.text("header")
    _, user = sit()
    assert "≈" in user.text("header")
    user.click("Options")
    user.tick("Show the chance to win")
    assert user.text("header") == ""


def test_a_hint_ranks_the_moves_as_the_solver_does():
    _, user = sit(ENDING, (1, 6))
    user.click("Hint")
    shown = [e["text"] for e in user.elements("footer") if e["tag"] == "td"][::2]
    assert shown == [f"{chance:.1%}" for chance in solve(ENDING).moves((1, 6)).values()]


def test_under_other_rules_the_board_says_that_the_expert_is_careful():
    board, user = sit(None, (3, 4), Rules(players=3), ["Ann", bots.expert, "Cy"])
    user.click("Hint")
    assert "The careful bot takes" in user.prompt
    assert "plays as careful" in user.text("footer")
    user.click("7, open, in the centre")
    user.wait()
    assert board.game.turns == 2


@pytest.mark.parametrize("rules", [Rules(), QUICK, Rules(sides=3)])
def test_luck_and_choices_add_up_to_the_result(rules):
    game = play_out(Game(rules, seed=2), [bots.random, bots.careful])
    account = review(game)
    end = account.start + account.luck(0) - account.cost(0) + account.cost(1)
    assert end == pytest.approx(1 - game.position.winner)
    assert account.start + sum(account.running_totals()[game.turns]) == pytest.approx(end)
    assert all(step.cost == 0 for step in account.steps if len(step.ranking) == 1)


def test_a_declined_win_costs_exactly_what_it_gives_away():
    game = Game(start=">1-11C 12 / 1-11C 12")
    game.roll((6, 6))
    game.play("lock 12")
    (step,) = review(game).steps
    after = solve(Position.parse("1-11C 12L / >1-11C 12")).value
    assert (step.luck, step.cost) == pytest.approx((35 / 71, after))


def test_the_costliest_move_can_be_tried_again():
    _, user = sit(rules=QUICK, seats=[bots.random, bots.careful])
    user.wait()
    user.click("Review")
    reviewer = user.below
    slips, steps = reviewer.screen._slips, reviewer.screen._account.steps
    assert [slip.cost for slip in slips] == sorted(step.cost for step in steps)[:-4:-1]
    step = slips[0]
    reviewer.click(f"Try turn {step.number} again")
    for move, words in (
        (step.turn.move, "There is better"),
        (next(iter(step.ranking)), "best move"),
    ):
        for action in move.actions:
            for key in (card_key(source(action, step.turn.position.turn)), choice_key(action)):
                reviewer.table.receive({"key": key, "anytime": True})
        assert words in reviewer.prompt
        reviewer.click("Take back")


@pytest.mark.parametrize(
    "game", [Game(), play_out(Game(QUICK.replace(players=3)), [bots.greedy] * 3)]
)
def test_what_cannot_be_reviewed_is_refused(game):
    with pytest.raises(DozenError, match="for two"):
        Review(game)
