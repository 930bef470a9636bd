"""What people do at the table without being named, and what nobody knows."""

from tests.end_to_end.secrecy.twins import compare, play, twins


async def test_the_weather_until_dawn():
    async def story(game, weather):
        await game.deal(weather=[weather])
        await game[6].order("Visit", "4 Di")
        await game.pry_for(phases=2)
        game.before_dawn = game.transcripts()
        assert weather in (await game.next_card()).text.lower()

    rain, fog = [await play(story, weather) for weather in ("rain", "fog")]
    compare(rain.before_dawn, fog.before_dawn, knowers=())


@twins(5, 6)
async def test_who_asked_for_more_time(game, secret):
    await game.deal()
    before = game.seconds_left
    await game[6 if secret else 5].press("+30 s", game.card)
    assert game.seconds_left == before + 30
    await game.pry_for(phases=1)


@twins(5, 6)
async def test_who_is_done(game, secret):
    await game.deal()
    for seat in (5, 6):
        await game[seat].house()
    await game[6 if secret else 5].press("Done")
    await game.pry_for(phases=2)


@twins(5, 6)
async def test_who_is_ready_to_vote(game, secret):
    await game.deal()
    await game.until("Dawn")
    await game[6 if secret else 5].press("Ready to vote", game.card)
    assert "1 ready to vote (4 needed)" in game.card.text
    await game.pry_for(phases=1)


@twins(2, 6, tell="cannot DM you")
async def test_the_channel_never_says_whose_dms_are_closed(game, secret):
    await game.deal(closed_dms={6} if secret else ())
    if secret:
        game.sim.close_dms(game[2].member.user)
    await game.until("Dawn")
    await game.pry_for(phases=1)


@twins(5, 6)
async def test_the_role_of_a_seat_that_the_computer_keeps(game, secret):
    await game.deal({5: "villager", 6: "police"} if secret else {5: "police", 6: "villager"})
    await game[6].slash("vk leave")
    game.absent = {6}
    await game.pry_for(phases=2)
