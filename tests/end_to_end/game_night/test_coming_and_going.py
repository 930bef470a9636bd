import pytest

from tests.end_to_end.game_night.evenings import all_done, locked, said, to_the_vote


async def test_the_killer_goes_to_dinner(village):
    await village.begin("killer axe", *locked(5)[1:])
    others = village.people[1:]
    await all_done(*others)
    await village.next_card()
    assert "Dawn 1" in village.card.text
    assert not said(village, "computer now plays")
    await to_the_vote(village)
    for person in others:
        await person.vote("Abstain")
    await village.next_card()
    assert said(village, "The computer now plays for 1 Ana.")
    assert "You were away" in village[1].screen.text
    assert "0/4 people ready" in village.card.text
    await village.restart()
    assert "Killer" in (await village[1].house()).text
    assert said(village, "1 Ana is back")


@pytest.mark.parametrize("label", ["My house", "❓", "Host", "+30 s"])
async def test_any_click_takes_the_seat_back(village, label):
    await village.begin(*locked(4))
    await village[2].slash("vk leave")
    await village[2].press(label, village.card)
    assert said(village, "2 Bo is back")


async def test_a_refused_click_is_a_sign_of_life_too(village):
    await village.begin(*locked(4))
    await to_the_vote(village)
    assert "cannot vote for yourself" in (await village[2].vote("2 Bo")).text
    await village.next_card()
    assert said(village, "now plays for 1 Ana, 3 Cy, 4 Di.")


async def test_a_latecomer_gets_a_living_seat_that_nobody_has_held_or_the_next_game(village):
    def kill_four(game):
        game[4].alive = False

    await village.begin(*locked(4), "detective", humans=3, tweak=kill_four)
    await village[3].slash("vk leave")
    di, ed, flo = village.person(), village.person(), village.person()
    seat = await di.slash("vk join")
    assert "house 5" in seat.text
    assert "Detective" in seat.text
    assert said(village, "5 Di has moved in")
    for person in (ed, ed, flo):
        assert "next game" in (await person.slash("vk join")).text
    await flo.slash("vk leave")
    await village.restart()
    await village.person(manage_messages=True).end_game()
    lobby = await village[2].slash("vk start")
    assert "👑 Bo · 🏠 Ed\n" in lobby.text
    assert lobby.pinged == [ed.id]


async def test_an_onlooker_sees_the_public_state_only(village):
    assert "no game here" in (await village.person().slash("vk me")).text
    await village.begin(*locked(4))
    seen = await village.person().slash("vk me")
    assert seen.ephemeral
    for words in ("Night 1", "4 Di", "You are watching"):
        assert words in seen.text
    assert "Lock" not in seen.text


async def test_a_promised_place_outlasts_a_lobby_that_never_begins(village):
    await village.begin(*locked(4))
    await village.person().slash("vk join")
    await village.person(manage_messages=True).end_game()
    for host in (village[2], village[3]):
        assert "Ed" in (await host.slash("vk start")).text
        await host.end_game()


async def test_every_look_at_a_practice_game_keeps_it_open(village):
    await village.begin(*locked(4), humans=1)
    for _ in range(3):
        await village[1].house()
        await village.wait(3500)
    assert not village.is_over
