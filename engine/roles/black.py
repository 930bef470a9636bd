"""The Accomplice's inheritance and the Arsonist's fire (R8, R10)."""

from data.kinds import Role
from engine.cards import discard, give, give_up_hand
from engine.events import Burned, Cause, Fire, Inherited, Task
from engine.moves import Move, Trace
from engine.night.movement import walk
from engine.night.state import Night
from engine.state import Game, Mark, Player

FIRE_EVERY = 5


def burn(night: Night, arsonist: Player, order: Move) -> None:
    """R10: kills everyone inside, whatever the defences, and goes home."""
    house = walk(night, arsonist, order.house, unstoppable=True)
    if house is None:
        return
    night.send_home(arsonist)
    victims = list(house.inside)
    for victim in victims:
        night.kill(victim, Cause.FIRE)
    arsonist.ready_on = night.game.night + FIRE_EVERY
    night.marks.append(Mark(house.number, Trace.FIRE))
    night.did(arsonist, Task.SKILL)
    night.report(arsonist, Burned(house.number))
    night.game.conceal(Fire(arsonist.seat, house.number, tuple(victim.seat for victim in victims)))


def pass_on_cards(game: Game, dead: Player) -> None:
    """R8: the Killer's cards go to the living Accomplice with the lowest seat. I1: others' are discarded."""
    cards = give_up_hand(dead)
    heirs = [player for player in game.living if player.role is Role.ACCOMPLICE]
    if cards and heirs and dead.role is Role.KILLER:
        give(heirs[0], *cards)
        game.tell(heirs[0], Inherited(tuple(card.item for card in cards)))
    else:
        discard(game, *cards)
