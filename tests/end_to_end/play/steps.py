"""Steps that many stories share."""

PLAIN = ("villager",) * 3


async def finish_night(village):
    """Everyone presses Done, and the dawn comes."""
    night = village.card.id
    for person in village.people:
        if "Done" in (await person.house()).buttons:
            await person.press("Done")
    await village.wait(6)
    return await village.next_card() if village.card.id == night else village.card


async def next_night(village):
    """Nobody votes. The host looks in, so that the table is not given up."""
    while not village.card.text.startswith("🌙"):
        await village[1].house()
        await village.next_card()
    return village.card


async def do(person, button, *labels):
    """Opens a page of the panel, fills it in, and confirms it if it asks for that."""
    await person.house()
    page = await person.press(button)
    page = await person.choose(*labels) if labels else page
    return await person.press("Confirm") if "Confirm" in page.buttons else page


async def read(person):
    return (await person.house()).text


def ticked(screen):
    return [option["label"] for menu in screen.menus for option in menu["options"] if option.get("default")]


def setting(seat, **fields):
    """A `tweak` that starts one player off with credits, coins or a wound."""

    def tweak(game):
        for name, value in fields.items():
            setattr(game[seat], name, value)

    return tweak
