"""The house rules that change the weather, the win and what black sees, and that they tell nobody more."""

from collections import Counter

from bot.scenarios.format import Scenario
from bot.scenarios.playthrough import lay_out
from data.catalog import SETUPS
from data.kinds import Item, Role, Verb, Weather
from engine.deal import begin, deal
from engine.moves import Move
from engine.night.dusk import SKIES
from engine.state import HouseRules, Phase
from engine.view import view_of
from tests.engine.table import Table, seated, villagers


def skies(game):
    return [game.weather, *game.skies]


def test_early_rain_falls_on_any_of_the_first_three_nights_from_the_same_eight_cards():
    early = [skies(deal(SETUPS[5], seed, HouseRules(early_rain=True))) for seed in range(60)]
    usual = [skies(deal(SETUPS[5], seed, HouseRules())) for seed in range(60)]
    assert {cards.index(Weather.RAIN) for cards in early} == {0, 1, 2}
    assert {cards.index(Weather.RAIN) for cards in usual} == set(range(8))
    assert all(Counter(cards) == Counter(SKIES) for cards in early)


def test_no_seat_can_tell_which_night_the_early_rain_falls_on():
    game = deal(SETUPS[7], 0, HouseRules(early_rain=True))
    twin = game.copy()
    twin.weather, *rest = [*game.skies, game.weather]
    twin.skies = tuple(rest)
    assert skies(twin) != skies(game)
    assert all(view_of(twin, seat) == view_of(game, seat) for seat in range(1, 8))


def test_a_scenario_can_ask_for_early_rain():
    table = {"name": "", "players": [{"role": "killer"}] * 4, "step": [{"night": []}]}
    assert Weather.RAIN in skies(begin(lay_out(Scenario(**table, early_rain=True))))[:3]
    assert Weather.RAIN not in skies(begin(lay_out(Scenario(**table))))


def test_until_black_has_its_majority_nobody_can_tell_how_near_it_is():
    def after_the_death_of(role):
        others = {Role.ACCOMPLICE: Role.VILLAGER, Role.VILLAGER: Role.ACCOMPLICE}
        table = Table(
            seated(Role.KILLER, Item.KNIFE),
            seated(role),
            seated(others[role]),
            *villagers(2),
            black_majority=True,
            deck=(Item.KNIFE,) * 20,
        )
        table.play(1, Verb.ATTACK, Item.KNIFE, house=2)
        table.close()
        assert table.game.phase is Phase.DAY
        return table.view(4), table.view(5)

    assert after_the_death_of(Role.ACCOMPLICE) == after_the_death_of(Role.VILLAGER)


def aiming_at(house, **rules):
    crew = seated(Role.KILLER), seated(Role.ACCOMPLICE, Item.KNIFE), seated(Role.CLOWN)
    table = Table(*crew, seated(Role.ARSONIST, alive=False), seated(Role.BROKER), *villagers(2), **rules)
    table.play(2, Verb.ATTACK, Item.KNIFE, house=house)
    return table


def who_can_tell(one, other):
    return [seat for seat in range(1, 8) if one.view(seat) != other.view(seat)]


def test_an_open_team_sees_each_others_orders_until_the_night_closes():
    table = aiming_at(6, open_team=True)
    assert table.view(3).team_orders == {1: (), 2: (Move(Verb.ATTACK, Item.KNIFE, house=6),)}
    table.close()
    assert table.view(3).team_orders == {}


def test_a_target_shows_only_to_the_living_of_an_open_team():
    assert who_can_tell(aiming_at(6, open_team=True), aiming_at(7, open_team=True)) == [1, 2, 3]
    assert who_can_tell(aiming_at(6), aiming_at(7)) == [2]
