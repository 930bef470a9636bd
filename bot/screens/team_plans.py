"""S5: what each teammate in an open team means to do tonight."""

from bot.screens.screen import lines
from bot.screens.wording import Wording
from engine.moves import Move
from engine.view import View


def team_plans(view: View, wording: Wording) -> str:
    """A line for each living teammate. It is empty for anyone who may not see their orders."""
    plans = {
        seat: " · ".join(plan(move, wording) for move in moves) for seat, moves in view.team_orders.items()
    }
    undecided = wording.label("team-undecided")
    return lines(*(f"👥 **{wording.name(seat)}** {words or undecided}" for seat, words in plans.items()))


def plan(move: Move, wording: Wording) -> str:
    """One order in a few words: what the team needs in order not to get in each other's way."""
    houses = tuple(house for house in (move.house, move.second) if house)
    return wording.label("team-plan", verb=move.verb, house=houses, target=move.target, item=move.item)
