"""Someone at the demo's page, who compares each redraw with what the bot sent and with the saved order."""

import asyncio
import time

from bot.screens.custom_id import Action, decode, read_draft
from bot.text.i18n import text
from engine.choices import MAIN_ORDERS, choices
from engine.state import BALLOTS, Phase
from tests.support.standin import PATIENCE

PHONE, LAPTOP = {"width": 390, "height": 800}, {"width": 1100, "height": 800}
# Waits for the last reply, and for the pictures, which move what is below them.
# Then lists every control: its message, its id, and what it shows as chosen.
CONTROLS = """async () => {
  const isBusy = () => document.body.ariaBusy === "true" ||
    [...document.images].some((each) => !each.complete);
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, 5));
  return [...document.querySelectorAll("[data-control]")].map((each) => [
    each.closest("article").id.split("-")[1],
    each.dataset.control,
    [...each.querySelectorAll("span")].map((chosen) => chosen.textContent),
  ]);
}"""


def label_of(option):
    return f"{option['emoji']['name']} {option['label']}" if option.get("emoji") else option["label"]


def values_of(menu):
    return [option["value"] for option in menu.get("options", ())]


class Player:
    def __init__(self, village, person, page):
        self.village, self.person, self.page = village, person, page
        self.received, self.requested, self.faults = [], [], []
        self.orders_checked = 0
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: self.received.append(frame))
        )
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("pageerror", lambda error: self.faults.append(error))

    @classmethod
    async def open(cls, browser, screen, village, person, address):
        context = await browser.new_context(viewport=screen, has_touch=screen is PHONE)
        player = cls(village, person, await context.new_page())
        await player.page.goto(address)
        await player.look()
        return player

    def word(self, key):
        return text(self.person.language, key)

    async def add_player(self, guild, name, language):
        await self.page.bring_to_front()
        await self.page.get_by_role("button", name=self.word("page-add")).click()
        await self.page.get_by_label(self.word("page-name")).fill(name)
        await self.page.get_by_label(self.word("page-language")).select_option(language)
        async with self.page.context.expect_page() as opened:
            await self.page.get_by_role("button", name=self.word("page-open")).click()
        newcomer = Player(self.village, guild.people[-1], await opened.value)
        await newcomer.page.wait_for_url("**/?player=*")
        await newcomer.page.reload()  # So that all that the tab is sent is recorded.
        await newcomer.look()
        return newcomer

    async def look(self):
        """Checks that the page has exactly the controls that the bot last sent, each as it was sent."""
        until = time.monotonic() + PATIENCE  # What another tab has caused may still be on its way here.
        while True:
            drawn = sorted(await self.page.evaluate(CONTROLS))
            if drawn == self._sent() or time.monotonic() > until:
                break
            await asyncio.sleep(0.02)
        assert drawn == self._sent(), (drawn, self._sent())
        assert not self.faults, self.faults
        self._shown = {(int(message), control): labels for message, control, labels in drawn}

    @property
    def controls(self):
        """Each control that the bot has sent them or the channel, with its message."""
        return [
            (message, control)
            for message in self.village.sim.latest.values()
            if message.owner == self.person.id or not message.owner
            for row in message.payload["components"]
            for control in row["components"]
            if "custom_id" in control
        ]

    def _sent(self):
        return sorted(
            [
                str(message.id),
                each["custom_id"],
                [label_of(o) for o in each.get("options", ()) if o["default"]],
            ]
            for message, each in self.controls
        )

    async def table(self):
        return await self.village.env.bot.tables.get(decode(self.controls[-1][1]["custom_id"])[0].game)

    async def view(self):
        table = await self.table()
        return table.open_phase.view(table.state.roster.seat_of(self.person.id))

    def find(self, action, detail=None, on=None):
        """The controls that do this, on the newest message that has one."""
        found = [
            (message, control)
            for message, control in self.controls
            if (link := decode(control["custom_id"])[0]).action is action
            and detail in (None, link.detail)
            and on in (None, message.id)
        ]
        return [each for each in found if each[0] is found[-1][0]]

    async def reach(self, message, control):
        """Opens the pane that the control is in, and returns its element."""
        await self.page.bring_to_front()
        await self.look()  # A redraw in the middle of a click would swallow it.
        pane = "dm" if message.channel == self.person.dm else "channel"
        if await self.page.is_hidden(f"#{pane}"):
            await self.page.click(f"#to-{pane}")
        return self.page.locator(f'#message-{message.id} [data-control="{control["custom_id"]}"]')

    async def press(self, action, on=None):
        await (await self.reach(*self.find(action, on=on)[0])).click()
        await self.look()

    async def pick(self, message, menu, value):
        await (await self.reach(message, menu)).click()
        await self.page.click(f'#picker [value="{value}"]')
        await self.look()
        await self._check_order(message.id)

    async def order(self, first, *answers, on):
        """Picks an order, and then each answer in the menu that asks for it."""
        await self.pick(*self.find(Action.DRAFT, "", on)[0], first)
        for answer in answers:
            asking = [each for each in self._order_menus(on) if answer in values_of(each[1])]
            await self.pick(*asking[-1], answer)

    def _order_menus(self, on):
        return [
            (message, menu)
            for message, menu in self.find(Action.DRAFT, on=on)
            if "options" in menu and self._draft(menu, menu["options"][0]).verb in MAIN_ORDERS
        ]

    def _draft(self, menu, option):
        return read_draft(decode(menu["custom_id"])[0].detail, option["value"])

    async def _check_order(self, on):
        """Once the page's menus spell a whole order, each agrees with it, and it is the saved one."""
        menus = self._order_menus(on)
        drafts = [
            self._draft(menu, option)
            for _, menu in menus
            for option in menu["options"]
            if label_of(option) in self._shown[on, menu["custom_id"]]
        ]
        if drafts and len(drafts) == len(menus):
            view, whole = await self.view(), drafts[-1]
            assert all(each == whole._replace(answers=whole.answers[: len(each.answers)]) for each in drafts)
            assert choices(view, whole).move == view.me.order
            self.orders_checked += 1

    async def panel(self):
        """The id of their panel for the open phase: the one that they were sent, or else a new one."""
        await self.look()
        serial = (await self.table()).serial
        panels = self.find(Action.JOURNAL)
        if not panels or decode(panels[0][1]["custom_id"])[0].serial != serial:
            await self.type("/vk me")
        return self.find(Action.JOURNAL)[0][0].id

    async def type(self, line):
        await self.page.bring_to_front()
        await self.page.fill("#line", line)
        await self.page.press("#line", "Enter")
        await self.look()

    async def skip(self, seconds):
        await self.page.bring_to_front()
        await self.page.click("#skip")
        await self.page.click(f'#picker [value="{seconds}"]')
        await self.look()

    async def fits(self):
        """Whether no control or word lies beyond the side of the screen."""
        return await self.page.evaluate(
            """() => [...document.querySelectorAll("button, p, img")]
                .every((each) => each.getBoundingClientRect().right <= innerWidth)"""
        )


def phase_of(table):
    return table.open_phase.village.phase if table.open_phase else Phase.OVER


async def finish_phase(players, ballot="abstain"):
    """Everybody votes or says that they are done, and the clock is moved on until the phase has closed."""
    table = await players[0].table()
    serial, phase = table.serial, phase_of(table)
    for player in players:
        if table.serial != serial:
            break
        panel = await player.panel()
        if phase in BALLOTS and (menus := player.find(Action.BALLOT, on=panel)):
            await player.pick(*menus[0], ballot if ballot in values_of(menus[0][1]) else "abstain")
        elif player.find(Action.JUMP, on=panel):
            await player.press(Action.JUMP, panel)
            await player.press(Action.JUMP)  # It asks first.
        elif player.find(Action.DONE, on=panel):
            await player.press(Action.DONE, panel)
    for _ in range(10):
        if table.serial != serial or phase_of(table) is Phase.OVER:
            return
        await players[0].skip(30)
    raise AssertionError(f"the {phase} never closed")
