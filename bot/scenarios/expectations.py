"""Compares a step's `expect` with the game."""

import json
from collections.abc import Iterator
from typing import Any

from bot.scenarios.format import Expect, spelling_of
from data.kinds import Item
from engine.chronicle import events_of, of_night
from engine.day.stories import reading_in
from engine.events import Counted, Dawn, Defended, Saw
from engine.roles.detective import Found
from engine.roles.medium import Foresaw
from engine.state import Game, Phase

Facts = dict[str, Any]


def unmet(expect: Expect, game: Game, told: int) -> Iterator[str]:
    """A line for each expectation that fails. The chronicle had `told` entries when the step began."""
    facts = as_things_stand(game) | last_night(game) | this_step(game, told)
    for key, expected in asked_in(expect).items():
        actual = facts.get(key)
        if key in ("wanted", "must_say", "vision"):  # With several of a role, any one's will do.
            actual = expected if expected in facts[key] else facts[key][0]
        if in_order(expected) != in_order(actual):
            yield f"{key}: expected {shown(expected)}, got {shown(actual)}"


def asked_in(expect: Expect) -> Facts:
    """Each hand and each finding is an expectation of its own. An empty `found` expects none."""
    asked = {key: value for key, value in expect if value is not None and key not in ("hands", "found")}
    for seat, cards in (expect.hands or {}).items():
        asked[f"hands.{seat}"] = [spelling_of(card) for card in cards]
    if expect.found is not None:
        details = {f"found.{detail}": value for detail, value in expect.found if value is not None}
        asked |= details or {"found": {}}
    return asked


def as_things_stand(game: Game) -> Facts:
    """The facts that are read off the game's state."""
    players = game.players
    return {
        "dead": [player.seat for player in players if not player.alive],
        "wounded": [player.seat for player in players if player.dies_on],
        "exposed": [player.seat for player in players if player.exposed],
        "winners": [player.seat for player in players if player.won],
        "over": game.phase is Phase.OVER,
        "trapped": {player.seat: player.trapped for player in players if player.trapped},
        "wanted": game.wanted or [0],
        "must_say": [lie.victim for lie in game.lies] or [0],
        "runoff": game.candidates if game.phase is Phase.RUNOFF else [],
        **{f"hands.{player.seat}": [spelling_of(card) for card in player.hand] for player in players},
    }


def last_night(game: Game) -> Facts:
    """What was told of the latest night that has ended."""
    entries = game.chronicle.entries
    night = next((entry.night for entry in reversed(entries) if isinstance(entry.event, Dawn)), None)
    told = of_night(entries, night)
    saw: dict[int, list[tuple[int, int]]] = {}
    for _, _, seat, event in told:
        if isinstance(event, Saw):
            saw.setdefault(seat, []).extend((walker, event.house) for walker in event.seats)
    reading = reading_in(told)
    return {
        "saw": saw,
        "weather": next((dawn.weather for dawn in events_of(told, Dawn)), None),
        "footprints": [arrow for dawn in events_of(told, Dawn) for arrow in dawn.footprints],
        "barked": [entry.audience for entry in told if entry.event == Defended(Item.DOG)],
        "clashes": [(clash.seat, clash.other) for clash in reading.clashes] if reading else [],
        "vision": [vision.omen for vision in events_of(told, Foresaw)] or [None],
    }


def this_step(game: Game, told: int) -> Facts:
    """The findings and the tally that came after the chronicle's first `told` entries."""
    entries = game.chronicle.entries[told:]
    found = {finding.detail: getattr(finding, finding.detail) for finding in events_of(entries, Found)}
    counts = events_of(entries, Counted)
    return {
        "tally": dict(counts[-1].tally) if counts else {},
        "found": found,
        **{f"found.{detail}": value for detail, value in found.items()},
    }


def in_order(value: object) -> object:
    """The value with its lists sorted, since their order does not count."""
    if isinstance(value, dict):
        return {key: in_order(each) for key, each in value.items()}
    return sorted(value) if isinstance(value, list | tuple) else value


def shown(value: object) -> str:
    """As it would be written in the file."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {shown(value[key])}" for key in sorted(value)) + "}"
    return "nothing" if value is None else json.dumps(in_order(value))
