"""Each clue changes the ballots, beside the same game without it."""

from functools import partial

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.moves import Detail, Grounds, Saying
from engine.state import Phase
from tests.engine.computer.village import Village, share
from tests.engine.table import seated, villagers

KILLER, HUMAN, VICTIM, JURY = 1, 2, 3, (5, 6, 7)  # None of the jury overlooks the victim's door.


def murder(seed, weather=Weather.SUNNY, walks=()):
    village = Village(seated(Role.KILLER, Item.AXE), seated(Role.DETECTIVE), *villagers(5), seed=seed)
    village.game.weather = weather
    village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
    for seat, house in walks:
        village.play(seat, Verb.VISIT, house=house)
    village.until_dawn()
    return village


def test_a_footprint_into_the_victims_house_turns_the_ballots():
    def story(weather, seed):
        village = murder(seed, weather, walks=[(HUMAN, 5)])
        village.computers(*JURY)
        return village.ballots(*JURY)

    assert share(partial(story, Weather.RAIN), KILLER) > 0.95
    assert share(partial(story, Weather.SUNNY), KILLER) < 0.4


def test_a_human_detective_convinces_the_village_after_it_has_spoken():
    def story(speaks, seed):
        village = murder(seed)
        village.computers(*JURY)
        if speaks:
            village.say(HUMAN, Saying.WAS_OUT, KILLER)
            village.claim(HUMAN, Role.DETECTIVE)
        return village.ballots(*JURY)

    assert share(partial(story, True), KILLER) > 0.85
    assert share(partial(story, False), KILLER) < 0.4


def test_a_human_killer_can_frame_someone_until_caught_in_a_lie():
    def story(frames, caught, seed):
        village = murder(seed)
        if caught:
            village.say(KILLER, Saying.STAYED)
            village.say(KILLER, Saying.WENT, where=5)
        if frames:
            village.say(KILLER, Saying.SAW, HUMAN, VICTIM)
        return village.ballots(*JURY)

    assert share(partial(story, True, False), HUMAN) > 0.85
    assert share(partial(story, False, False), HUMAN) < 0.4
    assert share(partial(story, True, True), KILLER) > 0.85


@pytest.mark.parametrize(
    ("lie", "truth"),
    [
        ((Saying.STAYED,), (Saying.WENT, 0, VICTIM)),
        ((Saying.WENT, 0, 6), (Saying.WENT, 0, VICTIM)),
        ((Saying.WAS_OUT, 5), (Saying.WAS_IN, 5)),
        ((Saying.SAW, KILLER, 7), (Saying.WAS_IN, 5)),
    ],
)
def test_a_statement_that_the_rain_disproves_turns_them_on_its_speaker(lie, truth):
    def story(words, seed):
        village = murder(seed, Weather.RAIN, walks=[(HUMAN, VICTIM)])
        village.say(HUMAN, *words)
        return village.ballots(*JURY)

    assert share(partial(story, lie), HUMAN) > 0.95
    assert share(partial(story, truth), HUMAN) < 0.7


def test_an_empty_house_is_remembered_on_later_days():
    def story(house, seed):
        village = murder(seed, walks=[(5, house)])
        village.until(Phase.NIGHT)
        village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.until_dawn()
        return village.ballots(5)

    assert share(partial(story, KILLER), KILLER) == 1
    assert share(partial(story, 7), KILLER) < 0.5


def test_a_dog_that_did_not_bark_gives_the_lie_to_a_caller():
    def story(defence, seed):
        village = Village(
            seated(Role.KILLER, Item.AXE), *villagers(5), seated(Role.VILLAGER, defence), seed=seed
        )
        village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.play(7, Verb.HOME, defence)
        village.until_dawn()
        village.say(KILLER, Saying.WENT, where=7)
        village.say(4, Saying.SUSPECT, 5, grounds=Grounds.HUNCH)
        return village.ballots(7)

    assert share(partial(story, Item.DOG), KILLER) == 1
    assert share(partial(story, Item.SHIELD), KILLER) < 0.5


def test_the_detective_matches_a_weapon_to_its_trace():
    def story(weapon, seed):
        hands = seated(Role.KILLER, Item.AXE), seated(Role.DETECTIVE), *villagers(3)
        village = Village(*hands, seated(Role.VILLAGER, weapon), seed=seed)
        village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.play(HUMAN, Verb.INVESTIGATE, house=6, detail=Detail.ITEMS)
        village.until_dawn()
        village.play(HUMAN, Verb.EXAMINE, house=VICTIM, detail=Detail.TRACES)
        village.say(4, Saying.SAW, 5, VICTIM)
        return village.ballots(HUMAN)

    assert share(partial(story, Item.AXE), 6) == 1
    assert share(partial(story, Item.KNIFE), 6) < 0.3


def test_whoever_claims_my_role_is_denounced():
    def story(role, seed):
        village = murder(seed)
        village.claim(KILLER, role)
        village.play(HUMAN, Verb.EXAMINE, house=VICTIM, detail=Detail.VISITORS)
        village.computers(HUMAN)
        return [(village.lines(HUMAN)[0].grounds, village.game[HUMAN].claim, *village.ballots(HUMAN))]

    denounced = (Grounds.CLAIM, Role.DETECTIVE, KILLER)
    assert share(partial(story, Role.DETECTIVE), denounced) > 0.7
    assert share(partial(story, Role.VILLAGER), denounced) == 0


def test_a_witness_against_an_alibi_puts_both_in_doubt():
    def story(saying, seed):
        village = murder(seed)
        village.say(KILLER, Saying.STAYED)
        village.say(HUMAN, saying, KILLER)
        return [ballot in (KILLER, HUMAN) for ballot in village.ballots(*JURY)]

    assert share(partial(story, Saying.WAS_OUT), True) > 0.95
    assert share(partial(story, Saying.WAS_IN), True) < 0.5


def test_those_who_voted_against_an_innocent_answer_for_it():
    def story(target, seed):
        crew = seated(Role.KILLER, Item.AXE), seated(Role.ACCOMPLICE, Item.AXE)
        village = Village(*crew, *villagers(4), seed=seed, reveal_roles=True)
        for seat in (1, 2):
            village.play(seat, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.until(Phase.VOTE)
        village.play(4, Verb.VOTE, target=target)
        village.until(Phase.NIGHT)
        for seat in {1, 2} - {target}:
            village.play(seat, Verb.ATTACK, Item.AXE, house=VICTIM)
        village.until_dawn()
        return village.ballots(6)

    assert share(partial(story, 5), 4) > share(partial(story, 2), 4) + 0.3
