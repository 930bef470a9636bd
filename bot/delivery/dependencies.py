"""What every table's delivery shares."""

from typing import NamedTuple

import discord

from bot.delivery.budget import Budget
from bot.delivery.command_mentions import CommandMentions
from bot.delivery.pictures import Pictures
from bot.delivery.signs_of_life import Signs
from bot.runtime.tasks import Background
from bot.store.profiles import Profiles


class Transport(NamedTuple):
    """The means of reaching Discord."""

    client: discord.Client
    background: Background
    budget: Budget
    pictures: Pictures
    profiles: Profiles
    signs: Signs
    commands: CommandMentions
