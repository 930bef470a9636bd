"""R5: the Merchant's coins and guards."""

from data.kinds import Verb
from engine.events import Concealed, Door, Told, Walked, event
from engine.forms.building_blocks import Form, require
from engine.forms.night import within_allowance
from engine.moves import Move
from engine.night.final_orders import IDLE
from engine.night.state import Night, Plans
from engine.skills import Count, Kind, Skill, Status
from engine.state import Game, Player
from engine.view import View


@event
class StoodGuard(Told):
    house: int


@event
class Betrayed(Concealed):
    """A black guard killed whoever had hired them."""

    seat: int
    target: int


COINS = Count("coins")


class Hire(Skill):
    """On nights 1, 3, 5… gains a coin, and may spend each coin on a guard."""

    name = Verb.HIRE
    kind = Kind.EXTRA
    keeps_home = True

    def status(self, view: View) -> Status:
        return {"coins": COINS.of(view.me)}

    def at_dusk(self, game: Game, holder: Player) -> None:
        COINS.add(holder, game.night % 2)

    def form(self, view: View) -> Form:
        me = view.me
        require(view.village.night % 2 and (me.order is None or me.order.verb is Verb.HOME or me.is_black))
        yield within_allowance(view, Verb.HIRE, COINS.of(me), view.others)

    def slot(self, extra: Move) -> object:
        return extra.target

    def replace_orders(self, game: Game, plans: Plans, holder: Player) -> None:
        """A guard brings the defence that they would have set at home. A replaced Merchant hires nobody."""
        if holder.seat in plans.replaced:
            return
        for hire in holder.extras_of(Verb.HIRE):
            order = plans.orders[hire.target]
            on_guard = order if order.verb is Verb.HOME else IDLE
            if plans.control(holder, Verb.HIRE, game[hire.target], on_guard):
                plans.posts[hire.target] = holder.seat

    def spend(self, game: Game, holder: Player) -> None:
        COINS.add(holder, -1)

    def before_turns(self, night: Night) -> None:
        """The guards walk over, and nothing stops them. A black one kills the Merchant on arriving."""
        for seat, number in sorted(night.plans.posts.items()):
            guard, house = night.game[seat], night.houses[number]
            if not guard.alive:
                continue
            night.move(guard, house)
            night.record(Walked(seat, seat, number, Door.OPEN, on_guard=True))
            night.report(guard, StoodGuard(number))
            if guard.is_black and (merchant := house.householder):
                night.kill(merchant, Verb.HIRE)
                night.game.conceal(Betrayed(seat, number))
