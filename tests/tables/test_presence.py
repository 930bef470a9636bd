"""Who counts as here, and what happens when people go quiet."""

from bot.tables.outbox import PushKind, Topic
from bot.tables.rules import hosting, presence
from bot.tables.state import Closure
from data.kinds import Verb
from engine.state import Phase
from tests.support.tabletop import caller
from tests.tables.stories import HOUR, a_round, counts, dead, exile, is_over, leave, locked, look, told


async def test_one_click_in_a_round_keeps_the_seat_and_the_absent_share_one_notice(top):
    await top.begin(*locked(5))
    await look(top, 1)
    await top.next_phase()
    await look(top, 2)
    await top.until(Phase.NIGHT)
    assert told(top, Topic.STAND_IN) == [((3, 4, 5), None)]
    assert [push.seat for push in top.pushes if push.kind is PushKind.STAND_IN] == [3, 4, 5]


async def test_the_exiled_get_no_stand_in(top):
    await top.begin(*locked(5))
    await exile(top, 5, 1, 2, 3, 4)
    assert not told(top, Topic.STAND_IN)
    assert not top.view(5).me.alive
    assert [push.kind for push in top.pushes if push.seat == 5][-1] is PushKind.PANEL


async def test_the_revived_are_not_blamed_for_their_silence_in_the_grave(top):
    await top.begin("killer knife", "villager elixir lock:99", "villager", *locked(3)[1:])
    await top.play(1, Verb.ATTACK, "knife", 3)
    await a_round(top, 1, 2, 4, 5)
    assert 3 not in top.village.living
    await top.play(1, Verb.ATTACK, "knife", 2)
    await top.play(2, Verb.REVIVE, 3)
    await a_round(top, 1, 2, 4, 5)
    assert 3 in top.village.living
    assert not told(top, Topic.STAND_IN)


async def test_an_absent_hosts_powers_pass_on(top):
    await top.begin(*locked(4))
    await a_round(top, 3, 4)
    await look(top, 1)
    assert told(top, Topic.NEW_HOST) == [((), 3)]
    assert [caller(user).may_host(top.state) for user in (1, 3)] == [False, True]


async def test_a_host_who_leaves_hands_over_at_once(top):
    await top.begin(*locked(4))
    await leave(top, 1)
    assert told(top, Topic.NEW_HOST) == [((), 2)]


async def test_a_dead_host_keeps_the_powers_only_while_they_watch(top):
    await top.begin("villager", "killer knife", *locked(4)[1:])
    await top.play(2, Verb.ATTACK, "knife", 1)
    await a_round(top, 1, 2, 3, 4, 5)
    assert not told(top, Topic.NEW_HOST)
    await a_round(top, 2, 3, 4, 5)
    assert told(top, Topic.NEW_HOST) == [((), 2)]


async def test_a_game_that_nobody_touches_closes_itself_and_does_not_count(top):
    await top.begin(*locked(7), "accomplice", "accomplice")  # More than stand-ins can exile in time.
    await top.wait(HOUR)
    assert (top.state.closure, is_over(top), counts(top)) == (Closure.IDLE, True, False)


async def test_the_last_living_player_cannot_void_a_game_by_going_quiet(top):
    await top.begin(*locked(13), humans=3, stacked=dead(2, 3))
    await look(top, 1)
    await top.wait(HOUR)
    assert counts(top)


async def test_an_abandoned_practice_game_frees_its_channel(top):
    await top.begin(*locked(4), humans=1)
    await top.wait(HOUR - 1)
    assert not is_over(top)
    await top.wait(2)
    assert (top.state.closure, is_over(top)) == (Closure.IDLE, True)


async def test_only_a_table_with_no_running_timer_listens_and_only_to_its_own_people(top):
    def listens(user):
        return presence.is_worth_hearing(top.state, user, top.clock.now())

    await top.begin(*locked(4))
    await top.wait(60)
    assert not listens(2)
    await top.do(hosting.pause, caller(1))
    await top.wait(23 * HOUR)
    assert (listens(2), listens(9)) == (True, False)
    await top.do(presence.hear, 2)
    assert not listens(2)
    await top.wait(23 * HOUR)
    assert not is_over(top)


async def test_the_last_living_player_cannot_void_a_game_by_pausing_it_for_good(top):
    await top.begin(*locked(7), humans=3, stacked=dead(2, 3))
    await top.do(hosting.pause, caller(1))
    await top.wait(25 * HOUR)
    assert counts(top)


async def test_a_game_that_is_won_with_nobody_ever_at_the_table_does_not_count(top):
    await top.begin("killer axe:9", "villager", "villager", "villager", stacked=dead(3, 4))
    await top.wait(HOUR)
    assert top.store.saved.hindsight().ending.side
    assert not counts(top)
