import shutil
from pathlib import Path

import pytest

from dozen import Game
from dozen.screens.rooms.members import Device
from tests.live.people import LiveGame


@pytest.fixture
def live(tmp_path):
    return LiveGame(tmp_path)


@pytest.fixture
def friends(live):
    """Ann and Bob are playing, and Cy watches."""
    ann, bob = live.join("Ann"), live.join("Bob")
    live.host.click("Start")
    return ann, bob, live.join("Cy")


def game_of(live):
    return live.room.shared.game


def test_friends_take_seats_as_they_come_and_bots_fill_the_rest(live):
    live.join("Ann")
    live.join("Bob").click("Only watch")
    live.host.use("Play too", "Hal")
    live.host.use("Players", "4")
    live.host.use("D is played by", "random")
    live.host.click("Start")
    seats = [seat.name or seat.bot for seat in game_of(live).seats]
    assert seats == ["Ann", "Hal", "careful", "random"]
    assert "You play as Hal." in live.host.text


def test_each_moves_only_their_own_seat_and_the_server_rolls(live, friends):
    ann, bob, cy = friends
    for other in (bob, cy):
        other.send("roll")
    ann.send("dice", "6 6")
    assert game_of(live).dice is None
    ann.click("Roll")
    card = f"{sum(game_of(live).dice)}, open, in the centre"
    for other in (bob, cy, live.host):
        other.click(card)
        assert other.prompt == "It is the turn of Ann."
    ann.click(card)
    assert (game_of(live).turns, bob.prompt) == (1, "Bob, roll the dice.")
    assert "Ann rolls" in cy.text


def test_a_game_against_a_bot_is_played_to_its_end_and_saved(live):
    ann = live.join("Ann")
    live.host.click("Start")
    while game_of(live).position.winner is None:
        ann.play_turn()
        live.wait(2)
    assert "wins in" in ann.prompt
    (file,) = live.folder.glob("saved/*.dozen")
    assert Game.load(file).position == game_of(live).position
    live.host.click("Start a new game")
    assert (ann.prompt, Game.load(file).turns > 0) == ("Ann, roll the dice.", True)


def test_an_undo_needs_every_person_at_the_table(live):
    people = ann, bob, cy = [live.join(name) for name in ("Ann", "Bob", "Cy")]
    live.host.click("Start")
    for person in people:
        person.play_turn()
    roll = game_of(live).history[1].dice
    bob.click("Undo")
    bob.send("undo:allow")
    ann.click("Allow")
    assert "Bob asks to undo back to turn 2. Waiting for: Cy." in live.host.text
    live.host.send("undo:allow", depth=1)
    cy.click("Refuse")
    assert game_of(live).turns == 3
    bob.click("Undo")
    for person in (cy, ann):
        person.click("Allow")
    assert (game_of(live).turns, game_of(live).dice) == (1, roll)


def test_a_bot_stands_in_for_a_friend_who_has_gone_and_a_watcher_can_take_over(live, friends):
    live.host.click("Ann", "Remove Ann", "Done")
    live.wait(2)
    assert game_of(live).turns == 1
    live.host.use("B is played by", "3")
    assert "Roll" in friends[2].controls
    assert "You are watching." in friends[1].text


def test_a_restart_keeps_the_seats_and_the_roll(live, friends):
    friends[0].play_turn()
    friends[1].click("Roll")
    again = LiveGame(live.folder)
    assert game_of(again).dice == game_of(live).dice
    for friend in friends:
        assert again.visit(friend.device).prompt == friend.prompt


def test_a_room_in_format_1_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples/live-game-format-1"
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    live = LiveGame(tmp_path)
    assert "You play as Ann." in live.visit(Device("tab", "browser")).text
    assert game_of(live).turns == 2
