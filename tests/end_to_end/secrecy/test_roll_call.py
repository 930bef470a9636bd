"""Sealed answers, sightings, and what ghosts are shown."""

from tests.end_to_end.play.steps import do
from tests.end_to_end.secrecy.twins import GHOST, blind, twins


@twins(6, tell="Your answer: **went to 2 Bo**")
async def test_a_sealed_answer_up_to_its_reading_and_beyond_once_it_is_changed(game, secret):
    await game.deal()
    await game.until("Dawn")
    if secret:
        await do(game[6], "Something else…", "I went to 2 Bo")
    await game.pry_for(phases=1)
    await do(game[6], "I was home")
    await game.until_roll_call()
    await game.pry()


@twins(3, 6, tell="saw 6 Flo go to 4 Di")
async def test_a_sighting_that_its_witness_keeps_back(game, secret):
    await game.deal({4: "medium", 6: "villager"} | blind(5))
    await (game[6].order("Visit", "4 Di") if secret else game[6].order("Visit", "7 Gus"))
    await game[4].order("Visit", "5 Ed")
    await game[1].order("Visit", "5 Ed")
    await game.until("Dawn")
    for seat in (3, 6):
        await do(game[seat], "I was home")
    await game.until_roll_call()
    await game.pry_for(phases=1)


@twins(5, 6, GHOST, tell="5 Ed · 👮 Police")
async def test_what_a_ghost_who_has_passed_on_sees(game, secret):
    await game.deal(
        {5: "police", 6: "villager"} if secret else {5: "villager", 6: "police"}, rules=["Ghosts watch"]
    )
    await game.until("Dawn")
    await do(game[GHOST], "Pass on")
    await game[GHOST].press("Story")
    await game.pry_for(phases=1)
