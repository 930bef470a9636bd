"""What a suspicious person tries. None of it changes the game."""

from bot.screens.custom_id import Action, decode

PAGES = (Action.DRAFT, Action.JOURNAL, Action.HELP)
# Controls of other people's panels, aimed at the houses that hold the twins' secrets.
FORGERIES = (
    "confirm:vision.2",
    "draft:command.3",
    "confirm:accept.2",
    "confirm:recite",
    "confirm:count.2",
    "sentence:",
    "whisper:",
    "beyond:1",
    "story:1",
)


def link_of(control):
    return decode(control["custom_id"])[0]


def buttons(message, *actions):
    return [button["custom_id"] for button in message.buttons.values() if link_of(button).action in actions]


async def leaf_through(person):
    """My house, every page and half-made order that it leads to, and the other language."""
    panel = await person.house()
    for page in buttons(panel, *PAGES):
        await person.click(panel, page)
    for menu in panel.menus[:1]:
        for option in menu["options"]:
            if option["label"].endswith("…"):
                await person.click(panel, menu["custom_id"], [option["value"]])
    for there in buttons(panel, Action.LANGUAGE):
        await person.click(panel, *buttons(await person.click(panel, there), Action.LANGUAGE))


async def forge(person):
    """Controls that they were never given, and a ballot in the phase before and in the one to come."""
    card = person.village.card
    here = link_of(card.controls[0])
    for forgery in FORGERIES:
        await person.click(card, f"vp:{here.game}:{here.serial}:{forgery}")
    for serial in (here.serial - 1, here.serial + 2):
        await person.click(card, f"vk:{here.game}:{serial}:ballot:", ["vote.2"])


async def ask(person, *commands):
    for command in commands:
        await person.slash(f"vk {command}")


async def pry(host, ghost, onlooker, moderator):
    await leaf_through(host)
    await forge(host)
    await ask(host, "host")
    await leaf_through(ghost)
    await ask(onlooker, "me", "join", "recap", "rules")
    await onlooker.slash("vk stats", player=host.village[2].member)
    await ask(moderator, "host")
    await moderator.house()
