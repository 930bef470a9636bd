"""Lets a computer play a seat: hands it the seat's view, and makes its moves."""

from collections.abc import Mapping
from enum import StrEnum, auto
from random import Random

from data.kinds import Verb
from engine.choices import is_open
from engine.computer import random_player
from engine.computer.thinking_player import QUESTIONS, think
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.game import close_phase, play
from engine.state import Game, Phase, Player
from engine.view import view_of, village_of


class Style(StrEnum):
    THINKING = auto()
    STAND_IN = auto()  # Thinks, but never gives away the role of the person whose seat it keeps.
    RANDOM = auto()


def play_phase(game: Game, styles: Mapping[int, Style]) -> None:
    """Plays and closes the open phase at a table where nobody is waited for."""
    act_all(game, styles)
    if is_sealed(village_of(game)):
        read_out(game)
        act_all(game, styles)
    close_phase(game)


def act_all(game: Game, styles: Mapping[int, Style]) -> None:
    """Acts for these seats in order, and then lets them answer each other's offers."""
    seats = sorted(styles)
    for seat in seats:
        act(game, seat, styles[seat])
    for seat in sorted({player.offer.target for player in game.players if player.offer}.intersection(seats)):
        act(game, seat, styles[seat])


def act(game: Game, seat: int, style: Style) -> None:
    """Does whatever this seat has still to do in the open phase. A second call only answers what is new."""
    player = game[seat]
    if not player.alive or game.phase is Phase.OVER:
        return
    if game.phase is Phase.OMEN and not player.has(Verb.VISION):
        return
    chance = game.chance("computer", game.serial, seat)
    if style is Style.RANDOM:
        roll(game, player, chance)
        return
    while moves := think(view_of(game, seat), chance, stand_in=style is Style.STAND_IN):
        for move in moves:
            play(game, seat, move)
        if moves[-1].verb not in QUESTIONS:
            return


def roll(game: Game, player: Player, chance: Random) -> None:
    seat = player.seat
    is_fresh = not (player.said if game.phase is Phase.DAY else player.order or player.ballot is not None)
    is_fresh &= not is_sealed(village_of(game))
    whims = random_player.whims(view_of(game, seat), chance) if is_fresh else []
    while move := random_player.duty(view_of(game, seat), chance):
        play(game, seat, move)
    for verb in whims:
        if is_open(view := view_of(game, seat), verb):
            play(game, seat, random_player.random_move(view, verb, chance))
