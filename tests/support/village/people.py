"""Someone at the table. They act only through what a message shows them."""

import re

UNDER_MORE = (
    "Speak",
    "Claim a role",
    "Trade",
    "Withdraw offer",
    "Peek (1 credit)",
    "Skip the vote (5 credits)",
)


class Person:
    def __init__(self, village, member):
        self.village = village
        self.sim = village.sim
        self.member = member
        self.id, self.name = member.id, member.name
        self.dm = self.sim.dm_of(member.user)
        self.modal = None
        self.answers = []

    @property
    def private(self):
        """Their DMs and ephemeral messages as they now stand, oldest first."""
        return [message for message in self.sim.latest.values() if message.owner == self.id]

    @property
    def screen(self):
        """The private message that was last sent to them, or redrawn."""
        return next(message for message in reversed(self.sim.versions) if message.owner == self.id)

    @property
    def ever_shown(self):
        return [message for message in self.sim.versions if message.owner in (None, self.id)]

    def _heard(self, record):
        """The private answer if there is one, else the public one."""
        self.modal, self.answers = self.sim.answer_to(record)
        return next((each for each in self.answers if each.owner), self.answers[0] if self.answers else None)

    async def slash(self, name, channel=None, **options):
        return self._heard(await self.member.slash(channel or self.village.channel, name, **options))

    async def slash_in_dm(self, name, **options):
        return self._heard(await self.member.user.slash(name, **options))

    async def say(self, text, channel=None):
        return await self.member.send(channel or self.village.channel, text)

    async def show_the_head(self, message):
        return self._heard(
            await self.member.context_menu(self.village.channel, "Show the village head", message)
        )

    def start_click(self, message, custom_id, values=None):
        """For clicks that are to arrive in the same instant. `village.settle()` then lets them run."""
        assert message.owner in (None, self.id), "that message is somebody else's"
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        return self.sim.send_click(
            self.member, message, data | ({} if values is None else {"values": values})
        )

    async def click(self, message, custom_id, values=None):
        """Unchecked, for forged values."""
        self._clicked = message
        record = self.start_click(message, custom_id, values)
        await self.village.settle()
        return self._heard(record)

    async def press(self, label, on=None):
        """On the given message, else on their own screen, or under its More…, else on the channel's card."""
        if not on and self.private and label not in self.screen.buttons:
            pointers = "".join(re.findall(r"\*\*(?:More…|更多……)\*\*.*", self.screen.text))
            for more in {"More…", "更多……"} & {*self.screen.buttons}:
                if label in UNDER_MORE or label in pointers:
                    await self.press(more)
        on = on or (self.screen if self.private and label in self.screen.buttons else self.village.card)
        assert label in on.buttons, f"no {label!r} on:\n{on}"
        return await self.click(on, on.buttons[label]["custom_id"])

    async def choose(self, *labels, on=None):
        """One label after another, each in the lowest menu that has it on the screen as it then is."""
        for label in labels:
            on = await self.tick([label], on)
        return on

    async def tick(self, labels, on=None, menu=None):
        """Several options of one menu at once. A label matches whole, or else in part."""
        on = on or self.screen
        for each in reversed(on.menus):
            values = []
            for label in labels:
                free = [option for option in each["options"] if option["value"] not in values]
                found = [o for o in free if o["label"] == label] or [o for o in free if label in o["label"]]
                values += [option["value"] for option in found[:1]]
            if len(values) == len(labels) and (menu is None or menu in each["placeholder"]):
                return await self.click(on, each["custom_id"], values)
        raise AssertionError(f"no {labels} on:\n{on}")

    async def submit(self, *texts):
        """Fills in the open modal."""
        fields = [row["component"]["custom_id"] for row in self.modal["components"]]
        typed = dict(zip(fields, texts, strict=True))
        return await self.send_modal(self._clicked, self.modal["custom_id"], typed)

    async def send_modal(self, message, custom_id, typed):
        """Unchecked, for forged values."""
        rows = [
            {"type": 18, "component": {"type": 4, "custom_id": field, "value": text}}
            for field, text in typed.items()
        ]
        record = self.sim.send_click(self.member, message, {"custom_id": custom_id, "components": rows})
        await self.village.settle()
        return self._heard(record)

    async def go_ahead(self):
        """Says yes to the question on their screen."""
        yes, no = self.screen.controls
        assert no["custom_id"].endswith(":cancel:"), f"nothing is asked on:\n{self.screen}"
        return await self.click(self.screen, yes["custom_id"])

    async def end_game(self):
        await self.slash("vk end")
        return await self.go_ahead()

    async def house(self):
        """Presses My house, in whichever language the card has it."""
        card = self.village.card
        return await self.press(
            next(label for label in card.buttons if "My house" in label or "我的家" in label), card
        )

    async def order(self, *labels):
        await self.house()
        return await self.choose(*labels)

    async def vote(self, label):
        return await self.choose(label, on=self.village.card)
