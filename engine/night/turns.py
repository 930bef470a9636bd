"""The night, from its close to its last turn (N4 to N6). `STEPS` is the whole of it, in order."""

from dataclasses import replace

from data.kinds import Item, Verb
from engine.cards import discard, take
from engine.events import CarriedOut, Ordered, Paid, Replaced, Rethought, StayedHome, Task, Unplayed
from engine.night import dawn, seen_next_door
from engine.night.final_orders import make_plans
from engine.night.state import Defence, Night
from engine.roles import medium
from engine.skills import SKILLS
from engine.state import Game, Phase, Player


def close(game: Game) -> None:
    """N4: takes in the orders, and pauses for the omen or else plays the night out."""
    for player in game.living:
        hand_in_orders(game, player)
    medium.read_omens(game)
    if medium.has_omen(game):
        game.phase = Phase.OMEN
    else:
        play_out(game)


def play_out(game: Game) -> None:
    """Plays the night from the final orders to the dawn."""
    night = Night(game, make_plans(game))
    for step in STEPS:
        step(night)


def hand_in_orders(game: Game, player: Player) -> None:
    """Writes a player's orders in their journal, and takes the cards that are paid first (N4)."""
    for move in filter(None, (player.order, *player.extras)):
        game.tell(player, Ordered(move))
        if SKILLS[move.verb].paid_at_close and move.item:
            discard(game, take(player, move.item))
            game.tell(player, Paid(move.item))
    # A paid extra names no card any more.
    player.extras = tuple(replace(e, item=None) if SKILLS[e.verb].paid_at_close else e for e in player.extras)


def spend_skills(night: Night) -> None:
    """N4: spends each command, puppet and hire, even if it is ignored, and notes each skill used."""
    game = night.game
    for control in night.plans.controls:
        SKILLS[control.verb].spend(game, game[control.seat])
        night.did(game[control.seat], Task.SKILL)
        game.conceal(control)
    for player in game.living:
        if any(SKILLS[extra.verb].paid_at_close for extra in player.extras):
            night.did(player, Task.SKILL)


def tell_final_orders(night: Night) -> None:
    """Tells each player, and the story, of a main order that is not the one that was handed in."""
    game, plans = night.game, night.plans
    for player in game.living:
        seat, given, final = player.seat, player.order, plans.orders[player.seat]
        if seat in plans.replaced:
            night.report(player, Replaced())
            if given and given != final and given.verb is not Verb.HOME and not plans.has_acted(player):
                game.conceal(Unplayed(seat, given, replaced=True))
        elif player.second_thought and final != given:
            game.conceal(Rethought(seat, final))
        if final != given and seat not in plans.posts and not player.trapped:
            night.report(player, CarriedOut(final))


def act_before_turns(night: Night) -> None:
    """Lets every skill act before defences are set, as guards do (R5)."""
    for skill in SKILLS.values():
        skill.before_turns(night)


def settle_in(night: Night) -> None:
    """Tells those who stay home so. Among the blows, that line's place would show who struck earlier."""
    for player in night.game.living:
        if SKILLS[night.plans.orders[player.seat].verb].stays_home and player.seat not in night.plans.posts:
            night.carried_out.add(player.seat)
            night.report(player, StayedHome())


def set_defences(night: Night) -> None:
    """N5: sets each defence. R5: a householder's comes before those of the guards, who follow by seat."""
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


def take_turns(night: Night) -> None:
    """N6: whoever is still alive acts, in seat order, extras first. I11: the trapped lie still."""
    for seat, order in night.plans.orders.items():
        player = night.game[seat]
        moves = [move for move in (*player.extras, order) if SKILLS[move.verb].needs_a_turn]
        if not player.alive:
            for move in moves:
                night.game.conceal(Unplayed(seat, move, replaced=False))
            continue
        if player.trapped:
            player.trapped -= 1
        night.carried_out.add(seat)
        for move in moves:
            skill = SKILLS[move.verb]
            skill.at_turn(night, player, move)
            if skill.used_by_its_turn:
                night.did(player, Task.SKILL)


def wear_defences(night: Night) -> None:
    """I9 to I11: a lock, a mirror or an old dog wears once for a night's work."""
    for house in night.houses.values():
        for defence in house.defences:
            if defence.worked and defence.wears_tonight:
                night.wear(defence.owner, defence.item)


STEPS = (
    spend_skills,
    tell_final_orders,
    act_before_turns,
    settle_in,
    set_defences,
    take_turns,
    wear_defences,
    seen_next_door.look_out,
    dawn.rise,
)
