"""The secrets of the day and of the vote."""

from tests.end_to_end.secrecy.twins import blind, twins


async def daybreak(game, seats=(), **options):
    await game.deal(seats, **options)
    await game.until("Dawn")


async def claim(player, role):
    await player.house()
    await player.press("Claim a role")
    await player.choose(role)
    await player.press("Confirm")


async def offer(player, card, neighbour):
    await player.house()
    await player.press("Trade")
    await player.choose(card, neighbour)
    await player.press("Confirm")


async def owe_a_lie(game, victim):
    await game.deal({6: "villager"} | blind(1))
    await game[5].order("Implant", victim, "I stayed home")
    await game.until("Dawn")


@twins(2, 3, 5, 6, tell="🎯 exposed")
async def test_whether_a_claim_is_true(game, secret):
    await daybreak(game, {5: "villager", 6: "police"} if secret else {5: "police", 6: "villager"})
    await claim(game[6], "Police")
    await game.pry_for(phases=3)
    await game[2].order("Knife")


@twins(5, 6, tell="Say this in the channel before the vote")
async def test_a_lie_that_is_owed_and_paid(game, secret):
    await owe_a_lie(game, "6 Flo" if secret else "7 Gus")
    await game.pry_for(phases=1)
    words = await game[6].say("I stayed home last night.")
    if secret:
        await game[6].press("Copy the sentence")
        assert "You owe nothing more" in (await game[6].show_the_head(words)).text
    await game[1].show_the_head(words)
    await game.pass_phase()
    await game.pry()


@twins(4, 5, 6, tell="go to 4 Di with the lie")
async def test_who_was_silenced(game, secret):
    await game.deal({4: "medium", 6: "villager"} | blind(3))
    await game[5].order("Implant", "4 Di" if secret else "6 Flo", "I stayed home")
    await game.until("Who must leave")
    assert "5 Ed" in game.card.text
    silenced = game[4 if secret else 6]
    assert "You vote to exile" not in (await silenced.vote("1 Ana")).text
    for seat in range(1, 7):
        await game[seat].vote("Abstain")
    await game.pry_for(phases=2)


@twins(5, 6, tell="I poisoned the well")
async def test_the_words_of_a_free_lie(game, secret):
    await game.deal({6: "villager"}, rules=["Free lies"])
    await game[5].order("Implant", "6 Flo", "own words")
    await game[5].submit("I poisoned the well" if secret else "I slept well")
    await game.pry_for(phases=3)


@twins(5, 6, tell="offers you")
async def test_an_offer_that_lapses(game, secret):
    await daybreak(game)
    await (offer(game[5], "Lock", "6 Flo") if secret else game[5].house())
    await game.pry_for(phases=2)


@twins(5, 6, tell="You traded with")
async def test_whether_an_offer_was_taken(game, secret):
    await daybreak(game)
    await offer(game[5], "Lock", "6 Flo")
    if secret:
        await game[6].press("Accept")
        await game[6].choose("Dog")
    await game[6].press("Confirm" if secret else "Decline")
    await game.pry_for(phases=1)


@twins(6, tell="You offer your")
async def test_an_offer_to_a_computer_does_not_set_the_computers_talking(game, secret):
    seats = ("villager", "killer", "accomplice", "police", "villager", "villager dog", "detective", "broker")
    await game.begin(*seats, humans=6)
    await game.until("Dawn")
    await claim(game[2], "Detective")
    await game.wait(5)
    await (offer(game[6], "Dog", "7 ") if secret else game[6].house())
    await game.pass_phase()


@twins(5, 6, tell="offers you")
async def test_a_withdrawn_offer_while_the_bar_follows_the_chat(game, secret):
    await daybreak(game)
    if secret:
        await offer(game[5], "Lock", "6 Flo")
        await game[5].press("Withdraw offer")
    for _ in range(2):
        await game.wait(46)
        for _ in range(15):
            await game.onlooker.say("hm")
    assert game.deletions


@twins(6, tell="You search")
async def test_what_the_detective_looked_into(game, secret):
    await daybreak(game, {6: "detective"})
    await game[6].house()
    if secret:
        await game[6].press("Investigate")
        await game[6].choose("1 Ana", "cards")
        await game[6].press("Confirm")
    await game.pry_for(phases=1)


async def buy_a_skip(player):
    await player.house()
    await player.press("Skip the vote (5 credits)")
    await player.press("Confirm")


@twins(6, tell="You spend 5 credits")
async def test_a_bought_skip_until_the_day_ends(game, secret):
    await daybreak(game, states={6: {"credits": 5}})
    await (buy_a_skip(game[6]) if secret else game[6].house())
    await game.pry_for(phases=1)
    await game.wait(game.seconds_left - 1)


@twins(5, 6, tell="Credits: 1")
async def test_who_bought_the_skip(game, secret):
    await daybreak(game, states={5: {"credits": 5}, 6: {"credits": 6}})
    await buy_a_skip(game[6 if secret else 5])
    await game.until("Night 2")
    await game.pry_for(phases=1)


@twins(6, tell="You vote to exile 1 Ana")
async def test_a_ballot_before_the_count(game, secret):
    await daybreak(game)
    await game.next_card()
    await game[6].vote("1 Ana" if secret else "Abstain")
    await game.pry_for(phases=1)
    await game.wait(game.seconds_left - 1)


@twins(6, tell="You count the votes")
async def test_a_changed_ballot_and_the_magnifier_in_a_run_off(game, secret):
    await daybreak(game, {6: "villager magnifier"})
    await game.next_card()
    await game.pry()
    await game[2].vote("1 Ana")
    await game[1].vote("2 Bo")
    await game.until("run-off")
    await game[6].order("1 Ana")
    if secret:
        await game[6].choose("2 Bo")
        await game[6].press("Count votes")
        await game[6].choose("1 Ana")
        await game[6].press("Confirm")
    await game.pry_for(phases=1)
