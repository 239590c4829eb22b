"""What is remembered from one click to the next must never show an older game."""

import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from dozen import Game, Position, Rules, Seat
from dozen.engine.game import decode_game, encode_game
from dozen.pictures.memo import KEPT, remembered
from dozen.pictures.scene import Scene
from dozen.pictures.table import draw_table
from dozen.screens.game.log import draw_log
from tests.russian import assert_russian, readable

NAMES = ["Аня", "Боря"]


def played(move):
    game = Game(seed=1)
    game.roll((3, 4))
    game.play(move)
    return game


def pictures(game, names):
    scene = Scene(game.position, names, (3, 4))
    return [draw_table(scene), draw_table(replace(scene, is_editable=True)), draw_log(game, names)]


def test_the_table_and_the_log_follow_the_language(monkeypatch):
    game = played("take 7")
    english = pictures(game, NAMES)
    monkeypatch.setenv("DOZEN_LANG", "ru")
    assert_russian(*readable("".join(pictures(game, NAMES))))
    monkeypatch.setenv("DOZEN_LANG", "en")
    assert pictures(game, NAMES) == english


def test_the_table_and_the_log_follow_the_names():
    game = played("take 7")
    before = [html.replace("Аня", "Ann") for html in pictures(game, NAMES)]
    assert pictures(game, ["Ann", "Боря"]) == before


def test_a_card_makes_room_for_another_in_its_cell():
    def place_of_the_open_card(position):
        table = draw_table(Scene(Position.parse(position), NAMES))
        return re.search(r'transform="([^"]*)"[^>]*"card:0:7:open"', table)[1]

    assert place_of_the_open_card(">7 / -") != place_of_the_open_card(">7 7L / -")


def test_the_log_tells_a_move_in_the_order_it_was_played_after_an_undo():
    game = played("take 3, take 4")
    assert "takes 3, takes 4" in draw_log(game, NAMES)
    game.undo()
    game.play("take 4, take 3")
    assert "takes 4, takes 3" in draw_log(game, NAMES)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["play", "play", "retype", "undo", "copy", "seat", "save"])))
def test_earlier_saves_leave_no_trace_in_a_later_one(steps):
    game = Game(Rules(players=3), seed=1)
    for number, step in enumerate(steps):
        if step == "play":
            moves = game.position.moves(game.roll())
            game.play(moves[number % len(moves)])
        elif step == "retype":
            game.roll((1 + number % 6, 2))
        elif step == "undo" and game.turns:
            game.undo()
        elif step == "copy":
            game = game.up_to(game.turns // 2)
        elif step == "seat":
            game.seats = [Seat(str(number))] * 3
        else:
            encode_game(game)
    loaded = decode_game(encode_game(game))
    assert (loaded.history, loaded.dice, loaded.seats) == (game.history, game.dice, game.seats)


def test_only_so_much_is_remembered():
    drawn = []
    draw = remembered(drawn.append)
    for part in [0, 0, *range(1, KEPT + 1), 0]:
        draw(part)
    assert drawn == [*range(KEPT + 1), 0]
