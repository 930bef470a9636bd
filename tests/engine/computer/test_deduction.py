"""Each clue moves a computer's beliefs, beside the same game without it."""

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.day.events import Story
from engine.moves import Grounds, Saying
from engine.state import Phase
from tests.engine.computer.village import DETECTIVE, KILLER, VICTIM, Village, home, murder
from tests.engine.table import seated, villagers

JUROR = 7
ALIBI = {KILLER: home(KILLER)}


def test_a_footprint_into_the_victims_house_convicts():
    def belief(weather):
        village = murder(weather, walks=[(3, 7)])
        village.roll_call(ALIBI)
        return village.beliefs(JUROR)[KILLER]

    assert belief(Weather.RAIN) > 0.9
    assert belief(Weather.SUNNY) < 0.5


def test_a_witness_against_an_alibi_means_that_one_of_the_two_is_black():
    village = murder()
    village.roll_call(ALIBI | {4: home(4, (KILLER, VICTIM))})
    black = village.beliefs(JUROR)
    assert black[KILLER] + black[4] > 0.8
    assert black[KILLER] > black[4]


def test_a_second_witness_settles_it():
    one, village = murder(), murder()
    one.roll_call(ALIBI | {4: home(4, (KILLER, VICTIM))})
    village.roll_call(ALIBI | {seat: home(seat, (KILLER, VICTIM)) for seat in (4, 6)})
    assert village.beliefs(JUROR)[KILLER] > max(0.8, one.beliefs(JUROR)[KILLER])
    assert set(village.ballots(3, 7, 8)) == {KILLER}


def test_whoever_lies_about_me_is_black():
    village = murder()
    village.roll_call(ALIBI | {KILLER: home(KILLER, (JUROR, 2))})
    assert village.beliefs(JUROR)[KILLER] > max(0.6, village.beliefs(3)[KILLER])


def test_a_human_detective_who_catches_a_liar_convinces_the_village():
    village = murder()
    village.roll_call(ALIBI)
    village.computers(3, 7, 8)
    village.say(DETECTIVE, Saying.WAS_OUT, KILLER)
    village.claim(DETECTIVE, Role.DETECTIVE)
    assert set(village.ballots(3, 7, 8)) == {KILLER}


def test_a_chorus_of_hunches_does_not_outweigh_evidence_that_comes_after_it():
    village = murder()
    village.roll_call(ALIBI)
    for seat in (3, 6, 7, 8):
        village.say(seat, Saying.SUSPECT, 4, grounds=Grounds.HUNCH)
    village.say(DETECTIVE, Saying.WAS_OUT, KILLER)
    village.claim(DETECTIVE, Role.DETECTIVE)
    assert set(village.ballots(3, 7, 8)) == {KILLER}


def test_a_false_detective_is_denounced_by_the_real_one_and_does_not_get_their_way():
    village = murder()
    village.roll_call(ALIBI)
    village.claim(KILLER, Role.DETECTIVE)
    village.say(KILLER, Saying.WAS_OUT, 3)
    village.computers(DETECTIVE)
    assert village.game[DETECTIVE].claim is Role.DETECTIVE
    assert Grounds.CLAIM in [line.grounds for line in village.lines(DETECTIVE)]
    assert village.ballots(DETECTIVE) == [KILLER]
    assert village.beliefs(JUROR)[3] < village.beliefs(JUROR)[KILLER]


@pytest.mark.parametrize("lie", [(Saying.STAYED,), (Saying.WENT, 0, 6), (Saying.WAS_OUT, 8)])
def test_a_statement_that_the_rain_disproves_counts_against_its_speaker(lie):
    def belief(words):
        village = murder(Weather.RAIN, walks=[(3, VICTIM)])
        village.say(3, *words)
        return village.beliefs(JUROR)[3]

    assert belief(lie) > belief((Saying.WENT, 0, VICTIM)) + 0.15


def test_saying_a_thing_again_makes_it_no_truer():
    village = murder()
    village.roll_call(ALIBI)
    village.say(KILLER, Saying.SUSPECT, 3, grounds=Grounds.HUNCH)
    once = village.beliefs(JUROR)
    village.say(KILLER, Saying.SUSPECT, 3, grounds=Grounds.LIED)
    assert village.beliefs(JUROR) == once


def test_an_empty_house_is_remembered_on_later_days():
    def belief(house):
        village = murder(walks=[(JUROR, house)])
        village.roll_call(ALIBI)
        village.until(Phase.NIGHT)
        village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.until_dawn()
        return village.beliefs(JUROR)[KILLER]

    assert belief(KILLER) > 0.5 > 2 * belief(8)


def test_a_dog_that_did_not_bark_gives_the_lie_to_a_caller():
    def belief(defence):
        village = Village(seated(Role.KILLER, Item.AXE), *villagers(5), seated(Role.VILLAGER, defence))
        village.play(KILLER, Verb.ATTACK, Item.AXE, house=4)
        village.play(7, Verb.HOME, defence)
        village.until_dawn()
        village.roll_call({KILLER: Story(KILLER, (7,)), 3: home(3), 5: home(5)})
        return village.beliefs(7)[KILLER]

    assert belief(Item.DOG) > belief(Item.SHIELD) + 0.2


def test_hard_facts_strike_teams_out():
    """Two are black. One is shown dead, so the chances of the living add up to exactly one."""
    village = murder(last=seated(Role.ACCOMPLICE), reveal_roles=True)
    village.until(Phase.VOTE)
    village.play(3, Verb.VOTE, target=8)
    village.until(Phase.NIGHT)
    black = village.beliefs(JUROR)
    assert (black[8], black[VICTIM], black[JUROR]) == pytest.approx((1, 0, 0))
    assert sum(black[seat] for seat in village.view(JUROR).others) == pytest.approx(1)


def test_the_exile_of_a_lone_suspect_that_ends_nothing_clears_them():
    village = murder()
    village.until(Phase.VOTE)
    village.play(KILLER, Verb.VOTE, target=3)
    village.until(Phase.NIGHT)
    assert village.beliefs(JUROR)[3] == 0
