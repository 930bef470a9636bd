"""Skills and cards are used for a reason."""

from functools import partial

from data.kinds import Item, Role, Verb, Weather
from engine.autoplay import Style
from engine.events import Dawn
from engine.moves import Move
from engine.state import Phase
from tests.engine.computer.village import SEEDS, Village, share
from tests.engine.table import seated, villagers


def second_night(seed, weather, *players, killer, house):
    """The Killer has struck once, and the village has exiled nobody."""
    village = Village(*players, seed=seed)
    village.game.weather = weather
    village.play(killer, Verb.ATTACK, Item.AXE, house=house)
    village.until(Phase.NIGHT)
    return village


def test_the_police_shoots_only_when_fairly_sure_and_names_the_suspect():
    def story(weather, seed):
        players = seated(Role.POLICE, Item.PISTOL, Item.LOCK), *villagers(4), seated(Role.KILLER, Item.AXE)
        return [second_night(seed, weather, *players, killer=6, house=3).orders(1)]

    shot = Move(Verb.ATTACK, Item.PISTOL, house=6), Move(Verb.WARRANT, target=6)
    assert share(partial(story, Weather.RAIN), shot) == 1
    assert all(story(Weather.SUNNY, seed)[0][0].verb is not Verb.ATTACK for seed in SEEDS)


def test_a_villager_stays_behind_a_defence_often_one_with_a_window_and_goes_out_with_none():
    def story(cards, seed):
        village = Village(
            seated(Role.KILLER, Item.AXE), seated(Role.VILLAGER, *cards), *villagers(3), seed=seed
        )
        return village.orders(2)

    assert share(partial(story, [Item.KNIFE, Item.LOCK]), Move(Verb.HOME, Item.LOCK)) > 0.6
    assert 0.2 < share(partial(story, [Item.SHIELD, Item.LOCK]), Move(Verb.HOME, Item.SHIELD)) < 0.8
    assert share(partial(story, [Item.KNIFE]), Move(Verb.VISIT, house=1)) == 1


def test_the_medium_heeds_the_omen():
    def story(attacked, seed):
        medium = seated(Role.MEDIUM, Item.KNIFE, Item.LOCK)
        village = Village(medium, *villagers(3), seated(Role.KILLER, Item.AXE), seed=seed)
        village.play(1, Verb.VISION, Item.KNIFE, target=1)
        village.play(5, Verb.ATTACK, Item.AXE, house=1 if attacked else 2)
        village.close()
        village.computers(1)
        return [village.game[1].second_thought]

    assert share(partial(story, True), Move(Verb.HOME, Item.LOCK)) == 1
    assert share(partial(story, False), None) == 1


def test_a_medium_who_means_to_go_out_asks_first_and_lives():
    asked = 0
    for seed in range(40):
        players = seated(Role.KILLER, Item.AXE), seated(Role.MEDIUM, Item.KNIFE, Item.LOCK), *villagers(3)
        village = Village(*players, seed=seed)
        village.play(1, Verb.ATTACK, Item.AXE, house=2)
        order, *extras = village.orders(2)
        village.until_dawn()
        assert village.announced(Dawn)[0].died == ()
        asked += order.verb is Verb.VISIT and extras[0] == Move(Verb.VISION, Item.KNIFE, target=2)
    assert asked


def test_the_merchant_hires_only_those_whom_the_rain_has_cleared():
    def hires(weather, seed):
        crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
        village = Village(seated(Role.MERCHANT, Item.SHIELD), *crew, *villagers(4), seed=seed)
        village.game.weather = weather
        for _ in range(2):
            village.play(2, Verb.ATTACK, Item.AXE, house=6)
            village.play(3, Verb.ATTACK, Item.AXE, house=6)
            village.until(Phase.NIGHT)
        return {move.target for move in village.orders(1) if move.verb is Verb.HIRE}

    assert set() < set().union(*(hires(Weather.RAIN, seed) for seed in SEEDS)) <= {4, 5, 7}
    assert not any(hires(Weather.SUNNY, seed) for seed in SEEDS)


def test_the_elixir_brings_back_a_victim_and_not_a_suspect():
    def story(slain, seed):
        crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
        village = Village(*crew, seated(Role.VILLAGER, Item.ELIXIR), *villagers(4), seed=seed)
        village.play(1, Verb.ATTACK, Item.AXE, house=4)
        village.play(2, Verb.ATTACK, Item.AXE, house=4)
        if not slain:
            village.game[4].hand = seated(Role.VILLAGER, Item.LOCK).hand
        village.until_dawn()
        if not slain:
            village.claim(4, Role.KILLER)
        village.until(Phase.VOTE)
        if not slain:
            village.play(5, Verb.VOTE, target=4)
        village.until(Phase.NIGHT)
        return [Move(Verb.REVIVE, target=4) in village.orders(3)]

    assert share(partial(story, True), True) == 1
    assert share(partial(story, False), True) == 0


def black_table(seed, **rules):
    crew = [seated(role, Item.AXE, Item.SHIELD) for role in (Role.ACCOMPLICE, Role.CLOWN, Role.ARSONIST)]
    return Village(*crew, seated(Role.KILLER, Item.AXE), *villagers(5), seed=seed, **rules)


def test_black_uses_every_skill_and_spares_the_teammates_that_it_knows():
    for seed in SEEDS:
        assert Verb.COMMAND in [move.verb for move in black_table(seed).orders(4)]
        village = black_table(seed, open_team=True)
        moves = [move for seat in (1, 2, 3, 4) for move in village.orders(seat)]
        assert {move.verb for move in moves} == {
            Verb.ATTACK,
            Verb.BOOST,
            Verb.PUPPET,
            Verb.BURN,
        }
        assert all(move.house > 4 for move in moves if move.house)
        assert Move(Verb.BOOST, Item.SHIELD) in moves


def test_the_killer_pierces_for_an_exposed_detective():
    def story(role, seed):
        village = Village(seated(Role.KILLER, Item.AXE), seated(Role.DETECTIVE), *villagers(5), seed=seed)
        village.play(1, Verb.ATTACK, Item.AXE, house=7)
        village.until_dawn()
        village.claim(2, role)
        village.until(Phase.NIGHT)
        return village.orders(1)

    blow = Move(Verb.ATTACK, Item.AXE, house=2, pierce=True)
    assert share(partial(story, Role.DETECTIVE), blow) == 1
    assert share(partial(story, Role.VILLAGER), blow) == 0


def test_black_shoots_next_door_from_home_and_so_leaves_no_footprints():
    for seed in SEEDS:
        village = Village(seated(Role.KILLER, Item.AXE, Item.CROSSBOW), *villagers(4), seed=seed)
        (order,) = village.orders(1)
        assert order.item is (Item.CROSSBOW if order.house in (2, 5) else Item.AXE)


def test_a_persons_order_and_ballot_stand_when_a_computer_takes_over():
    village = black_table(0)
    village.play(4, Verb.ATTACK, Item.AXE, house=1)
    assert village.orders(4, Style.STAND_IN) == (Move(Verb.ATTACK, Item.AXE, house=1),)
    village.until(Phase.VOTE)
    village.play(4, Verb.ABSTAIN)
    village.computers(4, style=Style.STAND_IN)
    assert village.game[4].ballot == 0


def test_two_who_know_each_other_split_the_village_between_them():
    for seed in SEEDS:
        crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
        village = Village(crew[0], *villagers(3), crew[1], *villagers(3), seed=seed)
        assert village.orders(1)[0].house != village.orders(5)[0].house


def test_no_blow_or_ballot_is_wasted_on_one_whom_my_bolt_will_kill():
    for seed in SEEDS:
        village = Village(seated(Role.KILLER, Item.AXE, Item.CROSSBOW), *villagers(6), seed=seed)
        village.play(1, Verb.ATTACK, Item.CROSSBOW, house=2)
        village.until_dawn()
        village.roll_call()
        assert village.ballots(1) != [2]
        village.play(1, Verb.ABSTAIN)
        village.until(Phase.NIGHT)
        assert village.orders(1)[0].house != 2


def test_the_killer_saves_nothing_for_later_where_numbers_can_win():
    for by_numbers in (True, False):
        village = Village(seated(Role.KILLER, Item.AXE), *villagers(5), black_majority=by_numbers)
        assert village.orders(1)[0].pierce is by_numbers


def test_a_clown_makes_no_puppet_of_the_one_whom_a_person_in_its_team_goes_to_kill():
    for seed in SEEDS:
        crew = seated(Role.KILLER, Item.AXE), seated(Role.CLOWN, Item.AXE)
        village = Village(*crew, *villagers(5), seed=seed, open_team=True)
        doll = village.orders(2)[0].target
        village.play(1, Verb.ATTACK, Item.AXE, house=doll)
        order = village.orders(2)[0]
        assert order.verb is Verb.PUPPET
        assert doll not in (order.target, order.house)
