"""Whatever a person entered is there after a reload, or the page says that it is not."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from dozen import QUICK, DozenError, Game, Position, Seat, bots, play_out, read_rolls, storage
from dozen_widgets import Board, ClassPool, DiceTester, Markbook, Replay, Sandbox, Tutor, Workshop
from tests.course.pupil import Pupil
from tests.widgets.test_board import centre, sit
from tests.widgets.user import User, upload

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_boards_options_and_real_dice(tmp_path):
    _, user = sit(save_as=tmp_path / "game.dozen")
    user.click("Options")
    user.tick("Playing-card faces")
    user.choose("Pace", "Fast")
    user.type_roll("3 4")
    user.click(centre(7))
    _, user = sit(save_as=tmp_path / "game.dozen")
    user.click("Options")
    assert (user.value("Playing-card faces"), user.value("Pace")) == (True, "Fast")
    user.click("New game", "Start")
    assert user.table.shown["focus"] == "dice"


def test_a_typed_roll_that_is_not_due_is_refused_aloud():
    board, user = sit(roll=(3, 4), seats=["Ann", bots.greedy])
    user.click(centre(7))
    user.table.receive({"key": "dice", "text": "5 6", "serial": 0})
    assert (board.game.dice, user.prompt[:28]) == (None, "The roll '5 6' was not taken")


def test_a_resumed_game_of_bots_is_saved_as_it_plays_on(tmp_path):
    _, user = sit(rules=QUICK, seats=[bots.greedy] * 2, save_as=tmp_path / "game.dozen")
    user.click("Pause")
    board, user = sit(save_as=tmp_path / "game.dozen")
    user.wait()
    assert Game.load(tmp_path / "game.dozen").position.winner == board.winner is not None


def test_earlier_games_are_listed_by_players_date_and_state(tmp_path):
    won = Game(QUICK, start=">1-7C 12 / 1C")
    won.seats = [Seat("Cy"), Seat(bot="greedy")]
    won.roll((6, 6))
    won.play("close 12")
    won.save(tmp_path / "won.dozen")
    (tmp_path / "cut.dozen").write_bytes(b"Dozen")
    _, user = sit(">1C / -", (3, 4), save_as=tmp_path / "game.dozen")
    user.click(centre(7), "New game", "Start")
    user.click("New game")
    titles = user.options("Or an earlier game")
    assert {re.sub(r"20\d\d-\d\d-\d\d \d\d:\d\d", "when", title) for title in titles} == {
        "Ann, Bob · when · turn 2, closed 1–0 · game-2.dozen",
        "Cy, Greedy bot · when · won by Cy · won.dozen",
        "cut.dozen · when · cannot be opened",
    }


@pytest.mark.parametrize("name", ["mine.dozen", None])
def test_a_game_that_was_taken_over_outlasts_a_second_take_over(name, tmp_path):
    game = play_out(Game(QUICK, seed=3), [bots.careful, bots.greedy])
    replay = Replay(game, save_as=name and tmp_path / name)
    User(replay).click("Take over")
    player = User(replay.children[-1])
    player.type_roll("6 6")
    player.click(centre(12))
    User(replay).click("One turn on", "Take over")
    if name:
        replay = Replay(game, save_as=tmp_path / name)
        User(replay).click("Back to your game")
    board = replay.children[-1]
    assert board.game.history == game.history[:1]
    User(board).click("New game", "Open")
    assert str(board.game.position) == "12 / >-"


def test_the_dice_testers_taps_text_and_upload(tmp_path):
    def reloaded():
        return DiceTester(save_as=tmp_path / "dice.json")

    first, second = User(reloaded()), User(reloaded())
    assert list(tmp_path.iterdir()) == []
    first.click("Face 6", "Face 2")
    second.click("Face 6")
    tester = reloaded()
    assert tester.rolls.faces == [0, 1, 0, 0, 0, 2]
    tester._paste.value, tester._kind.value = "2\n3\n3", "sums"
    tester._read.click()
    assert reloaded().rolls.sums[:3] == [1, 2, 0]
    tester._kind.value = ""
    upload(tester._upload, {"rolls.xlsx": (SAMPLES / "rolls/two-dice.xlsx").read_bytes()})
    assert reloaded().rolls == read_rolls(SAMPLES / "rolls/two-dice.xlsx")
    User(tester).click("Face 1")
    assert reloaded().rolls.faces == [1, 1, 0, 0, 0, 2]


def test_the_sandboxs_position_and_the_workshops_form(tmp_path):
    User(Sandbox(save_as=tmp_path / "table.dozen")).click(centre(7))
    sandbox = Sandbox(save_as=tmp_path / "table.dozen")
    assert sandbox.position == Position.parse(">7 / -")
    User(sandbox).click("Start again")
    assert sandbox.position == Position.start()

    workshop = Workshop(QUICK.replace(sides=2, goal=3), save_as=tmp_path / "form.json")
    workshop._settings["sides"].value, workshop._settings["goal"].value = 5, 9
    again = Workshop(QUICK.replace(sides=2, goal=3), save_as=tmp_path / "form.json")
    assert again.rules == QUICK.replace(sides=5, goal=9)


def test_settings_in_format_1_open_whole(tmp_path):
    shutil.copytree(SAMPLES / "settings", tmp_path, dirs_exist_ok=True)
    user = User(Board(save_as=tmp_path / "format-1.dozen"))
    user.click("Options")
    assert (user.value("Pace"), user.table.shown["focus"]) == ("Slow", "dice")
    assert DiceTester(save_as=tmp_path / "dice-format-1.json").rolls.faces == [1, 0, 0, 0, 0, 2]
    assert Workshop(save_as=tmp_path / "workshop-format-1.json").rules == QUICK.replace(goal=5)


@pytest.mark.parametrize("values", ['{"taps": 3}', "[]", '{"kind": null}'])
def test_damaged_settings_are_named_and_left_alone(values, tmp_path):
    text = f'{{"title": "Dozen dice tester", "format": 1, "values": {values}}}'
    (tmp_path / "dice.json").write_text(text, "utf-8")
    user = User(DiceTester(save_as=tmp_path / "dice.json"))
    assert "dice.json could not be opened" in user.text("footer")
    user.click("Face 1")
    assert DiceTester(save_as=tmp_path / "dice.json").rolls.faces[0] == 1
    assert (tmp_path / "dice.json").read_text("utf-8") == text


def test_a_widget_with_nowhere_to_save_says_so():
    board, tester, pool = User(Board()), User(DiceTester()), User(ClassPool(6))
    board.click("Roll")
    tester.click("Face 1")
    pool.fill("Codes", "5")
    for user in (board, tester, pool, Pupil(3)):
        assert "not being saved" in str(user.table.shown)


@contextmanager
def without_root():
    """Root may open anything."""
    was_root = os.geteuid() == 0
    if was_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if was_root:
            os.seteuid(0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("mode", [0o000, 0o444, 0o555])
def test_a_folder_without_permission_is_explained(mode):
    def use_everything(folder):
        board, tester = (
            User(Board(save_as=folder / "g.dozen")),
            User(DiceTester(save_as=folder / "d")),
        )
        board.click("Roll", "New game")
        tester.click("Face 1")
        marks = User(Markbook(folder=folder / "in", save_as=folder / "marks.json"))
        marks.fill("Class list", "Ann")
        Tutor(save_as=folder / "tutor.txt")
        User(Replay(Game(), save_as=folder / "r.dozen")).click("Take over")
        return [board, tester, marks, Pupil(3, folder)]

    with TemporaryDirectory() as usual, TemporaryDirectory() as home:
        use_everything(Path(usual))  # while Python's own files can still be read
        Path(home).chmod(0o755)
        folder = Path(home, "shut")
        folder.mkdir(mode)
        with without_root():
            users = use_everything(folder)
            with pytest.raises(DozenError, match="Permission denied"):
                storage.make_folder(folder / "inner")
    for user in users:
        assert "Permission denied" in str(user.table.shown)
        assert "Something went wrong" not in str(user.table.shown)
