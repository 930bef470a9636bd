"""N3 and N4: what everyone will really do tonight.

Working this out changes nothing, so the omen can look at it without a secret showing on anyone's panel.
"""

from dataclasses import dataclass, field, replace

from data.kinds import Item, Role, Side, Verb
from engine.cards import WEAPONS, best, items_of
from engine.events import Controlled
from engine.moves import Move
from engine.night.orders import default_order
from engine.state import Game, Player
from engine.view import teammates

IDLE = Move(Verb.HOME)


@dataclass(slots=True)
class Plans:
    orders: dict[int, Move]
    controls: list[Controlled] = field(default_factory=list)
    replaced: set[int] = field(default_factory=set)
    posts: dict[int, int] = field(default_factory=dict)  # A guard's seat, and the house that they guard.

    def control(
        self, master: Player, verb: Verb, servant: Player, order: Move, *, immune: bool = False
    ) -> bool:
        """I11: one that names a trapped player is spent and does nothing."""
        obeyed = not (immune or servant.trapped)
        self.controls.append(Controlled(master.seat, verb, servant.seat, obeyed))
        if obeyed:
            self.orders[servant.seat] = order
            self.replaced.add(servant.seat)
        return obeyed


def make_plans(game: Game) -> Plans:
    living = game.living
    plans = Plans({player.seat: own_order(game, player) for player in living})
    for replacement in (give_commands, pull_strings, hire_guards):
        for player in living:
            replacement(game, plans, player)
    for player in living:
        if player.second_thought and player.seat not in plans.replaced:  # R4
            plans.orders[player.seat] = player.second_thought
    return plans


def own_order(game: Game, player: Player) -> Move:
    if player.order:
        return player.order
    crew = teammates(game, player)
    order = default_order(player, tuple(other.seat for other in game.players if other.exposed), crew)
    if order.verb is not Verb.ATTACK or order.house:
        return order
    prey = [other.seat for other in game.living if other is not player and other.seat not in crew]
    return replace(order, house=game.chance("prey", player.seat).choice(prey)) if prey else IDLE


def forced_attack(servant: Player, house: int) -> Move:
    """N4: with their best weapon, or a visit if they have none."""
    weapon = best(items_of(servant), WEAPONS)
    return Move(Verb.ATTACK if weapon else Verb.VISIT, weapon, house=house)


def give_commands(game: Game, plans: Plans, killer: Player) -> None:
    """R7. I13: a black player with the cross ignores it."""
    for command in killer.extras_of(Verb.COMMAND):
        servant = game[command.target]
        burns = command.burn and servant.role is Role.ARSONIST and servant.ready_on <= game.night
        order = Move(Verb.BURN, house=command.house) if burns else forced_attack(servant, command.house)
        plans.control(killer, Verb.COMMAND, servant, order, immune=bool(servant.card(Item.CROSS)))


def pull_strings(game: Game, plans: Plans, clown: Player) -> None:
    """R9. I13: a red player with the cross ignores it."""
    order = plans.orders[clown.seat]
    if order.verb is Verb.PUPPET:
        puppet = game[order.target]
        immune = puppet.side is Side.RED and bool(puppet.card(Item.CROSS))
        plans.control(clown, Verb.PUPPET, puppet, forced_attack(puppet, order.house), immune=immune)


def hire_guards(game: Game, plans: Plans, merchant: Player) -> None:
    """R5: a guard brings the defence that they would have set at home."""
    if merchant.seat in plans.replaced:
        return
    for hire in merchant.extras_of(Verb.HIRE):
        order = plans.orders[hire.target]
        if plans.control(merchant, Verb.HIRE, game[hire.target], order if order.verb is Verb.HOME else IDLE):
            plans.posts[hire.target] = merchant.seat
