"""S5, R7: the Killer's lead, commands and piercing blow."""

from data.kinds import Item, Trait, Verb
from engine.events import Task
from engine.forms.building_blocks import Ask, Form, Question
from engine.forms.night import houses_but, within_allowance
from engine.moves import Move
from engine.night.final_orders import forced_attack
from engine.night.state import Night, Plans
from engine.skills import Count, Kind, Skill, Status, is_rested
from engine.state import Game, Player, roles_with
from engine.view import View

COMMANDS_LEFT = Count("commands")


class Lead(Skill):
    """Knows all of black and is known to them (`view.teammates`), is boosted, and has heirs."""

    name = Trait.LEAD


class Command(Skill):
    """Makes a known teammate attack a house, three times a game. I13: one with the cross ignores it."""

    name = Verb.COMMAND
    kind = Kind.EXTRA

    def status(self, view: View) -> Status:
        return {"commands": COMMANDS_LEFT.of(view.me)}

    def form(self, view: View) -> Form:
        crew = [seat for seat in view.others if seat in view.teammates]
        target = yield within_allowance(view, Verb.COMMAND, COMMANDS_LEFT.of(view.me), crew)
        yield Question(Ask.HOUSE, houses_but(view, target))
        if view.teammates[target] in roles_with(Verb.BURN):
            yield Question(Ask.BURN, (False, True), optional=True)

    def slot(self, extra: Move) -> object:
        return extra.target

    def replace_orders(self, game: Game, plans: Plans, holder: Player) -> None:
        for command in holder.extras_of(Verb.COMMAND):
            servant = game[command.target]
            burns = command.burn and is_rested(servant, game.night)
            order = Move(Verb.BURN, house=command.house) if burns else forced_attack(servant, command.house)
            plans.control(holder, Verb.COMMAND, servant, order, immune=bool(servant.card(Item.CROSS)))

    def spend(self, game: Game, holder: Player) -> None:
        COMMANDS_LEFT.add(holder, -1)


class Pierce(Skill):
    """Once a game, no defence stops an attack. It is spent whether or not it meets one."""

    name = Trait.PIERCE

    def status(self, view: View) -> Status:
        return {"pierced": view.me.pierced}

    def attack_form(self, view: View, weapon: Item, house: int) -> Form:
        if not view.me.pierced:
            yield Question(Ask.PIERCE, (False, True), optional=True)

    def on_attack(self, night: Night, holder: Player, order: Move) -> None:
        if order.pierce:
            holder.pierced = True
            night.did(holder, Task.SKILL)
