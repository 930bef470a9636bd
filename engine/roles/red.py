"""The Police, the Detective and the Medium (R2 to R4)."""

from data.kinds import Item, Verb
from engine.cards import items_of
from engine.events import Foresaw, Found, Omen, Task
from engine.moves import Detail, Move, Trace
from engine.night.final_orders import make_plans
from engine.night.movement import threatened_houses, walk
from engine.night.orders import as_order
from engine.night.state import Night
from engine.state import Game, Player


def warrant(night: Night, police: Player, extra: Move) -> None:
    night.warrants.append(extra.target)
    night.did(police, Task.SKILL)


def investigate(night: Night, detective: Player, order: Move) -> None:
    """R3: on foot. What there is to learn is learned at dawn."""
    night.did(detective, Task.SKILL)
    if house := walk(night, detective, order.house):
        night.searches[detective.seat] = house.number


def search(game: Game, detective: Player, house: int, move: Move) -> None:
    for detail in (move.detail, move.second_detail):
        if detail:
            game.tell(detective, finding(game, house, detail))


def finding(game: Game, house: int, detail: Detail) -> Found:
    match detail:
        case Detail.ITEMS:
            return Found(house, detail, items=tuple(items_of(game[house])) if game[house].alive else ())
        case Detail.TRACES:  # In a fixed order, which says nothing of who struck first.
            return Found(house, detail, traces=tuple(t for t in Trace if (house, t) in game.marks))
        case Detail.VISITORS:
            return Found(house, detail, visitors=sum(walked.house == house for walked in game.walks))
        case Detail.OUTING:
            return Found(house, detail, outing=any(walked.seat == house for walked in game.walks))


def read_omens(game: Game) -> None:
    """R4: answers each vision, and on a yes gives the order that the Medium left for that case."""
    omens = [(p, v.target, omen_for(game, v.target)) for p in game.players for v in p.extras_of(Verb.VISION)]
    for medium, target, omen in omens:
        game.tell(medium, Foresaw(target, omen))
        if omen is Omen.YES and (fallbacks := medium.extras_of(Verb.FALLBACK)):
            medium.second_thought = as_order(fallbacks[0])


def omen_for(game: Game, target: int) -> Omen:
    if game[target].card(Item.CROSS):  # I13
        return Omen.CLOUDED
    plans = make_plans(game)
    house = plans.posts.get(target, target)
    in_danger = any(house in threatened_houses(game, seat, order) for seat, order in plans.orders.items())
    return Omen.YES if in_danger else Omen.NO
