"""What a cog knows of one click or command: who made it, on what, and at which table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from weakref import proxy

import discord

from bot.app.client import VillageHead
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.screens.custom_id import Action, CustomId
from bot.screens.pushes import with_way_back
from bot.screens.screen import Private, lines
from bot.screens.wording import Wording
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.person import Person
from bot.tables.rules import presence, seating
from bot.tables.rules.hosting import Caller
from bot.tables.settings import ServerSettings
from bot.tables.state import Stage
from bot.tables.table import Table
from bot.text.i18n import language_of
from bot.text.sanitize import clean_name
from engine.moves import RefusedError

# These decide something for the whole table, so for them no earlier proof of membership will do.
# A command counts by its name, as `/vk end` does.
WEIGHTY = (
    *(Action.BALLOT, Action.MORE_TIME, Action.JUMP, Action.AGREE, Action.END, Action.KICK, Action.SHOW_OUT),
    *(Action.PAUSE, Action.RESUME, Action.ADD_TIME, Action.LAST_CALL),
)

Click = discord.Interaction[VillageHead]


def person_of(user: discord.User | discord.Member, locale: object) -> Person:
    """What a table keeps of a Discord user."""
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    path = avatar.replace(size=64, format="png").url.removeprefix(discord.Asset.BASE) if avatar else None
    return Person(
        user.id, clean_name(user.display_name) or clean_name(user.name) or "?", language_of(locale), path
    )


class ClickContext:
    """Who clicked, on what and at which table, with the means to answer them."""

    def __init__(self, click: Click) -> None:
        self.click = click
        self.bot = click.client
        self.user = click.user.id
        self.reply = Reply(click, proxy(self))  # Without a cycle, a click is freed once answered.
        self.language = language_of(click.locale)
        self.clicked: CustomId | None = None  # None for a command.
        self.picked: Sequence[str] = ()
        self.typed: dict[str, str] | None = None  # A modal's fields.
        self.at: Table | None = None
        self.on_panel = False
        self.is_handled = False

    @property
    def control(self) -> CustomId:
        """The clicked control's id, for work that no command leads to."""
        assert self.clicked
        return self.clicked

    @property
    def wording(self) -> Wording:
        """Sentences in the clicker's language."""
        return Wording([self.language], self.at.state if self.at else None)

    @cached_property
    def person(self) -> Person:
        return person_of(self.click.user, self.click.locale)

    @property
    def caller(self) -> Caller:
        """The clicker, as the host's rules see them."""
        return Caller(self.person, bool(self.click.guild_id) and self.click.permissions.manage_messages)

    def number(self, text: str) -> int:
        """Reads a number that came with a control."""
        insist(
            text.isascii() and text.isdigit() and len(text) <= 19 and int(text) < 2**63,
            Denial.UNKNOWN_CONTROL,
        )
        return int(text)

    def one_pick(self) -> str:
        """What was picked in a menu that takes one."""
        insist(len(self.picked) == 1, Denial.UNKNOWN_CONTROL)
        return self.picked[0]

    async def table(self, *, any_of_mine: bool = False) -> Table:
        """The game that a control names, or for a command this channel's, or in a DM the person's own."""
        tables, click = self.bot.tables, self.click
        if self.clicked:
            table = await tables.get(self.clicked.game)
        else:
            table = await tables.in_channel(click.channel_id or 0)
            if table is None and not click.guild_id:
                mine = await self.bot.games.played_by(self.user)
                insist(len(mine) <= 1 or any_of_mine or self.at, Denial.WHICH_GAME)
                table = await tables.get(mine[0]) if mine else None
        insist(not (self.clicked and self.clicked.game in tables.set_aside), Denial.SET_ASIDE)
        if table is None:
            raise DeniedError(Denial.GAME_OVER if self.clicked else Denial.NO_GAME)
        at_home = not click.guild_id and table.state.roster.seat_of(self.user)
        insist(click.channel_id == table.state.channel or at_home, Denial.NOT_PLAYING)
        if table is not self.at:
            await self._insist_on_membership(table)
        self.at = table
        return table

    async def _insist_on_membership(self, table: Table) -> None:
        """Refuses a DM's click from someone who is no longer in the server, and lets their seat go."""
        membership, command = self.bot.membership, self.click.command
        is_weighty = (self.clicked.action if self.clicked else command and command.name) in WEIGHTY
        if self.click.guild_id:
            membership.note(table, self.user)
        elif await membership.has_left(table, self.user, ask_anew=is_weighty):
            with suppress(DeniedError):
                await table.commit(seating.leave_any_time, self.user)
            raise DeniedError(Denial.LEFT_SERVER)

    async def server_settings(self) -> ServerSettings:
        """This server's settings, less any channel that has been deleted since it was chosen."""
        settings, guild = await self.bot.servers.settings(self.click.guild_id), self.click.guild
        if guild is None or guild.unavailable or not guild.channels:  # Discord has not listed them yet.
            return settings
        return replace(settings, channels=tuple(filter(guild.get_channel, settings.channels)))

    async def arrive(self, table: Table) -> int:
        """Gives the person's seat, and counts them as present. That needs a save only once in a phase."""
        return presence.has_arrived(table.state, self.user) or await table.commit(presence.arrive, self.user)

    async def answer(self, key: str) -> None:
        """Says a short private line, in the clicked screen's place if that is the clicker's own."""
        await self.reply.show(Private(self.wording.say(key)))

    async def tell(self, key: str, /, **values: object) -> None:
        """Says a short private line, and leaves the clicked screen as it is."""
        await self.reply.show(Private(self.wording.say(key, **values)), apart=True)

    def finish(self, screen: Private) -> Private:
        """Adds to an answer why its table waits, how to see its boxes, and in a DM the way back."""
        state, wording = self.at.state if self.at else None, self.wording
        obstacle = self.bot.dispatcher.of(self.at).outages.obstacle if self.at else None
        is_first_sight = not screen.text or (self.on_panel and self.at and self.at.serial == 1)
        added = (
            permissions.explain(self.bot, state, obstacle, wording) if state and obstacle else None,
            wording.say("reach-previews") if screen.boxes and is_first_sight else None,
        )
        if any(added):
            screen = replace(screen, text=lines(screen.text, *added))
        if state and not self.click.guild_id:
            screen = with_way_back(screen, state, wording)
        return self.bot.transport.commands.apply(screen)

    def apology(self) -> str:
        """What stands in for a part of the answer that Discord refuses."""
        return self.wording.say("notice-refused")

    def reason(self, error: DeniedError | RefusedError) -> str:
        """Why it was refused, as a sentence."""
        if isinstance(error, RefusedError):
            return self.wording.say(f"denied-{error.reason}")
        return self.wording.say(f"denied-{error.denial}", **error.details)

    async def redraw_live_post(self) -> bool:
        """Answers a click on the live post by redrawing it, and keeps the click's token for later edits."""
        table, message = self.at, self.click.message
        live_post = table.state.outbox.live_post if table else None
        if not (table and message and live_post and live_post.message == message.id):
            return False
        editor, state = self.bot.dispatcher.of(table).live, table.state
        screen = editor.screen()
        if not await self.reply.redraw(screen, whole=state.stage is Stage.LOBBY):
            return False
        editor.keep_token(message.id, self.click)
        if screen:
            editor.shows(message.id, state)
        return True
