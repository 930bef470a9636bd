"""N11: what those who stay in see of the houses next door. It changes nothing but what is known."""

from data.kinds import Item, Weather
from engine.events import Blinded, Saw
from engine.night.state import Night

BOTH_SIDES_FROM = 7  # Seats. In a smaller village two windows each would leave black nowhere to go.
BARS_THE_WINDOW = frozenset((Item.LOCK, Item.MIRROR))


def overlooked_houses(seat: int, size: int) -> list[int]:
    """The houses whose doors this seat's window shows, in a village of this size."""
    up, down = seat % size + 1, (seat - 2) % size + 1
    return sorted((up, down)) if size >= BOTH_SIDES_FROM else [up]


def look_out(night: Night) -> None:
    """Tells everyone who made no walk and was not trapped what they saw, or why they saw nothing."""
    game = night.game
    away = night.trapped_at_dusk | {walk.seat for walk in night.walks}
    fog = game.weather is Weather.FOG
    for player in game.living:
        if player.seat in away:
            continue
        if fog or any(defence.item in BARS_THE_WINDOW for defence in night.houses[player.seat].defences):
            night.report(player, Blinded(fog))
            continue
        for house in overlooked_houses(player.seat, len(game.players)):
            callers = sorted(walk.seat for walk in night.walks if walk.house == house)
            night.report(player, Saw(house, tuple(callers)))
