"""S5: what each teammate in an open team means to do tonight."""

from itertools import starmap

from bot.screens.screen import lines
from bot.screens.wording import Wording
from engine.moves import Move
from engine.view import View

SMALL_TEAM = 3  # The most teammates whose plans fit a phone's screen as sentences.


def is_crowded(view: View, *, is_new: bool) -> bool:
    """Whether the plans are told in brief. A new player's panel needs room for their role."""
    return len(view.team_orders) > (1 if is_new else SMALL_TEAM)


def team_plans(view: View, wording: Wording, *, in_brief: bool) -> str:
    """A line for each living teammate. It is empty for anyone who may not see their orders.

    In brief it names their role and the houses that they aim at, and so can stand for the list of the team.
    """

    undecided = wording.label("team-unaimed" if in_brief else "team-undecided")

    def line(seat: int, moves: tuple[Move, ...]) -> str:
        role = wording.aside(wording.called(view.teammates[seat])) if in_brief else ""
        houses = [house for move in moves for house in houses_of(move)]
        if in_brief and houses:
            words = wording.label("team-aim", doors=list(dict.fromkeys(houses)))
        else:
            words = " · ".join(plan(move, wording) for move in moves)
        return f"👥 **{wording.name(seat)}**{role} {words or undecided}"

    return lines(*starmap(line, view.team_orders.items()))


def houses_of(move: Move) -> tuple[int, ...]:
    return tuple(house for house in (move.house, move.second) if house)


def plan(move: Move, wording: Wording) -> str:
    """One order in a few words: what the team needs in order not to get in each other's way."""
    return wording.label(
        "team-plan", verb=move.verb, house=houses_of(move), target=move.target, item=move.item
    )
