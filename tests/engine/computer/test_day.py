"""Lies, trades, credits and the Killer's ballots."""

from functools import partial

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.autoplay import Style
from engine.events import Declined, Traded, VoteSkipped
from engine.moves import Grounds, Saying, Statement
from engine.roles.broker import BrokerNamed
from engine.state import Phase
from tests.engine.computer.village import SEEDS, Village, home, share
from tests.engine.table import seated, villagers


def owing(lie, style):
    players = seated(Role.BROKER, Item.KNIFE), seated(Role.POLICE), seated(Role.KILLER, Item.AXE)
    village = Village(*players, *villagers(2), free_lies=True)
    village.play(1, Verb.IMPLANT, Item.KNIFE, house=2, statement=lie)
    village.play(3, Verb.ATTACK, Item.AXE, house=4)
    village.until_dawn()
    village.computers(2, style=style)
    village.close()
    return village


@pytest.mark.parametrize("style", [Style.THINKING, Style.STAND_IN])
@pytest.mark.parametrize("lie", [Statement(Saying.SAW, 5, 4), Statement(Saying.FREE)])
def test_an_owed_lie_is_the_days_one_line(lie, style):
    village = owing(lie, style)
    assert village.lines(2, to=0) == [lie]
    assert not village.announced(BrokerNamed)


def test_a_stand_in_cannot_be_made_to_name_its_role():
    confession = Statement(Saying.I_AM, role=Role.POLICE)
    assert owing(confession, Style.THINKING).lines(2, to=0) == [confession]
    assert confession not in owing(confession, Style.STAND_IN).lines(2)


def offered(weather, style=Style.THINKING):
    """The Killer, who struck last night, offers a shield to the computer next door."""
    players = seated(Role.KILLER, Item.AXE), seated(Role.VILLAGER, Item.KNIFE), *villagers(4)
    village = Village(*players)
    village.game.weather = weather
    village.play(1, Verb.ATTACK, Item.AXE, house=4)
    village.until_dawn()
    village.computers(2, style=style)
    village.play(1, Verb.OFFER, Item.SHIELD, target=2)
    village.computers(2, style=style)
    assert len(village.lines(2)) == 1
    return village.told(1, Traded) + village.told(1, Declined)


def test_a_fair_offer_is_repaid_unless_it_comes_from_a_suspect():
    assert offered(Weather.SUNNY) == [Traded(2, gave=Item.SHIELD, got=Item.KNIFE)]
    assert offered(Weather.RAIN) == [Declined(2)]


def test_a_stand_in_gives_none_of_the_persons_cards_away():
    assert offered(Weather.SUNNY, Style.STAND_IN) == [Traded(2, gave=Item.SHIELD, got=None)]


def crew_after_a_murder(seed, weather, saved=0):
    """The Accomplice walks to the victim. The Killer shoots from home, and leaves no footprints."""
    crew = seated(Role.KILLER, Item.CROSSBOW, credits=saved), seated(Role.ACCOMPLICE, Item.AXE)
    village = Village(*crew, *villagers(6), seed=seed)
    village.game.weather = weather
    village.play(1, Verb.ATTACK, Item.CROSSBOW, house=8)
    village.play(2, Verb.ATTACK, Item.AXE, house=5)
    village.until_dawn()
    return village


def test_the_killer_gives_up_a_teammate_whom_the_rain_has_caught():
    def story(weather, seed):
        village = crew_after_a_murder(seed, weather)
        village.computers(3, 7, 8)
        village.computers(1)
        return village.ballots(1)

    assert share(partial(story, Weather.RAIN), 2) > 0.7
    assert share(partial(story, Weather.SUNNY), 2) < 0.4


def test_the_crew_rallies_to_the_killers_accusation():
    def story(accuser, seed):
        crew = [seated(role, Item.AXE) for role in (Role.KILLER, Role.ACCOMPLICE, Role.ACCOMPLICE)]
        village = Village(*crew, *villagers(4), seed=seed)
        for seat in (1, 2, 3):
            village.play(seat, Verb.ATTACK, Item.AXE, house=4)
        village.game[4].hand = seated(Role.VILLAGER, Item.LOCK).hand
        village.until_dawn()
        village.say(accuser, Saying.SUSPECT, 7, grounds=Grounds.HUNCH)
        return village.ballots(2, 3)

    assert share(partial(story, 1), 7) == 1
    assert share(partial(story, 5), 7) < 1


def test_in_an_open_team_a_computer_follows_a_persons_ballot_and_target():
    for choice in (5, 7):
        crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
        village = Village(*crew, *villagers(6), open_team=True)
        village.computers(2)
        village.play(1, Verb.ATTACK, Item.AXE, house=choice - 1)
        assert village.orders(2)[0].house == choice - 1
        village.ballots(2)
        village.play(1, Verb.VOTE, target=choice)
        village.computers(2)
        assert village.game[2].ballot == choice


def test_five_credits_stop_a_vote_that_would_take_a_teammate():
    def is_skipped(accused):
        village = crew_after_a_murder(0, Weather.SUNNY, saved=5)
        village.roll_call({2: home(2)} | {seat: home(seat, (accused, 5)) for seat in (4, 6)})
        village.computers(1)
        village.close()
        return bool(village.announced(VoteSkipped))

    assert is_skipped(2)
    assert not is_skipped(7)


def test_a_stand_in_goes_on_from_the_persons_journal():
    for seed in SEEDS:
        village = Village(seated(Role.KILLER, Item.AXE), *villagers(6), seed=seed)
        village.play(1, Verb.ATTACK, Item.AXE, house=3)
        village.play(5, Verb.VISIT, house=1)
        village.until_dawn()
        village.roll_call({seat: home(seat) for seat in (1, 2, 4)})
        village.until(Phase.VOTE)
        village.computers(5, style=Style.STAND_IN)
        assert village.game[5].ballot == 1


@pytest.mark.parametrize(("role", "ballot"), [(Role.BROKER, 3), (Role.VILLAGER, 1)])
def test_a_neutral_one_exile_from_its_win_breaks_a_tie(role, ballot):
    crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
    village = Village(*crew, seated(Role.VILLAGER), seated(role), seated(Role.VILLAGER))
    village.game.weather = Weather.RAIN
    for seat in (1, 2):
        village.play(seat, Verb.ATTACK, Item.AXE, house=5)
    village.until(Phase.VOTE)
    for voter, target in {1: 3, 2: 3, 3: 1, 4: 1}.items():
        village.play(voter, Verb.VOTE, target=target)
    village.close()
    village.computers(4)
    assert village.game[4].ballot == ballot
