"""R3: the Detective's two ways to search a house."""

from data.kinds import Item, Verb
from engine.cards import items_of
from engine.events import Told, event
from engine.forms.building_blocks import Ask, Form, Question
from engine.forms.day import once
from engine.forms.night import other_house
from engine.moves import Detail, Move, Trace
from engine.night.movement import walk
from engine.night.state import Night
from engine.skills import Kind, Skill
from engine.state import Game, Player
from engine.view import View


@event
class Found(Told):
    """Only the field that `detail` names is filled."""

    house: int
    detail: Detail
    items: tuple[Item, ...] = ()
    traces: tuple[Trace, ...] = ()
    visitors: int = 0
    outing: bool = False


class Investigate(Skill):
    """Walks to a house by night. Whoever gets in and lives learns the details at dawn, after the draw."""

    name = Verb.INVESTIGATE
    kind = Kind.MAIN_ORDER

    def form(self, view: View) -> Form:
        yield other_house(view)
        yield from details(view)

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        if house := walk(night, player, move.house):
            night.at_dawn(player, lambda: search(night.game, player, house.number, move))


class Examine(Skill):
    """Searches any house, once a day."""

    name = Verb.EXAMINE
    kind = Kind.BY_DAY

    def form(self, view: View) -> Form:
        once(view, Verb.EXAMINE)
        yield Question(Ask.HOUSE, view.village.seats)
        yield from details(view)

    def by_day(self, game: Game, holder: Player, move: Move) -> None:
        holder.used += (Verb.EXAMINE,)
        search(game, holder, move.house, move)


def details(view: View) -> Form:
    """Asks for one detail, or two with the magnifier."""
    first = yield Question(Ask.DETAIL, tuple(Detail))
    if view.me.card(Item.MAGNIFIER):
        yield Question(Ask.SECOND_DETAIL, [None, *(d for d in Detail if d is not first)], optional=True)


def search(game: Game, detective: Player, house: int, move: Move) -> None:
    """Tells each detail that the move asks for."""
    for detail in (move.detail, move.second_detail):
        if detail:
            game.tell(detective, finding(game, house, detail))


def finding(game: Game, house: int, detail: Detail) -> Found:
    """One detail of a house, as it is now."""
    match detail:
        case Detail.ITEMS:
            return Found(house, detail, items=tuple(items_of(game[house])) if game[house].alive else ())
        case Detail.TRACES:  # In a fixed order, which says nothing of who struck first.
            return Found(house, detail, traces=tuple(t for t in Trace if (house, t) in game.marks))
        case Detail.VISITORS:
            return Found(house, detail, visitors=sum(walked.house == house for walked in game.walks))
        case Detail.OUTING:
            return Found(house, detail, outing=any(walked.seat == house for walked in game.walks))
