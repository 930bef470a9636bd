"""What a person can do in their tab. Each action is a model of the request, and carries itself out."""

from typing import Annotated, Any, Literal

import discord
import simcord
from discord import AppCommandOptionType as Kind
from pydantic import BaseModel, Field, TypeAdapter

from bot.demo import commands, views
from bot.demo.guild import Guild
from bot.demo.people import NotSentError, User
from bot.demo.simulator import Json, Message
from bot.text.i18n import text

SLASHES = ("/", "／")
LONGEST_MESSAGE = 2000
LONGEST_SKIP = 24 * 3600


class Typed(BaseModel):
    """A line in the box under the channel, or under the DM."""

    text: str = Field(max_length=LONGEST_MESSAGE)
    dm: bool = False

    def offered(self, guild: Guild, person: User) -> list[commands.SlashCommand]:
        """The commands that this person can run where they are typing."""
        implied: dict[Kind, commands.Choices] = {
            Kind.user: [(each.member.name, each.member) for each in guild.people],
            Kind.channel: [(guild.names[guild.channel.id], guild.channel)],
            Kind.boolean: [
                (text(person.language, "demo-yes"), True),
                (text(person.language, "demo-no"), False),
            ],
        }
        channel = person.dm if self.dm else guild.channel.id
        specs = guild.simulator.commands(channel, person.id, discord.AppCommandType.chat_input)
        return list(commands.flatten(specs, person.locale, implied))


class Send(Typed):
    """Chats, or runs a command. A line that starts with a slash is never posted as chat."""

    do: Literal["send"] = "send"

    async def run(self, guild: Guild, person: User) -> Json:
        member, typed = person.member, self.text.strip()
        if not typed.startswith(SLASHES):
            if typed:
                await (member.send_dm(typed) if self.dm else member.send(guild.channel, typed))
            return {}
        line = commands.parse(typed, self.offered(guild, person))
        if not line:
            raise NotSentError("demo-no-command", typed=typed)
        name, values = line.command.name, line.values()
        for option in line.command.options:
            if option.autocompletes and values.get(option.name) in person.suggested:
                values[option.name] = person.suggested[values[option.name]]
        try:
            result = await (
                member.user.slash(name, **values) if self.dm else member.slash(guild.channel, name, **values)
            )
        except simcord.OptionError:
            raise NotSentError("demo-bad-option", typed=typed) from None
        return answer(guild, person, result, f"/{line.command.label}")


class Suggest(Typed):
    """Lists ways to go on with a command. One that is `whole` can be sent as it is."""

    do: Literal["suggest"]

    async def run(self, guild: Guild, person: User) -> Json:
        offered = self.offered(guild, person)
        line = commands.parse(self.text, offered)
        if not line or not line.command.options:
            found = [
                {
                    "label": f"/{each.label}",
                    "hint": each.hint,
                    "text": f"/{each.label} ",
                    "whole": not each.options,
                }
                for each in commands.search(self.text, offered)
            ]
            return {"suggestions": found}
        options, typed = line.being_typed()
        found = [
            {
                "label": label or f"{option.label}:",
                "hint": option.hint,
                "text": line.with_value(option, label),
                "whole": bool(label) and len(line.command.options) == 1,
            }
            for option in options
            for label in await self._labels(guild, person, line.command, option, typed)
        ]
        return {"suggestions": found}

    async def _labels(
        self,
        guild: Guild,
        person: User,
        command: commands.SlashCommand,
        option: commands.CommandOption,
        typed: str,
    ) -> list[str]:
        """The values to offer for an option. One that takes any text is offered once, with none."""
        if option.autocompletes:
            member, question = person.member, (command.name, option.name, typed)
            choices = await (
                member.user.autocomplete(*question)
                if self.dm
                else member.autocomplete(guild.channel, *question)
            )
            labelled = {commands.localized(each, "name", person.locale): each["value"] for each in choices}
            person.suggested |= labelled
            return list(labelled)
        if option.choices:
            return [label for label, _ in option.choices if typed.lstrip("@#").casefold() in label.casefold()]
        return [] if typed else [""]


class UseControl(BaseModel):
    """Presses a button or, with values, picks from a menu."""

    do: Literal["use"]
    message: int
    control: str
    values: list[str] | None = None

    async def run(self, guild: Guild, person: User) -> Json:
        message = guild.message(person, self.message)
        actor, handle = actor_for(person, message), guild.simulator.handle_of(message)
        if self.values is None:
            return answer(guild, person, await actor.click(handle, custom_id=self.control))
        values = picked(guild, self.control, self.values, message.components)
        return answer(guild, person, await actor.select(handle, values, custom_id=self.control))


class Submit(BaseModel):
    """Sends the open form."""

    do: Literal["submit"]
    values: dict[str, str | list[str]]

    async def run(self, guild: Guild, person: User) -> Json:
        form = person.form
        if not (form and form.modal):
            raise NotSentError("demo-gone")
        values = {
            field: value if isinstance(value, str) else picked(guild, field, value, form.modal["components"])
            for field, value in self.values.items()
        }
        actor = (
            person.member.user if guild.simulator.record_of(form).channel_id == person.dm else person.member
        )
        return answer(guild, person, await actor.submit_modal(form, values))


class RunApp(BaseModel):
    """Runs a command of the Apps menu on a message in the channel."""

    do: Literal["app"]
    message: int
    name: str

    async def run(self, guild: Guild, person: User) -> Json:
        handle = guild.simulator.handle_of(guild.message(person, self.message))
        result = await person.member.context_menu(guild.channel, self.name, handle)
        return answer(guild, person, result, views.apps(guild, person)[self.name])


class Dismiss(BaseModel):
    """Closes an ephemeral message. The bot is not told, as on Discord."""

    do: Literal["dismiss"]
    message: int

    async def run(self, guild: Guild, person: User) -> Json:
        if guild.message(person, self.message).is_ephemeral:
            person.dismissed.add(self.message)
        return {}


class Skip(BaseModel):
    """Lets time pass at once, for everybody."""

    do: Literal["skip"]
    seconds: int = Field(gt=0, le=LONGEST_SKIP)

    async def run(self, guild: Guild, person: User) -> Json:
        await guild.simulator.advance_time(self.seconds)
        return {}


TabAction = Send | Suggest | UseControl | Submit | RunApp | Dismiss | Skip
ACTIONS: TypeAdapter[TabAction] = TypeAdapter(Annotated[TabAction, Field(discriminator="do")])


async def carry_out(action: TabAction, guild: Guild, person: User) -> Json:
    """The reply for the tab: a form to open, suggestions, an error to show, or nothing."""
    async with guild.turn():
        try:
            return await action.run(guild, person)
        except NotSentError as refusal:
            return {"error": text(person.language, refusal.key, **refusal.values)}
        except (simcord.SetupError, simcord.BackendError):  # The message was redrawn on the click's way.
            return {"error": text(person.language, "demo-gone")}


def actor_for(person: User, message: Message) -> simcord.MemberActor | simcord.UserHandle:
    """The person as simcord knows them where this message is: a user in the DM, or else a member."""
    return person.member.user if message.channel_id == person.dm else person.member


def picked(guild: Guild, menu: str, values: list[str], rows: list[Json]) -> list[Any]:
    """A menu's values as simcord takes them: its own strings, or the users and channels that they name."""
    if any(each.get("custom_id") == menu and "options" in each for row in rows for each in views.inside(row)):
        return values
    known = {str(guild.channel.id): guild.channel} | {str(each.id): each.member for each in guild.people}
    return [known.get(value, value) for value in values]


def answer(guild: Guild, person: User, result: simcord.InteractionResult, command: str = "") -> Json:
    """What the tab needs beyond the messages themselves."""
    if not result.acknowledged:
        raise NotSentError("demo-unanswered")
    if command and result.response:
        guild.commands_used[result.response.id] = command
    if not result.modal:
        return {}
    person.form = result
    return {"form": views.form(guild, result.modal)}
