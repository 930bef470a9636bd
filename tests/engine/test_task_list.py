import pytest

from data.kinds import Item, Role, Verb
from engine.events import Counted, Peeked, Task, TaskDone, Verdict, VoteSkipped
from engine.moves import Detail, Saying, Statement
from engine.state import Phase
from tests.engine.table import Table, refused, seated, villagers


def table_with(holder, seed=0):
    """The Killer is trapped, so that nothing disturbs the holder in seat 1."""
    return Table(holder, seated(Role.KILLER, trapped=6), *villagers(3), seed=seed)


def set_the_task(task, *, by_day):
    """The first game in which a well-equipped Detective draws this task."""
    for seed in range(100):
        table = table_with(seated(Role.DETECTIVE, Item.TASK_LIST, Item.KNIFE, Item.LOCK), seed)
        if by_day:
            table.until_dawn()
        if table.view(1).me.task is task and not table.view(1).me.credits:
            return table
    pytest.fail(f"{task} is never set")


@pytest.mark.parametrize(
    ("holder", "tasks"),
    [
        ((Role.VILLAGER,), {Task.GO_OUT}),
        ((Role.VILLAGER, Item.DOG), {Task.GO_OUT, Task.DEFEND}),
        ((Role.POLICE, Item.PISTOL), {Task.GO_OUT, Task.ATTACK, Task.SKILL}),
        ((Role.ARSONIST, Item.KNIFE, Item.DOG), {Task.GO_OUT, Task.ATTACK, Task.SKILL}),
    ],
)
def test_a_night_task_is_one_that_the_holder_can_do(holder, tasks):
    assert {table_with(seated(*holder, Item.TASK_LIST), seed).view(1).me.task for seed in range(25)} == tasks


def test_there_is_no_task_without_the_list_or_in_a_mirror():
    assert table_with(seated(Role.VILLAGER)).view(1).me.task is None
    assert table_with(seated(Role.VILLAGER, Item.TASK_LIST, trapped=1)).view(1).me.task is None


@pytest.mark.parametrize(
    ("task", "verb", "fields", "credits_earned"),
    [
        (Task.GO_OUT, Verb.VISIT, {"house": 3}, 1),
        (Task.GO_OUT, Verb.HOME, {}, 0),
        (Task.DEFEND, Verb.HOME, {"item": Item.LOCK}, 1),
        (Task.DEFEND, Verb.HOME, {}, 0),
        (Task.ATTACK, Verb.ATTACK, {"item": Item.KNIFE, "house": 3}, 1),
        (Task.ATTACK, Verb.VISIT, {"house": 3}, 0),
        (Task.SKILL, Verb.INVESTIGATE, {"house": 3, "detail": Detail.ITEMS}, 1),
        (Task.SKILL, Verb.VISIT, {"house": 3}, 0),
    ],
)
def test_a_night_task_pays_at_dawn_if_it_was_done(task, verb, fields, credits_earned):
    table = set_the_task(task, by_day=False)
    table.play(1, verb, **fields)
    table.until_dawn()
    assert table.view(1).me.credits == credits_earned
    assert table.told(1, TaskDone) == [TaskDone(task)] * credits_earned


def test_a_trade_pays_even_if_it_gives_the_list_away():
    table = set_the_task(Task.TRADE, by_day=True)
    table.play(1, Verb.OFFER, Item.TASK_LIST, target=5)
    table.play(5, Verb.ACCEPT, target=1)
    table.until(Phase.NIGHT)
    assert (table.view(1).me.credits, table.view(5).me.credits) == (1, 0)
    assert table.view(1).me.task is None
    assert table.view(5).me.task


def test_the_detectives_day_search_is_a_skill():
    table = set_the_task(Task.SKILL, by_day=True)
    table.play(1, Verb.EXAMINE, house=2, detail=Detail.ITEMS)
    assert table.view(1).me.credits == 1


@pytest.mark.parametrize(
    ("task", "target", "credits_earned"),
    [(Task.BALLOT, 4, 1), (Task.BALLOT, 0, 0), (Task.EXILE, 3, 1), (Task.EXILE, 4, 0)],
)
def test_a_ballot_pays_when_it_is_counted(task, target, credits_earned):
    table = set_the_task(task, by_day=True)
    table.until(Phase.VOTE)
    table.play(1, Verb.VOTE if target else Verb.ABSTAIN, target=target)
    table.play(4, Verb.VOTE, target=3)
    table.play(5, Verb.VOTE, target=3)
    table.close()
    assert table.view(1).me.credits == credits_earned


def test_one_credit_shows_the_top_card_once_a_day():
    table = table_with(seated(Role.VILLAGER, credits=2))
    table.until_dawn()
    table.game.deck = (Item.CROSS, *table.game.deck)
    table.play(1, Verb.PEEK)
    assert table.told(1, Peeked) == [Peeked(Item.CROSS)]
    assert table.view(1).me.credits == 1
    assert not table.can(1, Verb.PEEK)
    assert not table.can(3, Verb.PEEK)


def test_a_peek_at_an_empty_deck_shows_the_card_that_is_drawn_next():
    table = table_with(seated(Role.VILLAGER, credits=1))
    table.until_dawn()
    table.game.deck, table.game.discards = (), (Item.MIRROR,)
    table.play(1, Verb.PEEK)
    table.until_dawn()
    assert table.told(1, Peeked) == [Peeked(Item.MIRROR)]
    assert Item.MIRROR in table.hand(1)


def test_three_credits_cancel_an_exile():
    table = table_with(seated(Role.VILLAGER, credits=4))
    table.until(Phase.VOTE)
    table.play(3, Verb.VOTE, target=1)
    table.close()
    assert table.announced(Counted)[0].verdict is Verdict.PARDONED
    assert (table.view(1).me.alive, table.view(1).me.credits) == (True, 1)


def test_five_credits_skip_the_vote_and_a_lie_is_still_judged():
    table = table_with(seated(Role.BROKER, Item.LOCK, credits=5))
    table.play(1, Verb.IMPLANT, Item.LOCK, house=3, statement=Statement(Saying.STAYED))
    table.until_dawn()
    table.play(1, Verb.SKIP_VOTE)
    assert table.announced(VoteSkipped) == []
    table.close()
    assert table.announced(VoteSkipped) == [VoteSkipped()]
    assert (table.view(3).village.phase, table.view(1).me.credits) == (Phase.NIGHT, 0)
    assert table.view(2).exposed == (1,)


def test_the_skip_is_bought_before_the_vote_opens():
    table = table_with(seated(Role.VILLAGER, credits=5))
    table.until(Phase.VOTE)
    with refused():
        table.play(1, Verb.SKIP_VOTE)
