"""R6: the Information Broker's lie, from its planting to the end of the day."""

from data.kinds import Verb
from engine.events import Announced, Concealed, Told, event
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.day import statement
from engine.forms.hand import spare
from engine.forms.night import other_house
from engine.moves import Manner, Move, Statement
from engine.night.combat import victim_in
from engine.night.movement import walk
from engine.night.state import Night
from engine.skills import Kind, Skill
from engine.state import Game, Lie, Player
from engine.view import View


@event
class Implanted(Told):
    """Whether anybody was there to hear the seat's own lie."""

    house: int
    heard: bool


@event
class LieOwed(Told):
    statement: Statement


@event
class Silenced(Told):
    """The seat left its lie unsaid, and has no ballot today."""


@event
class BrokerNamed(Announced):
    """A lie went unsaid, so the village learns who planted it."""

    seat: int


@event
class LiePlanted(Concealed):
    seat: int
    target: int
    statement: Statement


@event
class LieTold(Concealed):
    seat: int
    manner: Manner


class Implant(Skill):
    """Takes a lie to a house, for whoever is there to say. The card is paid whatever happens on the way."""

    name = Verb.IMPLANT
    kind = Kind.MAIN_ORDER

    def form(self, view: View) -> Form:
        require(payments := spare(view.me, view.me.extras))
        yield other_house(view)
        yield from statement(view, free_words=view.village.rules.free_lies)
        yield Question(Ask.PAYMENT, payments, optional=True)

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        assert move.item
        assert move.statement
        night.pay(player, move.item)
        if house := walk(night, player, move.house):
            victim = victim_in(night, house, player)
            night.report(player, Implanted(house.number, heard=victim is not None))
            if victim:
                lie = Lie(player.seat, victim.seat, move.statement)
                night.at_dawn(player, lambda: owe(night.game, lie))


def owe(game: Game, lie: Lie) -> None:
    """Makes a lie owed, if its victim has lived."""
    if game[lie.victim].alive:
        game.lies += (lie,)
        game.tell(game[lie.victim], LieOwed(lie.statement))
        game.conceal(LiePlanted(*lie))


def settle_lie(game: Game, lie: Lie, manner: Manner) -> None:
    """Marks a lie as said."""
    game.lies = tuple(other for other in game.lies if other != lie)
    game.conceal(LieTold(lie.victim, manner))


def punish_silence(game: Game) -> None:
    """For each lie that is unsaid as the day ends, names its Broker and takes the silent player's ballot."""
    for lie in game.lies:
        game[lie.broker].exposed = game[lie.victim].silenced = True
        game.announce(BrokerNamed(lie.broker))
        game.tell(game[lie.victim], Silenced())
    game.lies = ()
