import pytest

from data.kinds import Item, Role, Side, Verb
from engine.events import Ballot, Counted, Ended, Exposure, Glimpsed, NeutralWon, Stated
from engine.game import cut_short
from engine.moves import Manner, Reason, Saying, Statement
from engine.roles.broker import BrokerNamed, Silenced
from engine.state import Guess, Phase
from tests.engine.table import Table, refused, seated, villagers

LIE = Statement(Saying.SAW, about=4, where=5)


def day_with(*players, **rules):
    table = Table(*players, seated(Role.KILLER), *villagers(4 - len(players)), **rules)
    table.until_dawn()
    return table


@pytest.fixture
def owing():
    """By day, with seat 2 owing the Broker's lie."""
    table = Table(seated(Role.BROKER, Item.LOCK), *villagers(3), seated(Role.KILLER))
    table.play(1, Verb.IMPLANT, Item.LOCK, house=2, statement=LIE)
    table.until_dawn()
    return table


def test_the_latest_claim_is_shown_and_only_a_true_one_is_told_to_black():
    table = day_with(seated(Role.POLICE), seated(Role.VILLAGER))
    table.play(1, Verb.CLAIM, role=Role.POLICE)
    table.play(2, Verb.CLAIM, role=Role.POLICE)
    assert table.view(4).village.claims == {1: Role.POLICE, 2: Role.POLICE}
    assert table.view(3).exposed == ()
    table.until(Phase.NIGHT)
    assert table.told(3, Exposure) == [Exposure(1, Role.POLICE)]
    assert table.told(4, Exposure) == []


def test_the_exposed_are_offered_first():
    table = day_with()
    table.play(4, Verb.CLAIM, role=Role.VILLAGER)
    table.until(Phase.NIGHT)
    assert table.options(1, Verb.ATTACK, Item.KNIFE) == [4, 2, 3, 5]


def test_three_statements_a_day_and_a_repeat_is_not_one():
    table = day_with()
    for about in (1, 1, 3, 4):
        table.play(2, Verb.STATE, statement=Statement(Saying.TRUST, about))
    assert [stated.statement.about for stated in table.announced(Stated)] == [1, 3, 4]
    assert not table.can(2, Verb.STATE)


def test_stating_the_lie_pays_it_and_looks_like_any_statement(owing):
    assert (owing.view(2).owes, owing.view(3).owes) == (LIE, None)
    owing.play(3, Verb.STATE, statement=LIE)
    assert owing.view(2).owes == LIE
    owing.play(2, Verb.STATE, statement=LIE)
    owing.close()
    assert owing.announced(Stated) == [Stated(3, LIE), Stated(2, LIE)]
    assert owing.announced(BrokerNamed) == []


def test_only_whoever_owes_a_lie_recites_it(owing):
    with refused():
        owing.play(3, Verb.RECITE, manner=Manner.ALOUD)
    owing.play(2, Verb.RECITE, manner=Manner.ALOUD)
    owing.close()
    assert owing.can(2, Verb.VOTE)


def test_the_silenced_have_no_ballot_but_may_abstain(owing):
    owing.close()
    assert owing.announced(BrokerNamed) == [BrokerNamed(1)]
    assert owing.told(2, Silenced)
    with refused(Reason.NO_BALLOT):
        owing.play(2, Verb.VOTE, target=1)
    owing.play(2, Verb.ABSTAIN)


@pytest.mark.parametrize("free_lies", [False, True])
def test_the_brokers_own_words_need_the_house_rule(free_lies):
    table = Table(seated(Role.BROKER, Item.LOCK), seated(Role.KILLER), *villagers(2), free_lies=free_lies)
    assert (Saying.FREE in table.options(1, Verb.IMPLANT, 3)) is free_lies


def test_the_last_ballot_counts_and_all_are_shown_afterwards():
    table = day_with()
    table.close()
    table.play(2, Verb.VOTE, target=3)
    table.play(2, Verb.VOTE, target=4)
    table.play(5, Verb.VOTE, target=3)
    table.play(5, Verb.ABSTAIN)
    table.close()
    assert table.announced(Counted)[0].ballots == (Ballot(2, 4),)
    assert table.view(2).village.living == (1, 2, 3, 5)


def test_the_magnifier_counts_once_in_each_ballot_with_the_warrant():
    table = Table(seated(Role.POLICE, Item.MAGNIFIER), seated(Role.KILLER), *villagers(3))
    table.play(1, Verb.WARRANT, target=2)
    table.until(Phase.VOTE)
    table.play(3, Verb.VOTE, target=2)
    table.play(1, Verb.COUNT, target=2)
    assert not table.can(1, Verb.COUNT)
    assert not table.can(3, Verb.COUNT)
    table.play(2, Verb.VOTE, target=3)
    table.play(4, Verb.VOTE, target=3)
    table.close()
    table.play(1, Verb.COUNT, target=2)
    assert table.told(1, Glimpsed) == [Glimpsed(2, 2), Glimpsed(2, 0)]


@pytest.mark.parametrize("reveal_roles", [False, True])
def test_the_roles_of_the_dead_show_only_under_the_house_rule(reveal_roles):
    killer = seated(Role.KILLER, Item.KNIFE)
    table = Table(killer, seated(Role.POLICE), seated(Role.BROKER), *villagers(3), reveal_roles=reveal_roles)
    table.play(1, Verb.ATTACK, Item.KNIFE, house=2)
    table.until(Phase.VOTE)
    table.play(4, Verb.VOTE, target=3)
    table.close()
    assert table.view(4).village.shown == ({2: Role.POLICE, 3: Role.BROKER} if reveal_roles else {})


def test_a_ghost_only_guesses_once_a_round_and_may_change_it():
    table = day_with(seated(Role.VILLAGER, alive=False))
    table.play(1, Verb.GUESS, target=3)
    table.play(1, Verb.GUESS, target=2)
    with refused(Reason.DEAD):
        table.play(1, Verb.CLAIM, role=Role.POLICE)
    with refused():
        table.play(3, Verb.GUESS, target=2)
    table.until(Phase.NIGHT)
    table.play(1, Verb.GUESS, target=4)
    assert table.view(1).me.guesses == (Guess(1, 2), Guess(2, 4))


def test_the_end_shows_every_role():
    table = day_with()
    table.close()
    table.play(2, Verb.VOTE, target=1)
    table.close()
    assert table.announced(Ended) == [Ended(Side.RED, (2, 3, 4, 5), cut_short=False)]
    assert table.view(2).village.shown[1] is Role.KILLER


def test_a_game_that_is_cut_short_ends_once_and_a_neutral_keeps_the_win():
    table = day_with(seated(Role.MERCHANT), *(seated(Role.VILLAGER, alive=False) for _ in range(2)))
    assert (table.told(1, NeutralWon), table.announced(NeutralWon)) == ([NeutralWon()], [])
    cut_short(table.game)
    for too_late in (table.close, lambda: cut_short(table.game), lambda: table.play(5, Verb.ABSTAIN)):
        with refused(Reason.GAME_OVER):
            too_late()
    assert table.announced(Ended) == [Ended(None, (1,), cut_short=True)]
