"""The monkey knows no rule and no label. It finds controls on messages, and commands in the bot's tree."""

from collections import Counter
from random import Random

import discord

from tests.end_to_end.monkey.checks import Checks
from tests.support import deals
from tests.support.village.crowd import action_of

TABLES, PEOPLE = 3, 11
TEXT_INPUT, GREEN = 4, 3
WORDS = (
    "45",
    "2m",
    "12小时",
    "",
    "小丑",
    "Asia/Shanghai",
    "09:00",
    "**@everyone**",
    "https://a.example/",
    "x" * 100,
)
PERMISSIONS = ("view_channel", "send_messages", "embed_links", "attach_files", "read_message_history")
# These break a table up, so they are used less often, or no game would get far.
RARE = ("leave", "end", "forget-me", "forget", "jump")


def kind_of(control):
    """Its action, and for a move its verb too."""
    action, detail = control["custom_id"].split(":")[3:]
    return f"{action} {detail.partition('.')[0]}".strip() if action in ("draft", "confirm") else action


def appeal(control):
    """Menus and green buttons carry a game forward."""
    return {None: 3, GREEN: 3}.get(control.get("style"), 1)


class Monkey:
    """One seeded evening. `play` fails at the first step that breaks a check, and tells the last steps."""

    def __init__(self, village, caplog, seed):
        self.village, self.sim, self.chance = village, village.sim, Random(seed)
        self.checks = Checks(village, caplog)
        self.channels = [
            village.channel,
            *(village.guild.create_text_channel(f"t{n}") for n in range(1, TABLES)),
        ]
        self.people = [
            village.person(locale=("en-US", "zh-CN")[n % 2], closed_dms=n % 5 == 4) for n in range(PEOPLE)
        ]
        self.moderator = village.person("Mod", manage_messages=True, manage_guild=True)
        self.homes = {person: self.channels[n % TABLES] for n, person in enumerate(self.people)}
        self.used, self.steps, self.forms = Counter(), [], []
        deals.load_dice(village.monkeypatch, seed)

    async def play(self, steps, tables=TABLES):
        deeds = {
            self.press_something_new: 62,
            self.press_something_old: 9,
            self.press_all_at_once: 3,
            self.use_a_command: 7,
            self.gather: 4,
            self.chat: 2,
            self.wait: 9,
            self.delete_a_post: 1.5,
            self.change_permissions: 1.5,
            self.restart: 0.7,
        }
        try:
            for _ in range(tables):
                await self.gather()
            for _ in range(steps):
                await self.chance.choices(list(deeds), list(deeds.values()))[0]()
                self.checks.after_a_step()
            for channel in self.channels:
                self.sim.env.withhold(channel.id, discord.Permissions.none())
            self.sim.env.clear_injected_errors()  # Those with closed DMs open them.
            await self.checks.every_table_can_end(self.moderator)
        except AssertionError as error:
            error.add_note("\n".join(["The last steps:", *self.steps[-25:]]))
            raise

    def note(self, kind, *details):
        self.used[kind] += 1
        self.steps.append(" ".join(map(str, (kind, *details))))

    def someone(self):
        """A person and where they are: mostly at their own table."""
        person = self.moderator if self.chance.random() < 0.03 else self.chance.choice(self.people)
        strays = person is self.moderator or self.chance.random() < 0.1
        return person, self.chance.choice(self.channels) if strays else self.homes[person]

    def one_of(self, things, kind_of, weight_of=lambda _: 1):
        """At random, but rather what has seldom been used."""
        weights = [
            weight_of(each) * (0.04 if kind_of(each) in RARE else 1) / (3 + self.used[kind_of(each)]) ** 0.7
            for each in things
        ]
        return self.chance.choices(things, weights)[0]

    def usable(self, messages):
        return [
            message
            for message in messages
            if message.id in self.sim.latest and any("custom_id" in each for each in message.controls)
        ]

    def newest(self, person, channel):
        """Their own last screens, and the last posts in the channel."""
        recent = list(self.sim.latest.values())[-150:]
        own = self.usable(each for each in recent if each.owner == person.id)
        posts = self.usable(each for each in recent if each.owner is None and each.channel == channel.id)
        return own[-1:] * 4 + own[-2:] + posts[-1:] + posts[-2:]

    def start_press(self, person, messages):
        offered = [(shown, each) for shown in messages for each in shown.controls if "custom_id" in each]
        message, control = self.one_of(offered, lambda pair: kind_of(pair[1]), lambda pair: appeal(pair[1]))
        values = None if "style" in control else self.picks(control)
        self.note(kind_of(control), person.name, control["custom_id"], values)
        return person, message, person.start_click(message, control["custom_id"], values)

    def picks(self, menu):
        options = [each["value"] for each in menu.get("options", ())] or [
            str(each.id) for each in self.channels
        ]
        most = min(menu.get("max_values", 1), len(options))
        return self.chance.sample(options, self.chance.randint(min(menu.get("min_values", 1), most), most))

    async def press(self, *presses):
        """All in one instant. A form that opens is filled in now, or is left open for later."""
        sent = [self.start_press(person, messages) for person, messages in presses if messages]
        await self.village.settle()
        for person, message, record in sent:
            if form := self.checks.answered(record):
                self.forms.append((person, message, form))
        if self.forms and self.chance.random() < 0.8:
            await self.fill_in(*self.forms.pop())

    async def fill_in(self, person, message, form):
        if message.id not in self.sim.latest:
            return
        rows = []
        for field in (row["component"] for row in form["components"] if "component" in row):
            answer = {"type": field["type"], "custom_id": field["custom_id"]}
            if field["type"] == TEXT_INPUT:
                words = self.chance.choice(
                    (self.checks.marked_words(person, form), field.get("value", ""), *WORDS[:3])
                )
                words = words if self.chance.random() < 0.8 else self.chance.choice(WORDS)
                answer["value"] = words[: field.get("max_length", 4000)]
            else:
                answer["values"] = self.picks(field)
            rows.append({"type": 18, "component": answer})
        self.note("form", person.name, form["custom_id"], rows)
        record = self.sim.send_click(
            person.member, message, {"custom_id": form["custom_id"], "components": rows}
        )
        await self.village.settle()
        self.checks.answered(record)

    async def press_something_new(self):
        """A few presses in a row, as it takes to finish a move."""
        person, channel = self.someone()
        for _ in range(self.chance.randint(1, 4)):
            await self.press((person, self.newest(person, channel)))

    async def press_something_old(self):
        person, _ = self.someone()
        if shown := self.usable(self.chance.choices(person.ever_shown, k=20)):
            await self.press((person, shown[:1]))

    async def press_all_at_once(self):
        people = [self.someone() for _ in range(4)]
        await self.press(*((person, self.newest(person, channel)) for person, channel in people + people[:1]))

    async def use_a_command(self):
        person, channel = self.someone()
        commands = self.sim.env.bot.tree.get_command("vk").commands
        command = self.one_of(commands, lambda each: each.name)
        options = {each.name: self.option(each) for each in command.parameters if self.chance.random() < 0.4}
        await self.command(person, None if self.chance.random() < 0.2 else channel, command.name, **options)

    def option(self, parameter):
        if parameter.choices:
            return self.chance.choice(parameter.choices).value
        if parameter.type is discord.AppCommandOptionType.user:
            return self.chance.choice(self.people).member
        return self.chance.choice(WORDS[:3] + WORDS[4:])

    async def command(self, person, channel, name, **options):
        """In the channel, or with None in the bot's DM."""
        self.note(name, person.name, channel and channel.name, options)
        if channel:
            self.checks.answered(await person.member.slash(channel, f"vk {name}", **options))
        else:
            options = {key: getattr(value, "user", value) for key, value in options.items()}
            self.checks.answered(await person.member.user.slash(f"vk {name}", **options))

    async def gather(self):
        """Friends try to get a game going in a channel that has none, which chance alone would seldom do."""
        for channel in self.chance.sample(self.channels, TABLES):
            table = await self.sim.env.bot.tables.in_channel(channel.id)
            if table and table.serial:
                continue
            friends = [person for person in self.people if self.homes[person] is channel]
            for person in friends[: self.chance.choice((1, 2, 4, 4, 4))]:
                await self.command(person, channel, "join" if table else "start")
                table = await self.sim.env.bot.tables.in_channel(channel.id)
            if table:
                host = next(each for each in self.village.people if each.id == table.state.roster.host)
                await self.fiddle_and_begin(host, channel)
            return

    async def fiddle_and_begin(self, host, channel):
        for action, presses in (("settings", self.chance.randint(0, 4)), ("begin", 0)):
            posts = [
                each for each in self.sim.latest.values() if each.channel == channel.id and not each.owner
            ]
            for post, control in [(p, c) for p in self.usable(posts)[-1:] for c in p.controls]:
                if action_of(control) == action:
                    self.note(action, host.name, control["custom_id"])
                    record = host.start_click(post, control["custom_id"])
                    await self.village.settle()
                    self.checks.answered(record)
                    for _ in range(presses):
                        await self.press((host, self.usable(host.private)[-1:]))

    async def chat(self):
        person, channel = self.someone()
        self.note("chat", person.name, channel.name)
        for _ in range(self.chance.choice((1, 1, 11))):
            said = await person.say(self.chance.choice(WORDS[:3]), channel)
        [menu] = self.sim.env.bot.tree.get_commands(type=discord.AppCommandType.message)
        self.checks.answered(await person.member.context_menu(channel, menu.name, said))

    async def wait(self):
        seconds = self.chance.choices((2, 25, 70, 900, 13 * 3600), (20, 50, 30, 1, 0.5))[0]
        self.note("wait", seconds)
        await self.village.wait(seconds)

    async def delete_a_post(self):
        if posts := [each for each in self.sim.latest.values() if each.owner is None][-5:]:
            post = self.chance.choice(posts)
            self.note("delete", post.id, repr(post.text[:40]))
            self.sim.delete_message(post)
            await self.village.settle()

    async def change_permissions(self):
        """One channel loses one, and the others get theirs back."""
        unlucky, lost = self.chance.choice([*self.channels, None, None]), self.chance.choice(PERMISSIONS)
        self.note("permissions", unlucky and unlucky.name, lost)
        for channel in self.channels:
            self.sim.env.withhold(channel.id, discord.Permissions(**{lost: channel is unlucky}))
        await self.village.settle()

    async def restart(self):
        downtime = self.chance.choice((0, 30, 3600))
        self.note("restart", downtime)
        await self.village.restart(downtime)
