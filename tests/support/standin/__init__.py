"""A stand-in for Discord on a loopback socket, with the people who use it.

    async with StandIn() as standin, BotProcess(standin, ["vk"], folder) as bot:
        guild = standin.guild()
        square, ana = guild.channel("square"), guild.person("Ana")
        lobby = (await ana.slash(square, "vk start", pace="quick")).message
        await guild.person("Li", locale="zh-CN").press(lobby, "Join")
        await square.wait_for("Li")
        assert standin.violations == []

It follows Discord's documentation, and was never compared with Discord itself.
"""

from .cdn import Avatar
from .controls import Button, CannotDoError, Menu, Modal
from .feed import PATIENCE
from .interactions import Callback, Interaction
from .messages import Attachment, Message
from .people import Person
from .permissions import Permission
from .places import Channel, Guild, Kind, Thread
from .process import BotProcess
from .rates import Rate
from .server import StandIn

__all__ = [
    "PATIENCE",
    "Attachment",
    "Avatar",
    "BotProcess",
    "Button",
    "Callback",
    "CannotDoError",
    "Channel",
    "Guild",
    "Interaction",
    "Kind",
    "Menu",
    "Message",
    "Modal",
    "Permission",
    "Person",
    "Rate",
    "StandIn",
    "Thread",
]
