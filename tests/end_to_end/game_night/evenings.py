"""Stretches of play that many stories share."""


def locked(seats):
    """A Killer, and villagers who are safe behind their locks for many nights."""
    return ("killer", *["villager lock:99"] * (seats - 1))


def said(village, words):
    """The posts in the channel that hold these words."""
    return [post for post in village.posts if words in post.text]


def thread_in(village, name="back room"):
    return village.env.open_thread(village.channel, name, village[1].id)


async def host_uses(person, label):
    answer = await person.press(label, await person.slash("vk host"))
    return await person.go_ahead() if label == "End the game" else answer


async def kick(person, name):
    await person.choose(name, on=await person.slash("vk host"))
    return await person.go_ahead()


async def agree(village, *people):
    call = next(post for post in reversed(village.posts) if "Agree" in post.buttons)
    for person in people:
        if "Cancel" in (answer := await person.press("Agree", call)).buttons:
            answer = await person.go_ahead()
    return answer


async def all_done(*people):
    for person in people:
        await person.press("Done", await person.house())


async def to_the_vote(village):
    while not village.card.offers("Abstain"):
        await village.next_card()
    return village.card


async def exile(village, name, *voters):
    await to_the_vote(village)
    for voter in voters:
        await voter.vote(name)
    return await village.next_card()


async def red_wins(village, **options):
    """Ana, the Killer, is exiled on day 1 by Bo and Cy. Seat 4 is a computer."""
    await village.begin("killer", "police lock", "villager lock", "villager lock", humans=3, **options)
    return await exile(village, "1 ", village[2], village[3])


async def forget(person):
    return await person.press("Forget me", await person.slash("vk forget-me"))
