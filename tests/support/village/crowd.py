"""People who know no rules: they press at random whatever they are shown, in any language."""

from random import Random

WORDS = ("the well is dry", "井里没有水", "**bold** as `brass`")
# These lead away from the panel, or cost the test time and nothing else.
ASIDES = ("help", "journal", "language", "more_time", "sentence")


def action_of(control):
    """Labels change with the language, so controls are told apart by what they do."""
    return control["custom_id"].split(":")[3]


def control_for(message, action):
    return next((control for control in message.controls if action_of(control) == action), None)


class Crowd:
    """Fails the test if anything that was offered is refused.

    Each person makes up to `presses` presses in a phase. The `curious` also open the Journal, ❓ and 🌐.
    """

    def __init__(self, village, seed=0, *, people=None, presses=4, curious=False):
        self.village = village
        self.people = village.people if people is None else people
        self.chance = Random(seed)
        self.presses = presses
        self.shunned = ("done", "ballot", "next", "jump", *(() if curious else ASIDES))

    async def begin(self):
        card = self.village.card
        await self.people[0].click(card, control_for(card, "begin")["custom_id"])

    async def play_to_the_end(self):
        while not self.village.is_over:
            await self.play_phase()
        return self.village.card

    async def play_phase(self):
        """Everyone acts, and time runs until the next card."""
        card = self.village.card
        await self.act()
        if self.village.card.stands_for(card):
            await self.village.next_card()

    async def act(self):
        """Everyone takes a turn in the open phase. No time passes."""
        card = self.village.card
        for person in self.people:
            if self.village.card.stands_for(card):
                await self.take_turn(person)
        if not self.village.card.stands_for(card):
            return
        if onward := control_for(self.village.card, "next"):
            await self.use(self.people[0], self.village.card, onward)
        elif "<t:" not in self.village.card.text:  # The omen of a practice game waits for its Medium.
            await self.take_turn(self.people[0])

    async def take_turn(self, person):
        screen = await self.panel_of(person)
        if (truth := control_for(screen, "truth")) and self.chance.random() < 0.5:
            screen = await self.use(person, screen, truth)
        for _ in range(self.chance.randint(0, self.presses)):
            offered = [control for control in screen.controls if action_of(control) not in self.shunned]
            if not offered:
                break
            # Whoever has begun something mostly goes on with it.
            onward = control_for(screen, "confirm") or (screen.menus[-1] if screen.menus else None)
            goes_on = onward in offered and self.chance.random() < 0.6
            control = onward if goes_on else self.chance.choice(offered)
            answer = await self.use(person, screen, control)
            is_aside = action_of(control) in ("help", "sentence")
            screen = await self.panel_of(person) if is_aside else answer
        if control_for(screen, "panel"):
            screen = await self.use(person, screen, control_for(screen, "panel"))
        if last := control_for(screen, "ballot") or control_for(screen, "done"):
            await self.use(person, screen, last)

    async def panel_of(self, person):
        """The one that was pushed to them in this phase, or else the one behind My house."""
        card = self.village.card
        my_house = control_for(card, "panel")
        this_phase = ":" + ":".join(my_house["custom_id"].split(":")[1:3]) + ":journal:"
        for message in person.private[-1:]:
            if any(control["custom_id"].endswith(this_phase) for control in message.controls):
                return message
        return await self.use(person, card, my_house)

    async def use(self, person, message, control):
        # Others may have acted since a panel was pushed.
        is_fresh = message.owner is None or message in person.answers
        values = [self.chance.choice(control["options"])["value"]] if "options" in control else None
        answer = await person.click(message, control["custom_id"], values)
        if person.modal:
            answer = await person.submit(self.chance.choice(WORDS))
        if is_fresh and answer and answer.owner and not (answer.is_card or self.village.is_over):
            is_bare = not (answer.controls or answer.payload["embeds"]) and action_of(control) != "sentence"
            refused = is_bare or "⚠️" in answer.payload["content"]
            assert not refused, f"{control['custom_id']} {values} on:\n{message}\nwas refused:\n{answer}"
        return answer
