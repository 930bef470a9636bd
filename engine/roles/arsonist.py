"""R10: the Arsonist's fire."""

from data.kinds import Verb
from engine.events import Concealed, Task, Told, event
from engine.forms.building_blocks import Form, require
from engine.forms.night import other_house
from engine.moves import Move, Trace
from engine.night.movement import destination, walk
from engine.night.state import Night
from engine.skills import SlowSkill
from engine.state import Game, Mark, Player
from engine.view import View


@event
class Burned(Told):
    """The seat's own fire. It is not told who was inside."""

    house: int


@event
class Fire(Concealed):
    seat: int
    house: int
    victims: tuple[int, ...]


class Burn(SlowSkill):
    """Kills everyone in a house, whatever the defences, and goes home."""

    name = Verb.BURN
    every = 5
    used_by_its_turn = False  # N8: fog may keep the fire from being lit.

    def form(self, view: View) -> Form:
        require(self.is_an_attack(view))
        yield other_house(view)

    def threatens(self, game: Game, seat: int, order: Move) -> list[int | None]:
        return [destination(game, seat, order.house)]

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        house = walk(night, player, move.house, unstoppable=True)
        if house is None:
            return
        night.send_home(player)
        victims = list(house.inside)
        for victim in victims:
            night.kill(victim, Verb.BURN)
        self.spend(night.game, player)
        night.marks.append(Mark(house.number, Trace.FIRE))
        night.did(player, Task.SKILL)
        night.report(player, Burned(house.number))
        night.game.conceal(Fire(player.seat, house.number, tuple(victim.seat for victim in victims)))
