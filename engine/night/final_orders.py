"""N3 and N4: what everyone will really do tonight.

Working this out changes nothing, so the omen can look at it without a secret showing on anyone's panel.
"""

from dataclasses import replace

from data.kinds import Verb
from engine.cards import WEAPONS, best, items_of
from engine.moves import Move
from engine.night.orders import default_order
from engine.night.state import Plans
from engine.skills import SKILLS
from engine.state import Game, Player
from engine.view import teammates

IDLE = Move(Verb.HOME)
FIRST_TO_LAST = (Verb.COMMAND, Verb.PUPPET, Verb.HIRE)  # N4. Any other skill replaces orders after these.


def make_plans(game: Game) -> Plans:
    """R4: an order that was changed in the omen counts, unless the first one had been replaced."""
    orders = {player.seat: own_order(game, player) for player in game.living}
    plans = with_replacements(game, orders)
    changed = {
        p.seat: p.second_thought for p in game.living if p.second_thought and p.seat not in plans.replaced
    }
    return with_replacements(game, orders | changed) if changed else plans


def with_replacements(game: Game, orders: dict[int, Move]) -> Plans:
    """These orders, after every skill that replaces others' has had its say."""
    plans, living = Plans(dict(orders)), game.living
    for name in dict.fromkeys((*FIRST_TO_LAST, *SKILLS)):
        for player in living:
            if player.has(name):
                SKILLS[name].replace_orders(game, plans, player)
    return plans


def own_order(game: Game, player: Player) -> Move:
    """The order that a player gave, or else the default with its target drawn."""
    if player.order:
        return player.order
    crew = teammates(game, player)
    order = default_order(player, tuple(other.seat for other in game.players if other.exposed), crew)
    if order.verb is not Verb.ATTACK or order.house:
        return order
    prey = [other.seat for other in game.living if other is not player and other.seat not in crew]
    return replace(order, house=game.chance("prey", player.seat).choice(prey)) if prey else IDLE


def forced_attack(servant: Player, house: int) -> Move:
    """N4: an attack with their best weapon, or a visit if they have none."""
    weapon = best(items_of(servant), WEAPONS)
    return Move(Verb.ATTACK if weapon else Verb.VISIT, weapon, house=house)
