"""Questions from one player to another, and what is said back (D7)."""

from engine.day.events import Asked
from engine.day.talk import say
from engine.forms.questions import waiting_questions
from engine.moves import Move
from engine.state import Game, Player
from engine.view import view_of


def ask(game: Game, player: Player, move: Move) -> None:
    assert move.query
    player.used += (move.verb,)
    game.announce(Asked(player.seat, move.target, move.query))


def reply(game: Game, player: Player, move: Move) -> None:
    assert move.statement
    say(game, player, move.statement, to=waiting_questions(view_of(game, player.seat))[0].seat)


def retort(game: Game, player: Player, move: Move) -> None:
    assert move.statement
    player.used += (move.verb,)
    say(game, player, move.statement, to=move.target)
