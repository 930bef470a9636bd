"""Questions and answers (D7), retorts and pleas."""

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.autoplay import Computers, Style
from engine.day.events import Asked
from engine.day.stories import todays_reading
from engine.events import Stated
from engine.forms.ask_and_reply import QUESTIONS_A_DAY, RETORTS_A_DAY, waiting_questions
from engine.moves import Grounds, Query, Saying, Statement
from engine.state import Phase
from tests.engine.computer.village import DETECTIVE, KILLER, SEEDS, VICTIM, Village, home, murder
from tests.engine.table import refused, seated, villagers

ALIBI = {KILLER: home(KILLER)}


def after_the_reading(**how):
    village = murder(**how)
    village.roll_call(ALIBI)
    return village


def answer(village, seat, query, style=Style.THINKING, asker=8):
    village.play(asker, Verb.ASK, target=seat, query=query)
    village.computers(seat, style=style)
    return village.lines(seat, to=asker)[-1]


def test_nothing_is_asked_while_the_answers_are_sealed_nor_more_than_twice_a_day():
    village = murder()
    assert not village.can(3, Verb.ASK)
    village.roll_call()
    for _ in range(QUESTIONS_A_DAY):
        village.play(3, Verb.ASK, target=4, query=Query.ROLE)
    assert not village.can(3, Verb.ASK)
    with refused():
        village.play(4, Verb.ASK, target=VICTIM, query=Query.ROLE)


def test_a_person_answers_each_question_in_turn_without_spending_a_statement():
    village = after_the_reading()
    assert not village.can(DETECTIVE, Verb.REPLY)
    village.play(3, Verb.ASK, target=DETECTIVE, query=Query.WHEREABOUTS)
    village.play(4, Verb.ASK, target=DETECTIVE, query=Query.ROLE)
    assert village.options(DETECTIVE, Verb.REPLY) == [Saying.STAYED, Saying.WENT, Saying.NO_COMMENT]
    village.play(DETECTIVE, Verb.REPLY, statement=Statement(Saying.STAYED))
    village.play(DETECTIVE, Verb.REPLY, statement=Statement(Saying.I_AM, role=Role.DETECTIVE))
    assert [line.to for line in village.announced(Stated)] == [3, 4]
    assert village.game[DETECTIVE].exposed
    assert not village.game[DETECTIVE].said
    assert not village.can(DETECTIVE, Verb.REPLY)


def test_a_question_lapses_with_its_day():
    village = after_the_reading()
    village.play(3, Verb.ASK, target=4, query=Query.ROLE)
    village.until(Phase.VOTE)
    assert not waiting_questions(village.view(4))


def test_red_answers_truly():
    village = after_the_reading(walks=[(3, 8)])
    assert answer(village, 3, Query.WHEREABOUTS) == Statement(Saying.WENT, where=8)
    assert answer(village, 7, Query.SIGHTING) == Statement(Saying.SAW, 3, 8)
    assert answer(village, 4, Query.SIGHTING, asker=7) == Statement(Saying.SAW_NOTHING)


def test_black_keeps_to_the_story_that_it_told():
    for seed in SEEDS:
        village = murder(seed=seed)
        village.computers(KILLER)
        stops = todays_reading(village.view(8).village).stories[KILLER].stops
        said = answer(village, KILLER, Query.WHEREABOUTS)
        assert said == (Statement(Saying.WENT, where=VICTIM) if stops else Statement(Saying.STAYED))


def test_a_suspicion_cites_the_fact():
    village = murder(walks=[(7, KILLER)])
    village.roll_call(ALIBI)
    village.computers(7)
    assert village.lines(7)[0] == Statement(Saying.SUSPECT, KILLER, grounds=Grounds.AWAY)
    assert answer(village, 7, Query.SUSPECT).about == KILLER


def test_asking_does_not_tell_a_specialist_from_black_or_a_villager():
    def role_given(role):
        players = [seated(Role.KILLER, Item.AXE), *villagers(7)]
        players[2] = seated(role, Item.AXE)
        village = Village(*players)
        village.play(1, Verb.ATTACK, Item.AXE, house=5)
        village.until_dawn()
        village.computers(3)
        return answer(village, 3, Query.ROLE)

    assert {role_given(role) for role in (Role.VILLAGER, Role.MEDIUM, Role.ACCOMPLICE)} == {
        Statement(Saying.I_AM, role=Role.VILLAGER)
    }


@pytest.mark.parametrize("seat", [KILLER, DETECTIVE, 3])
def test_a_stand_in_names_no_role(seat):
    assert answer(after_the_reading(), seat, Query.ROLE, Style.STAND_IN) == Statement(Saying.NO_COMMENT)


@pytest.mark.parametrize(
    ("seat", "retort"),
    [(3, Statement(Saying.SUSPECT, 4, grounds=Grounds.SLANDER)), (7, Statement(Saying.STAYED))],
    ids=["blunt", "wary"],
)
def test_a_computer_who_is_said_to_have_been_out_denies_it_once(seat, retort):
    village = after_the_reading()
    village.computers(seat)
    village.say(4, Saying.SAW, seat, 8)
    village.computers(seat)
    village.computers(seat)
    assert village.lines(seat, to=4).count(retort) == 1


def test_each_new_accuser_is_answered_until_the_days_retorts_are_spent():
    village = after_the_reading()
    village.computers(7)
    for count, accuser in enumerate((1, 2, 3, 4, 6, 8), 1):
        village.say(accuser, Saying.SUSPECT, 7, grounds=Grounds.HUNCH)
        village.computers(7)
        assert min(count, RETORTS_A_DAY) <= village.game[7].used.count(Verb.RETORT) <= RETORTS_A_DAY


def test_a_specialist_who_is_about_to_be_exiled_pleads_and_claims():
    village = after_the_reading(last=seated(Role.MEDIUM))
    village.computers(8)
    assert not village.game[8].claim
    for accuser in (1, 3, 4, 6):
        village.say(accuser, Saying.SUSPECT, 8, grounds=Grounds.HUNCH)
    village.computers(8)
    assert Statement(Saying.PLEA) in village.lines(8)
    assert village.game[8].claim is Role.MEDIUM


def test_a_curious_computer_asks_whoever_kept_silent_and_only_one_does():
    village = murder()
    village.roll_call(ALIBI | {3: None})
    village.computers(DETECTIVE, 8)
    assert [(asked.target, asked.query) for asked in village.announced(Asked)] == [(3, Query.WHEREABOUTS)]


@pytest.mark.parametrize("owes", [True, False])
def test_every_stand_in_speaks_on_taking_over_whether_or_not_it_owes_a_lie(owes):
    lie = Statement(Saying.SAW, 5, 4)
    village = Village(seated(Role.BROKER, Item.KNIFE), *villagers(4), seated(Role.KILLER))
    village.game.weather = Weather.SUNNY
    village.play(1, Verb.IMPLANT, Item.KNIFE, house=2 if owes else 3, statement=lie)
    village.until_dawn()
    village.roll_call()
    village.say(2, Saying.STAYED)
    Computers(village.game, {2: Style.STAND_IN}).take_over(2)
    assert len(village.lines(2)) == 2
    assert (village.lines(2)[1] == lie) is owes


def test_the_dead_have_last_words_under_that_rule():
    for allowed in (True, False):
        village = murder(last_words=allowed)
        village.computers(VICTIM)
        assert (Verb.LAST_WORDS in village.game[VICTIM].used) is allowed


def test_a_vote_that_turns_to_somebody_unnamed_is_announced_in_time_for_an_answer():
    village = murder(Weather.RAIN)
    village.roll_call()
    village.say(3, Saying.SUSPECT, 4, grounds=Grounds.HUNCH)
    village.computers(3)
    assert village.lines(3, to=KILLER) == [
        Statement(Saying.SUSPECT, KILLER, VICTIM, grounds=Grounds.DOORSTEP)
    ]


def test_the_revived_tell_nothing_of_the_night_that_they_lay_dead():
    for seed in range(60):
        crew = seated(Role.KILLER, Item.AXE, Item.ELIXIR), seated(Role.ACCOMPLICE)
        village = Village(*crew, *villagers(5), seed=seed)
        village.play(1, Verb.ATTACK, Item.AXE, house=4)
        village.until(Phase.VOTE)
        village.play(3, Verb.VOTE, target=2)
        village.until(Phase.NIGHT)
        village.game.weather = Weather.SUNNY
        village.play(1, Verb.ATTACK, Item.AXE, house=5)
        village.play(1, Verb.REVIVE, target=2)
        village.until_dawn()
        village.computers(2)
        assert answer(village, 2, Query.SIGHTING, asker=7) == Statement(Saying.SAW_NOTHING)
