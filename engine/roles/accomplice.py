"""R8: the Accomplice's boost and inheritance."""

from data.kinds import Item, Trait, Verb
from engine.cards import discard, give, give_up_hand
from engine.events import Told, event
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.hand import spare
from engine.moves import Move
from engine.night.state import Night
from engine.skills import Kind, Skill
from engine.state import Game, Player, roles_with
from engine.view import View


@event
class Inherited(Told):
    """The cards that came to an heir."""

    items: tuple[Item, ...]


class Boost(Skill):
    """Pays a card for 1 more damage on the leader's blow. Boosts add up, also those of the dead."""

    name = Verb.BOOST
    kind = Kind.EXTRA
    paid_at_close = True

    def form(self, view: View) -> Form:
        me = view.me
        require(any(view.teammates.get(seat) in roles_with(Trait.LEAD) for seat in view.others))
        paid = [extra.item for extra in me.extras_of(Verb.BOOST)]
        yield Question(Ask.PAYMENT, list(dict.fromkeys(paid + spare(me, me.extras, me.order))), optional=True)

    def slot(self, extra: Move) -> object:
        return extra.item

    def added_damage(self, night: Night, striker: Player) -> int:
        if not striker.has(Trait.LEAD):
            return 0
        return sum(len(player.extras_of(Verb.BOOST)) for player in night.game.players)


class Inherit(Skill):
    """The living holder with the lowest seat takes a dead leader's cards."""

    name = Trait.INHERIT


def bequeath(game: Game, dead: Player) -> None:
    """Gives a dead player's cards to their heir, or else discards them (I1)."""
    cards = give_up_hand(dead)
    heirs = [player for player in game.living if player.has(Trait.INHERIT)]
    if cards and heirs and dead.has(Trait.LEAD):
        give(heirs[0], *cards)
        game.tell(heirs[0], Inherited(tuple(card.item for card in cards)))
    else:
        discard(game, *cards)
