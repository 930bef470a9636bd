"""R2: the Police's warrant."""

from data.kinds import Verb
from engine.forms.building_blocks import Ask, Form, Question
from engine.moves import Move
from engine.night.state import Night
from engine.skills import Kind, Skill
from engine.state import Player
from engine.view import View


class Warrant(Skill):
    """Names a player as wanted for the coming day. The dead can be named, since they may be back by dawn."""

    name = Verb.WARRANT
    kind = Kind.EXTRA

    def form(self, view: View) -> Form:
        dead = [seat for seat in view.village.seats if seat not in view.village.living]
        yield Question(Ask.TARGET, view.others + dead)

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        night.game.wanted += (move.target,)
