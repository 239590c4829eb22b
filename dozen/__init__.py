"""Dozen, a game of dice and cards. The names listed here are the public ones."""

from dozen import bots, figures, odds
from dozen.chance.fairness import fairness
from dozen.engine.game import Game
from dozen.engine.move import Move
from dozen.engine.position import Position
from dozen.engine.record import Seat
from dozen.engine.rules import QUICK, Rules
from dozen.errors import DozenError, IllegalMove
from dozen.language import set_language
from dozen.pictures.still import picture
from dozen.pictures.story import story
from dozen.playtest.report import Playtest
from dozen.rolls import read_rolls
from dozen.strategy.play import play_out
from dozen.strategy.simulation import simulate
from dozen.strategy.solver import solve
from dozen.strategy.tournament import tournament

__all__ = [
    "QUICK",
    "DozenError",
    "Game",
    "IllegalMove",
    "Move",
    "Playtest",
    "Position",
    "Rules",
    "Seat",
    "bots",
    "fairness",
    "figures",
    "odds",
    "picture",
    "play_out",
    "read_rolls",
    "set_language",
    "simulate",
    "solve",
    "story",
    "tournament",
]
