"""Games share the entries that they have in common."""

from tests.support.tabletop import Tabletop

FOUR = ("killer knife", "villager", "villager", "villager")


async def test_two_games_hold_one_copy_of_what_they_have_in_common_and_keep_their_own(monkeypatch):
    one = await Tabletop(monkeypatch).begin(*FOUR)
    other = await Tabletop(monkeypatch).begin(*reversed(FOUR))
    assert one.view(2).journal[0] is other.view(2).journal[0]
    assert one.view(1).journal[0].event is other.view(4).journal[0].event
    assert one.view(1).journal[0] != other.view(1).journal[0]
