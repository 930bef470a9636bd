"""R9, I7: the Clown's puppet, and the axe that goes to two houses."""

from data.kinds import Item, Side, Trait, Verb
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.night import houses_but
from engine.night.final_orders import forced_attack
from engine.night.state import Plans
from engine.skills import Skill, SlowSkill
from engine.state import Game, Player
from engine.view import View


class Puppet(SlowSkill):
    """Makes another player attack a house. I13: a red player with the cross ignores it."""

    name = Verb.PUPPET
    every = 3
    stays_home = True

    def form(self, view: View) -> Form:
        require(self.is_an_attack(view))
        target = yield Question(Ask.TARGET, view.others)
        yield Question(Ask.HOUSE, houses_but(view, target))

    def replace_orders(self, game: Game, plans: Plans, holder: Player) -> None:
        order = plans.orders[holder.seat]
        if order.verb is Verb.PUPPET:
            puppet = game[order.target]
            immune = puppet.side is Side.RED and bool(puppet.card(Item.CROSS))
            plans.control(holder, Verb.PUPPET, puppet, forced_attack(puppet, order.house), immune=immune)


class Chop(Skill):
    """Takes an axe with two points left to a second house."""

    name = Trait.CHOP

    def attack_form(self, view: View, weapon: Item, house: int) -> Form:
        if weapon is Item.AXE and view.me.card(Item.AXE) != (Item.AXE, 1):
            yield Question(Ask.SECOND, [0, *houses_but(view, view.me.seat, house)], optional=True)
