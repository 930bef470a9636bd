"""A hand-laid game, for stories that a scenario file cannot tell."""

from contextlib import contextmanager

import pytest

from data.kinds import Item, Role, Weather
from engine.cards import fresh, give, items_of
from engine.choices import Draft, choices, open_verbs
from engine.chronicle import events_of
from engine.deal import begin
from engine.game import close_phase, play
from engine.moves import Move, RefusedError
from engine.state import Game, HouseRules, Phase, Player
from engine.view import view_of


def seated(role, *items, **facts):
    player = Player(0, role, **facts)
    give(player, *(fresh(item) if isinstance(item, Item) else item for item in items))
    return player


def villagers(count):
    return [seated(Role.VILLAGER) for _ in range(count)]


class Table:
    """It is sunny and the deck is all shields, so a Killer has only the weapons that the story needs."""

    def __init__(self, *players, seed=0, deck=(Item.SHIELD,) * 60 + (Item.KNIFE,) * 20, **rules):
        for seat, player in enumerate(players, start=1):
            player.seat = seat
        self.game = begin(Game(seed, players, HouseRules(**rules), deck=deck, skies=(Weather.SUNNY,) * 20))

    def play(self, seat, verb, item=None, **fields):
        play(self.game, seat, Move(verb, item, **fields))

    def close(self):
        close_phase(self.game)

    def until(self, phase):
        self.close()
        while self.game.phase is not phase:
            self.close()

    def until_dawn(self):
        self.until(Phase.DAY)

    def view(self, seat):
        return view_of(self.game, seat)

    def can(self, seat, verb):
        return verb in open_verbs(self.view(seat))

    def options(self, seat, verb, *answers):
        return list(choices(self.view(seat), Draft(verb, tuple(map(str, answers)))).question.options)

    def hand(self, seat):
        return items_of(self.view(seat).me)

    def told(self, seat, kind):
        return events_of(self.view(seat).journal, kind)

    def announced(self, kind):
        return events_of(self.view(1).village.news, kind)


@contextmanager
def refused(reason=None):
    with pytest.raises(RefusedError) as refusal:
        yield
    assert reason in (None, refusal.value.reason)
