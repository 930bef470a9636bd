"""The night, from its close to its last turn (N4 to N6)."""

from collections.abc import Callable
from dataclasses import replace

from data.kinds import Item, Role, Verb
from engine.cards import discard, take
from engine.events import Ordered, Paid, Replaced, Revived, StayedHome, Task
from engine.moves import Move
from engine.night import dawn, window
from engine.night.combat import attack
from engine.night.final_orders import make_plans
from engine.night.movement import walk
from engine.night.state import Defence, Night
from engine.roles import black, neutral, red
from engine.state import Game, Phase, Player

PUPPET_EVERY = 3
PAID_AT_CLOSE = (Verb.BOOST, Verb.VISION)


def close(game: Game) -> None:
    """N4. R4: a set-up with a Medium always pauses for the omen, so that the pause tells nothing."""
    for player in game.living:
        hand_in_orders(game, player)
    red.read_omens(game)
    if any(player.role is Role.MEDIUM for player in game.players):
        game.phase = Phase.OMEN
    else:
        play_out(game)


def play_out(game: Game) -> None:
    night = Night(game, make_plans(game))
    spend_replacements(night)
    neutral.post_guards(night)
    settle_in(night)
    set_defences(night)
    for player in game.players:
        if player.alive:
            take_turn(night, player)
    wear_defences(night)
    window.look_out(night)
    dawn.rise(night)


def hand_in_orders(game: Game, player: Player) -> None:
    """N4: boosts and visions are paid first. A paid extra names no card any more."""
    for move in (player.order, *player.extras):
        if move:
            game.tell(player, Ordered(move))
            if move.verb in PAID_AT_CLOSE and move.item:
                discard(game, take(player, move.item))
                game.tell(player, Paid(move.item))
    player.extras = tuple(replace(e, item=None) if e.verb in PAID_AT_CLOSE else e for e in player.extras)


def spend_replacements(night: Night) -> None:
    """N4: a command, a puppet or a hire is spent even if it is ignored."""
    game = night.game
    for control in night.plans.controls:
        master = game[control.seat]
        match control.verb:
            case Verb.COMMAND:
                master.commands -= 1
            case Verb.PUPPET:
                master.ready_on = game.night + PUPPET_EVERY
            case Verb.HIRE:
                master.coins -= 1
        night.did(master, Task.SKILL)
        game.conceal(control)
    for player in game.living:
        if player.seat in night.plans.replaced:
            night.report(player, Replaced())
        if any(extra.verb in PAID_AT_CLOSE for extra in player.extras):
            night.did(player, Task.SKILL)


def set_defences(night: Night) -> None:
    """N5. R5: a householder's comes before those of the guards, who follow by seat."""
    for player in sorted(night.game.living, key=lambda player: player.seat in night.plans.posts):
        order = night.plans.orders[player.seat]
        if order.verb is Verb.HOME and order.item:
            night.houses[night.whereabouts[player.seat]].defences.append(defence_of(player, order.item))
            night.did(player, Task.DEFEND)


def defence_of(owner: Player, item: Item) -> Defence:
    """I8 to I11: a shield absorbs, and so does a dog but for its last point. The rest work at the door."""
    card = owner.card(item)
    assert card
    points = card.left or 0
    strength = {Item.SHIELD: points, Item.DOG: points - 1}.get(item, 0)
    return Defence(owner, item, strength, wears_tonight=not strength)


def take_turn(night: Night, player: Player) -> None:
    """N6: the warrant and the elixir take effect first. I11: the trapped lie still."""
    if player.trapped:
        player.trapped -= 1
    night.carried_out.add(player.seat)
    for move in (*player.extras, night.plans.orders[player.seat]):
        if act := AT_ONES_TURN.get(move.verb):
            act(night, player, move)


def settle_in(night: Night) -> None:
    """Told before the turns, or its place among the blows would show which seats struck earlier."""
    for player in night.game.living:
        stays = night.plans.orders[player.seat].verb in (Verb.HOME, Verb.PUPPET)
        if stays and player.seat not in night.plans.posts:
            night.carried_out.add(player.seat)
            night.report(player, StayedHome())


def visit(night: Night, player: Player, order: Move) -> None:
    walk(night, player, order.house)


def revive(night: Night, player: Player, extra: Move) -> None:
    """I14: spent now; the dead player is back at dawn."""
    night.wear(player, Item.ELIXIR)
    night.revivals.append(extra.target)
    night.game.conceal(Revived(player.seat, extra.target))


def wear_defences(night: Night) -> None:
    """I9 to I11: a lock, a mirror or an old dog wears once for a night's work."""
    for house in night.houses.values():
        for defence in house.defences:
            if defence.worked and defence.wears_tonight:
                night.wear(defence.owner, defence.item)


AT_ONES_TURN: dict[Verb, Callable[[Night, Player, Move], None]] = {
    Verb.WARRANT: red.warrant,
    Verb.REVIVE: revive,
    Verb.VISIT: visit,
    Verb.ATTACK: attack,
    Verb.INVESTIGATE: red.investigate,
    Verb.IMPLANT: neutral.implant,
    Verb.BURN: black.burn,
}
