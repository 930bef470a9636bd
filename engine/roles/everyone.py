"""The orders that need no role: staying home, attacking, visiting and the elixir (N1, I14)."""

from data.kinds import Item, Verb
from engine.cards import DEFENCES, WEAPONS
from engine.events import Revived
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.hand import free_for_order, spare
from engine.forms.night import must_attack, other_house
from engine.moves import Move
from engine.night.combat import attack
from engine.night.movement import destination, shoots_from_home, walk
from engine.night.state import Night
from engine.skills import Kind, Skill, skills_of
from engine.state import Game, Player
from engine.view import View


class Common(Skill):
    """A move that is open to every role."""

    kind = Kind.MAIN_ORDER
    is_everyones = True
    used_by_its_turn = False


class Home(Common):
    name = Verb.HOME
    stays_home = True

    def form(self, view: View) -> Form:
        require(not must_attack(view))
        yield Question(Ask.DEFENCE, [*free_for_order(view.me, DEFENCES), None])


class Attack(Common):
    name = Verb.ATTACK

    def form(self, view: View) -> Form:
        weapon = yield Question(Ask.WEAPON, free_for_order(view.me, WEAPONS))
        house = yield other_house(view)
        for skill in skills_of(view.me.role):
            yield from skill.attack_form(view, weapon, house)

    def threatens(self, game: Game, seat: int, order: Move) -> list[int | None]:
        if shoots_from_home(game, seat, order):
            return [order.house]
        return [destination(game, seat, house) for house in (order.house, order.second) if house]

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        attack(night, player, move)


class Visit(Common):
    name = Verb.VISIT

    def form(self, view: View) -> Form:
        require(not must_attack(view))
        yield other_house(view)

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        walk(night, player, move.house)


class Revive(Common):
    """I14: the elixir is spent at its holder's turn, and the dead player is back at dawn."""

    name = Verb.REVIVE
    kind = Kind.EXTRA

    def form(self, view: View) -> Form:
        me = view.me
        require(me.extras_of(Verb.REVIVE) or Item.ELIXIR in spare(me, me.extras, me.order))
        beyond_reach = (*view.village.living, *view.village.passed_on)  # S8
        yield Question(Ask.TARGET, [seat for seat in view.village.seats if seat not in beyond_reach])

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        night.wear(player, Item.ELIXIR)
        night.revivals.add(move.target)
        night.game.conceal(Revived(player.seat, move.target))
