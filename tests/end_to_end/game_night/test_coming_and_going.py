import pytest

from tests.end_to_end.game_night.evenings import all_done, exile, locked, said, to_the_vote


async def a_round(village, *present):
    """From one dusk to the next, with a sign of life from these."""
    for _ in range(3):
        for person in present:
            await person.house()
        await village.next_card()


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
    assert "0/4 ready" in village.card.text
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


async def test_one_click_in_a_round_keeps_the_seat_and_the_absent_share_one_notice(village):
    await village.begin(*locked(5))
    await village[1].house()
    await village.next_card()
    await village[2].house()
    await village.until("Night 2")
    [notice] = said(village, "computer now plays")
    assert notice.text.endswith("for 3 Cy, 4 Di, 5 Ed.")


async def test_the_exiled_get_no_stand_in(village):
    await village.begin(*locked(5))
    await exile(village, "5 Ed", *village.people[:4])
    assert not said(village, "computer now plays")
    assert "You are dead" in village[5].screen.text


async def test_the_revived_are_not_blamed_for_their_silence_in_the_grave(village):
    await village.begin("killer knife", "villager elixir lock:99", "villager", *locked(3)[1:])
    present = [village[seat] for seat in (1, 2, 4, 5)]
    await village[1].order("Knife", "3 Cy")
    await a_round(village, *present)
    await village[1].order("Knife", "2 Bo")
    await village[2].house()
    await village[2].press("Revive")
    await village[2].choose("3 Cy")
    await a_round(village, *present)
    assert said(village, "Back from the dead")
    assert not said(village, "computer now plays")


async def test_the_night_does_not_wait_for_someone_who_has_left(village):
    await village.begin(*locked(4))
    await all_done(*village.people[:3])
    assert "take your seat back" in (await village[4].slash("vk leave")).text
    await village.wait(5.5)
    assert "Dawn 1" in village.card.text


async def test_a_person_is_bound_to_their_first_seat_dead_or_alive(village):
    await village.begin("killer knife", "detective", *locked(6)[1:], humans=2)
    bo = village[2]
    await bo.slash("vk leave")
    assert "house 2" in (await bo.slash("vk join")).text
    await bo.choose("Stay home")
    await village[1].order("Knife", "2 Bo")
    await village.next_card()
    await bo.slash("vk leave")
    await village.restart()
    again = await bo.slash("vk join")
    assert "house 2" in again.text
    assert "You are dead" in again.text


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
    await village.person(manage_messages=True).slash("vk end")
    lobby = await village[2].slash("vk start")
    assert "👑 Bo · 🏠 Ed\n" in lobby.text
    assert lobby.pinged == [ed.id]


async def test_nobody_joins_a_practice_game_whose_player_chose_their_role(village):
    await village.begin(*locked(4), humans=1)
    assert "next game" in (await village.person().slash("vk join")).text


async def test_an_onlooker_sees_the_public_state_only(village):
    assert "no game here" in (await village.person().slash("vk me")).text
    await village.begin(*locked(4))
    seen = await village.person().slash("vk me")
    assert seen.ephemeral
    for words in ("Night 1", "4 Di", "You are watching"):
        assert words in seen.text
    assert "Lock" not in seen.text


async def test_an_absent_hosts_powers_pass_on(village):
    await village.begin(*locked(4))
    await a_round(village, village[3], village[4])
    assert said(village, "3 Cy is now the host")
    assert "Pause" in (await village[3].slash("vk host")).buttons
    assert "Pause" not in (await village[1].slash("vk host")).buttons


async def test_a_host_who_leaves_hands_over_at_once(village):
    await village.begin(*locked(4))
    await village[1].slash("vk leave")
    assert said(village, "2 Bo is now the host")


async def test_a_dead_host_keeps_the_powers_only_while_they_watch(village):
    await village.begin("villager", "killer knife", *locked(4)[1:])
    await village[2].order("Knife", "1 Ana")
    await a_round(village, *village.people)
    assert not said(village, "now the host")
    await a_round(village, *village.people[1:])
    assert said(village, "2 Bo is now the host")


async def test_a_game_that_nobody_touches_closes_itself_and_does_not_count(village):
    await village.begin(*locked(9))
    while not village.is_over:
        await village.next_card()
    assert "abandoned" in village.card.text
    assert "No finished games" in (await village[1].slash("vk stats")).text


async def test_an_abandoned_practice_game_frees_its_channel(village):
    await village.begin(*locked(4), humans=1)
    await village.wait(3599)
    assert not village.is_over
    await village.wait(2)
    assert "abandoned" in village.card.text
