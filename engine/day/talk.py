"""Claims, statements, questions and replies, and the lies that they pay (D2, D7, R6)."""

from collections.abc import Container

from data.kinds import Item, Verb
from engine.day.events import Asked
from engine.events import Claimed, Stated
from engine.forms.ask_and_reply import waiting_questions
from engine.moves import Manner, Move, Saying, Statement, Trace
from engine.roles.broker import settle_lie
from engine.state import Game, Player
from engine.view import view_of

TELLTALE_WEAPONS = (Trace.SWORD, Trace.PISTOL)


def claim(game: Game, player: Player, move: Move) -> None:
    """D2: the head confirms nothing, but a true claim exposes."""
    assert move.role
    player.used += (Verb.CLAIM,)
    player.claim = move.role
    player.exposed |= move.role is player.role
    game.announce(Claimed(player.seat, move.role))


def state(game: Game, player: Player, move: Move) -> None:
    """A public statement. It pays a lie that says the same, and saying it twice says nothing more."""
    assert move.statement
    if move.statement not in player.said:
        player.said += (move.statement,)
        say(game, player, move)


def ask(game: Game, player: Player, move: Move) -> None:
    """D7: puts a question in public."""
    assert move.query
    player.used += (Verb.ASK,)
    game.announce(Asked(player.seat, move.target, move.query))


def reply(game: Game, player: Player, move: Move) -> None:
    """D7: answers the oldest question that is waiting."""
    say(game, player, move, to=waiting_questions(view_of(game, player.seat))[0].seat)


def retort(game: Game, player: Player, move: Move) -> None:
    """D7: speaks back to a player, unasked."""
    player.used += (Verb.RETORT,)
    say(game, player, move, to=move.target)


def say(game: Game, player: Player, move: Move, to: int = 0) -> None:
    """Tells the village a move's statement, with all that follows from saying it."""
    assert move.statement
    player.exposed |= gives_away(player, move.statement)
    game.announce(Stated(player.seat, move.statement, to))
    pay_lies(game, player, [move.statement])


def gives_away(speaker: Player, said: Statement) -> bool:
    """D2: whether this is a true "I am the …", or a true "I hold the sword" or "the pistol"."""
    if said.saying is Saying.ARMED and said.about == speaker.seat and said.trace in TELLTALE_WEAPONS:
        return speaker.card(Item(said.trace)) is not None
    return said.saying is Saying.I_AM and said.role is speaker.role


def pay_lies(game: Game, player: Player, said: Container[Statement]) -> None:
    """R6: a lie that this player owes is settled if it is among what they have said."""
    for lie in game.lies:
        if lie.victim == player.seat and lie.statement in said:
            settle_lie(game, lie, Manner.STATED)


def recite(game: Game, player: Player, move: Move) -> None:
    """R6: the lie was said outside the bot's templates."""
    assert move.manner
    settle_lie(game, next(lie for lie in game.lies if lie.victim == player.seat), move.manner)
