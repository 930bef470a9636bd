"""Keeping a seat's orders until the night closes (N1), and what it does with none (N3)."""

from collections.abc import Container
from dataclasses import replace

from data.kinds import Verb
from engine.cards import DEFENCES, WEAPONS, best
from engine.forms.hand import unspent
from engine.moves import Move
from engine.skills import SKILLS
from engine.state import Game, Phase, Player
from engine.view import View


def give_order(game: Game, player: Player, move: Move) -> None:
    """Keeps a main order. R4: one given in the omen is kept beside the first, which may be replaced."""
    if game.phase is Phase.OMEN:
        player.second_thought = move
    else:
        player.order = move


def add_extra(game: Game, player: Player, move: Move) -> None:
    """Adds an extra, in place of any earlier one in the same slot."""
    keep_extras(player, [*(extra for extra in player.extras if slot(extra) != slot(move)), move])


def cancel_extra(game: Game, player: Player, move: Move) -> None:
    """Takes back every extra of the kind that the move names."""
    keep_extras(player, [extra for extra in player.extras if extra.verb is not move.then])


def slot(extra: Move) -> tuple[object, ...]:
    """What two extras share if the later takes the earlier's place."""
    return extra.verb, SKILLS[extra.verb].slot(extra)


def keep_extras(player: Player, extras: list[Move]) -> None:
    """Makes these the player's extras, less any that can no longer stand beside the rest."""
    player.extras = tuple(extras)
    player.extras = tuple(extra for extra in extras if SKILLS[extra.verb].stands(player, extra))


def as_order(fallback: Move) -> Move:
    """The main order that a fallback stands for."""
    assert fallback.then
    return replace(fallback, verb=fallback.then, then=None)


def default_order(me: Player, exposed: tuple[int, ...], teammates: Container[int]) -> Move:
    """N3: the order of a player who gave none. House 0 is left to chance. I11: the trapped lie undefended."""
    if me.trapped:
        return Move(Verb.HOME)
    items = unspent(me, me.extras)
    if me.is_black and (weapon := best(items, WEAPONS)):
        prey = next((seat for seat in exposed if seat != me.seat and seat not in teammates), 0)
        return Move(Verb.ATTACK, weapon, house=prey)
    return Move(Verb.HOME, best(items, DEFENCES))


def tonight(view: View) -> Move:
    """The main order that stands, as far as this seat knows."""
    me = view.me
    return me.second_thought or me.order or default_order(me, view.exposed, view.teammates)
