"""The secrets of the deal and of the night."""

from engine.events import Task
from tests.end_to_end.secrecy.twins import GHOST, blind, twins


@twins(2, 3, 6, tell="6 Flo (Killer)")
async def test_who_the_killer_is(game, secret):
    await game.deal({2: "villager", 6: "killer"} if secret else {6: "villager"})
    await game.pry_for(phases=5)


@twins(2, 5, 6, tell="5 Ed (Clown)")
async def test_an_accomplice_does_not_learn_the_other_teammates(game, secret):
    await game.deal({5: "clown", 6: "villager"} if secret else {5: "villager", 6: "clown"})
    await game.pry_for(phases=1)


@twins(6, tell="Mirror ●")
async def test_cards(game, secret):
    await game.deal({6: "villager mirror magnifier axe cross"} if secret else {})
    await game.pry_for(phases=4)


@twins(6, tell="You visit 7 Gus")
async def test_orders(game, secret):
    await game.deal(blind(1))
    await (game[6].order("Visit", "7 Gus") if secret else game[6].order("Stay home with"))
    await game.pry_for(phases=3)


@twins(1, 4, 6, tell="You saw **4 Di** come to 7 Gus")
async def test_a_sighting_reaches_the_two_neighbours_alone(game, secret):
    await game.deal()
    await (game[4].order("Visit", "7 Gus") if secret else game[4].order("Stay home with"))
    await game.until("Dawn")
    await game.pry_for(phases=2)


@twins(2, 3)
async def test_the_dead_do_not_learn_who_killed_them(game, secret):
    weapons = {2: "killer axe", 3: "villager axe"} if secret else {2: "villager axe", 3: "killer axe"}
    await game.deal(weapons | {1: "villager"}, weather=["fog"])
    await game[2 if secret else 3].order("Axe", "7 Gus")
    await game.until("Dawn")
    await game.pry_for(phases=1)


@twins(3, tell="to boost the Killer's blow")
async def test_extras_are_secret_from_teammates_too(game, secret):
    await game.deal({3: "accomplice lock dog"})
    await game[3].house()
    if secret:
        await game[3].press("Boost")
        await game[3].choose("Lock")
    await game.pry_for(phases=3)


@twins(6, tell="A warrant for 1 Ana")
async def test_a_warrant_until_dawn(game, secret):
    await game.deal({6: "police shield"})
    await game[6].house()
    if secret:
        await game[6].press("Warrant")
        await game[6].choose("1 Ana")
    await game.pry_for(phases=2)


@twins(2, tell="You command 3 Cy")
async def test_a_command_is_secret_from_its_victim_until_dawn(game, secret):
    await game.deal()
    await game[2].house()
    if secret:
        await game[2].press("Command")
        await game[2].choose("3 Cy", "7 Gus")
    await game.pry_for(phases=2)


@twins(3, tell="make 1 Ana attack")
async def test_a_puppet_feels_no_strings_until_dawn(game, secret):
    await game.deal({3: "clown"})
    await game[3].order("puppet", "1 Ana" if secret else "6 Flo", "7 Gus")
    await game.pry_for(phases=2)


@twins(5, 6, tell="You hire 6 Flo")
async def test_a_hired_guard(game, secret):
    await game.deal({5: "merchant"} | blind(4))
    await game[5].house()
    if secret:
        await game[5].press("Hire a guard")
        await game[5].choose("6 Flo")
    await game.until("Dawn")
    await game.pry_for(phases=1)


@twins(6, tell="Nights left in the mirror")
async def test_the_trapped_are_counted_and_waited_for(game, secret):
    await game.deal(states={6: {"trapped": 2 * secret}})
    for seat in range(1, 6):
        await game[seat].house()
        await game[seat].press("Done")
    await game.wait(3)
    await game[6].house()
    await game[6].press("Done")
    await game.pry_for(phases=3)


@twins(2, 6, tell="You are wounded")
async def test_a_wound(game, secret):
    await game.deal({2: "killer crossbow", 6: "villager"} | blind(1, 5))
    await game[2].order("Crossbow", "6 Flo" if secret else "7 Gus")
    await game.until("Dawn")
    await game.pry_for(phases=2)


@twins(4, tell="A vision of 4 Di")
async def test_a_vision_and_the_change_of_mind_that_follows(game, secret):
    await game.deal(blind(1, 6))
    await game[4].house()
    if secret:
        await game[4].press("Vision")
        await game[4].choose("4 Di")
    await game.pry_for(phases=2)
    if secret:
        await game[4].order("Visit", "7 Gus")
    await game.next_card()


@twins(4, GHOST, tell="A vision of 1 Ana")
async def test_the_night_is_as_long_when_the_medium_is_dead(game, secret):
    await game.deal({4: "villager", GHOST: "medium"} if secret else {4: "medium lock"})
    await game[4].house()
    if not secret:
        await game[4].press("Vision")
        await game[4].choose("1 Ana")
    await game.pry_for(phases=3)


@twins(6, tell="Task, for a credit")
async def test_tasks_and_credits(game, secret):
    errand = {6: {"credits": 2, "task": Task.DEFEND}}
    await game.deal({6: "villager shield task_list"} if secret else {}, states=errand if secret else {})
    await game.pry_for(phases=3)


@twins(6, tell="Mirror ●")
async def test_the_deck(game, secret):
    await game.deal(deck=["lock", "axe", "axe", "dog", "dog", *["mirror", "elixir"] * secret])
    await game.until("Dawn")
    await game.pry_for(phases=1)


@twins(2, 3, tell="the mill at midnight")
async def test_whispers(game, secret):
    await game.deal(rules=["Open Black team"])
    await game[2].house()
    if secret:
        await game[2].press("Whisper")
        await game[2].submit("the mill at midnight")
    await game.pry_for(phases=2)


@twins(2, 3, tell="visits 6")
async def test_an_open_teams_orders(game, secret):
    await game.deal(rules=["Open Black team"])
    await game[2].house()
    await game[3].order("Visit", "6 Flo" if secret else "5 Ed")
    await game.wait(3)
    await game.pry()


@twins(GHOST, tell="You guess that 2 Bo")
async def test_a_ghosts_guess(game, secret):
    await game.deal()
    await game[GHOST].order("2 Bo" if secret else "1 Ana")
    await game.pry_for(phases=2)
