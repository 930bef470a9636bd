"""S7 and S8: last words, and ghosts who pass on and watch."""

import pytest

from data.kinds import Item, Role, Verb
from engine.chronicle import events_of
from engine.day.events import LastWords, PassedOn
from engine.events import Blow
from engine.moves import Reason, Saying, Statement
from engine.state import Phase
from tests.engine.table import Table, refused, seated, villagers

SUSPICION = Statement(Saying.WAS_OUT, 1)


def after_a_murder(**rules):
    table = Table(seated(Role.KILLER, Item.KNIFE), seated(Role.VILLAGER, Item.ELIXIR), *villagers(5), **rules)
    table.play(1, Verb.ATTACK, Item.KNIFE, house=4)
    table.until_dawn()
    return table


def test_without_the_house_rules_the_dead_only_guess():
    table = after_a_murder()
    assert [verb for verb in Verb if table.can(4, verb)] == [Verb.GUESS]


def test_the_dead_and_the_exiled_have_one_statement_within_the_next_phase():
    table = after_a_murder(last_words=True)
    table.play(4, Verb.LAST_WORDS, statement=SUSPICION)
    assert table.announced(LastWords) == [LastWords(4, SUSPICION)]
    assert not table.can(4, Verb.LAST_WORDS)
    table.close()
    assert not table.can(4, Verb.LAST_WORDS)
    table.play(1, Verb.VOTE, target=5)
    table.close()
    assert [table.can(seat, Verb.LAST_WORDS) for seat in (4, 5)] == [False, True]
    table.close()
    assert not table.can(5, Verb.LAST_WORDS)


def test_a_ghost_who_passes_on_sees_it_all_and_gives_up_the_rest():
    table = after_a_murder(last_words=True, ghosts_watch=True)
    assert table.view(4).beyond is None
    table.play(4, Verb.PASS_ON)
    roles, story = table.view(4).beyond
    assert roles[1] is Role.KILLER
    assert [(blow.seat, blow.target) for blow in events_of(story, Blow)] == [(1, 4)]
    assert table.announced(PassedOn) == [PassedOn(4)]
    assert not any(table.can(4, verb) for verb in Verb)
    assert all(table.view(seat).beyond is None for seat in (1, 2, 3))
    table.until(Phase.NIGHT)
    assert not table.can(2, Verb.REVIVE)


def test_passing_on_undoes_an_elixir_that_is_already_on_its_way():
    table = after_a_murder(ghosts_watch=True)
    table.until(Phase.NIGHT)
    table.play(1, Verb.ATTACK, Item.KNIFE, house=7)
    table.play(2, Verb.REVIVE, target=4)
    table.play(4, Verb.PASS_ON)
    table.until_dawn()
    assert 4 not in table.view(2).village.living
    assert Item.ELIXIR in table.hand(2)


@pytest.mark.parametrize("house", [5, 6])
def test_a_watching_ghost_sees_no_order_before_it_is_carried_out(house):
    table = after_a_murder(ghosts_watch=True)
    table.play(4, Verb.PASS_ON)
    before = table.view(4)
    table.play(1, Verb.ANSWER, house=house)
    assert table.view(4) == before
    table.until(Phase.NIGHT)
    before = table.view(4)
    table.play(1, Verb.ATTACK, Item.KNIFE, house=house)
    assert table.view(4) == before


def test_passing_on_twice_is_not_refused_for_being_dead():
    table = Table(seated(Role.KILLER), seated(Role.VILLAGER, alive=False), *villagers(3), ghosts_watch=True)
    table.play(2, Verb.PASS_ON)
    with refused(Reason.NOT_OPEN):
        table.play(2, Verb.PASS_ON)
