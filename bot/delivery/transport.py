"""What every table's delivery shares."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

import discord

from bot.delivery.budget import Budget
from bot.delivery.command_mentions import CommandMentions
from bot.delivery.pictures import Pictures
from bot.delivery.round_trips import Signs
from bot.runtime.tasks import Background
from bot.store.profiles import Profiles
from bot.tables.change import Change
from bot.tables.denial import TableClosedError
from bot.tables.table import Table

TOKEN_LIFE = 14 * 60  # Of a click: a minute short of Discord's.

P = ParamSpec("P")
T = TypeVar("T")


class Transport(NamedTuple):
    """The means of reaching Discord."""

    client: discord.Client
    background: Background
    budget: Budget
    pictures: Pictures
    profiles: Profiles
    signs: Signs
    commands: CommandMentions


async def report(
    table: Table, result: Callable[Concatenate[Change, P], T], *args: P.args, **kwargs: P.kwargs
) -> T | None:
    """Tells a table what Discord did. One that has closed meanwhile has no use for it."""
    with suppress(TableClosedError):
        return await table.commit(result, *args, **kwargs)
    return None
