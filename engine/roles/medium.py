"""R4: the Medium's vision, the order that is left in case of a yes, and the omen."""

from enum import StrEnum, auto

from data.kinds import Item, Verb
from engine.events import Told, event
from engine.forms.building_blocks import Ask, Form, Question, can_begin, require
from engine.forms.hand import spare, unspent
from engine.forms.night import is_kept_home, order_form
from engine.moves import Move
from engine.night.final_orders import make_plans
from engine.night.orders import as_order
from engine.skills import SKILLS, Kind, Skill
from engine.state import Game, Player
from engine.view import View


class Omen(StrEnum):
    """A vision's answer."""

    YES = auto()
    NO = auto()
    CLOUDED = auto()


@event
class Foresaw(Told):
    target: int
    omen: Omen


class Vision(Skill):
    """Pays a card to learn, in the omen, whether a player is about to be attacked."""

    name = Verb.VISION
    kind = Kind.EXTRA
    paid_at_close = True

    def form(self, view: View) -> Form:
        others = [extra for extra in view.me.extras if extra.verb is not Verb.VISION]
        require(payments := spare(view.me, others, view.me.order))
        yield Question(Ask.TARGET, view.village.living)
        yield Question(Ask.PAYMENT, payments, optional=True)


class Fallback(Skill):
    """Leaves an order that takes the main order's place if the omen says yes."""

    name = Verb.FALLBACK
    kind = Kind.EXTRA
    holds_its_card = False

    def form(self, view: View) -> Form:
        require(view.me.extras_of(Verb.VISION))
        plain = (Verb.HOME, Verb.VISIT, Verb.ATTACK)
        verb = yield Question(Ask.THEN, [verb for verb in plain if can_begin(order_form(verb, view))])
        yield from order_form(verb, view)

    def stands(self, holder: Player, extra: Move) -> bool:
        """It goes when its vision does, or when its card is promised elsewhere or it can no longer leave."""
        may_go = extra.then is Verb.HOME or not is_kept_home(holder)
        has_card = extra.item in (None, *unspent(holder, holder.extras))
        return bool(holder.extras_of(Verb.VISION)) and has_card and may_go


def has_omen(game: Game) -> bool:
    """Whether nights pause for the omen. The set-up alone decides, so that the pause tells nothing."""
    return any(player.has(Verb.VISION) for player in game.players)


def read_omens(game: Game) -> None:
    """Answers each vision, and on a yes gives the order that was left for that case."""
    omens = [(p, v.target, omen_for(game, v.target)) for p in game.players for v in p.extras_of(Verb.VISION)]
    for medium, target, omen in omens:
        game.tell(medium, Foresaw(target, omen))
        if omen is Omen.YES and (fallbacks := medium.extras_of(Verb.FALLBACK)):
            medium.second_thought = as_order(fallbacks[0])


def omen_for(game: Game, target: int) -> Omen:
    """Whether an attack is headed for the house where this player starts the night. I13: a cross hides it."""
    if game[target].card(Item.CROSS):
        return Omen.CLOUDED
    plans = make_plans(game)
    house = plans.posts.get(target, target)
    threats = (SKILLS[order.verb].threatens(game, seat, order) for seat, order in plans.orders.items())
    return Omen.YES if any(house in houses for houses in threats) else Omen.NO
