import asyncio
from functools import partial

from bot.tables.irreversible import Stake, if_confirmed
from bot.tables.rules import seating


def leaving(top, user, confirmed=None):
    return top.table.commit(if_confirmed, partial(seating.leave, user=user), confirmed)


async def test_of_the_last_two_who_leave_at_once_the_second_is_asked_before_the_game_is_played_out(top):
    await top.begin("killer", "villager", "villager", "villager", humans=2)
    save = top.store.save

    async def slowly(before, after):
        await asyncio.sleep(0)
        await save(before, after)

    top.store.save = slowly
    first, second = await asyncio.gather(leaving(top, 1), leaving(top, 2), return_exceptions=True)
    assert first is None
    assert second.stake is Stake.PLAY_OUT
    assert [person.id for person in top.state.roster.present] == [2]
    assert top.store.saved.hindsight() is None

    await leaving(top, 2, confirmed=Stake.PLAY_OUT)
    await top.table.tick()
    assert top.store.saved.hindsight()
