"""Ways to decide the next deal. People then sit in the order in which they came."""

from random import Random
from types import SimpleNamespace

from bot.tables.rules import lobby, seating
from data.kinds import Item, Role, Weather
from engine.cards import fresh, give
from engine.deal import begin, deal
from engine.state import Card, Game, Player

KNIVES = (Item.KNIFE,) * 400


def card(written):
    """Reads "axe", or "axe:2" for one with 2 left."""
    item, _, left = written.partition(":")
    return Card(Item(item), int(left)) if left else fresh(Item(item))


def load_dice(monkeypatch, seed=1):
    """Makes all that a table draws by lot, from the houses to the deal's seed, the same in every run."""
    dice = Random(seed)
    loaded = SimpleNamespace(SystemRandom=lambda: dice, randbits=dice.getrandbits, choice=dice.choice)
    for module in (lobby, seating):
        monkeypatch.setattr(module, "secrets", loaded)


def deal_with(monkeypatch, seed):
    """Makes the next deal a real one that is the same in every run."""

    def lay_out(state, roles):
        return state.roster.seats, deal(roles, seed, lobby.rules_for(state))

    monkeypatch.setattr(lobby, "lay_out", lay_out)


def arrange(monkeypatch, *seats, weather=(), deck=(), dice=(), seed=1, tweak=None):
    """Stacks the next deal. A seat is written "killer axe:2 shield": the role, and exactly its cards."""

    def lay_out(state, _):
        players = [Player(number, Role(seat.split()[0])) for number, seat in enumerate(seats, 1)]
        for player, seat in zip(players, seats, strict=True):
            give(player, *map(card, seat.split()[1:]))
        game = Game(seed, tuple(players), lobby.rules_for(state), dice=tuple(dice))
        game.deck = (*map(Item, deck), *KNIVES)
        game.skies = (*map(Weather, weather), *[Weather.SUNNY] * 60)
        if tweak:
            tweak(game)
        return state.roster.seats, begin(game)

    monkeypatch.setattr(lobby, "lay_out", lay_out)
