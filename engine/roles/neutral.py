"""The Merchant and the Information Broker (R5, R6)."""

from data.kinds import Role
from engine.events import (
    Betrayed,
    BrokerNamed,
    Cause,
    Door,
    Implanted,
    LieTold,
    Silenced,
    StoodGuard,
    Task,
    Walked,
)
from engine.moves import Manner, Move
from engine.night.combat import victim_in
from engine.night.movement import walk
from engine.night.state import Night
from engine.state import Game, Lie, Player


def mint_coins(game: Game) -> None:
    """R5: a coin at dusk on nights 1, 3, 5…"""
    for player in game.living:
        if player.role is Role.MERCHANT:
            player.coins += game.night % 2


def post_guards(night: Night) -> None:
    """R5: before defences are set, so nothing stops them. A black guard kills the Merchant on arriving."""
    for seat, number in sorted(night.plans.posts.items()):
        guard, house = night.game[seat], night.houses[number]
        if not guard.alive:
            continue
        night.move(guard, house)
        night.record(Walked(seat, seat, number, Door.OPEN, on_guard=True))
        night.report(guard, StoodGuard(number))
        if guard.is_black and (merchant := house.householder):
            night.kill(merchant, Cause.GUARD)
            night.game.conceal(Betrayed(seat, number))


def implant(night: Night, broker: Player, order: Move) -> None:
    """R6: the card is paid whatever happens on the way."""
    assert order.item
    assert order.statement
    night.pay(broker, order.item)
    night.did(broker, Task.SKILL)
    if house := walk(night, broker, order.house):
        victim = victim_in(night, house, broker)
        night.report(broker, Implanted(house.number, heard=victim is not None))
        if victim:
            night.lies.append(Lie(broker.seat, victim.seat, order.statement))


def settle_lie(game: Game, lie: Lie, manner: Manner) -> None:
    game.lies = tuple(other for other in game.lies if other != lie)
    game.conceal(LieTold(lie.victim, manner))


def punish_silence(game: Game) -> None:
    """R6: when the day ends with a lie unsaid, the Broker is named and the silent player has no ballot."""
    for lie in game.lies:
        game[lie.broker].exposed = game[lie.victim].silenced = True
        game.announce(BrokerNamed(lie.broker))
        game.tell(game[lie.victim], Silenced())
    game.lies = ()
