"""The end of the night, and what is told at dawn (N9, N10, D1)."""

from data.kinds import Weather
from engine import task_list, victory
from engine.cards import draw
from engine.events import Bled, Dawn, Drew, Footprint, Returned, RoleShown
from engine.night.state import Night
from engine.roles.accomplice import bequeath
from engine.state import Game, Phase, Player


def rise(night: Night) -> None:
    """N9: wounds kill, the dead leave their cards, the revived return, all draw, and a win is checked."""
    game = night.game
    let_wounds_kill(night)
    for survivor in game.living:
        for event in night.reports[survivor.seat]:
            game.tell(survivor, event)
    for player in game.players:
        if not player.alive:
            lay_to_rest(game, player)
    for seat in sorted(night.revivals):
        game[seat].alive = True
        game.tell(game[seat], Returned())
    for player in game.living:
        game.tell(player, Drew(draw(game, player)))
    announce(night)
    tell_in_private(night)
    clear_the_night(game)
    game.quiet_dawns = 0 if night.died else game.quiet_dawns + 1
    if not victory.settle(game):
        game.phase = Phase.DAY
        task_list.assign(game)


def let_wounds_kill(night: Night) -> None:
    """I6: kills those who were wounded the night before."""
    for player in night.game.living:
        if player.dies_on == night.game.night:
            night.kill(player, None)
            night.game.conceal(Bled(player.seat))


def lay_to_rest(game: Game, player: Player) -> None:
    """S6: takes a dead or exiled player's cards, and ends their wound, trap and exposure."""
    player.alive = player.exposed = False
    player.dies_on = player.trapped = 0
    player.task = None
    if player.hand:
        bequeath(game, player)


def show_role(game: Game, player: Player) -> None:
    """S6: shows a dead player's role, under the house rule."""
    if game.rules.reveal_roles:
        player.role_shown = True
        game.announce(RoleShown(player.seat, player.role))


def announce(night: Night) -> None:
    """D1: gives the village its news. Every list is sorted, so that it says nothing of the order of turns."""
    game = night.game
    game.walks, game.marks = tuple(night.walks), tuple(night.marks)
    game.wanted = tuple(sorted({seat for seat in game.wanted if game[seat].alive}))
    footprints = [Footprint(walk.start, walk.house) for walk in game.walks if game.weather is Weather.RAIN]
    died, returned = tuple(sorted(night.died)), tuple(sorted(night.revivals))
    game.announce(Dawn(game.weather, died, returned, game.wanted, tuple(sorted(footprints))))
    for seat in died:
        show_role(game, game[seat])


def tell_in_private(night: Night) -> None:
    """Finishes what skills left for the dawn, and pays the night's tasks."""
    game = night.game
    for player, finish in night.left_for_dawn:
        if player.alive:
            finish()
    for player in game.living:
        if player.task and (player.seat, player.task) in night.deeds:
            task_list.fulfil(game, player, player.task)


def clear_the_night(game: Game) -> None:
    """Forgets the night's orders. D2: exposure lapses with them."""
    for player in game.players:
        player.order, player.extras, player.second_thought, player.exposed = None, (), None, False
