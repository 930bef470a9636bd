"""The people in the demo, and what each is told when something cannot be done."""

import secrets
from dataclasses import dataclass, field

import simcord

from bot.text.i18n import text
from data.kinds import Language


class NotSentError(Exception):
    """What Discord's own client would not have sent. It holds a text's key and that text's values."""

    def __init__(self, key: str, **values: str) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@dataclass(eq=False)
class User:
    """One Discord user, and what their client remembers."""

    member: simcord.MemberActor
    language: Language
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))  # In the address of their tab.
    dismissed: set[int] = field(default_factory=set)  # Ephemeral messages that they have closed.
    form: simcord.InteractionResult | None = None  # The last answer that opened one.
    suggested: dict[str, str] = field(default_factory=dict)  # The value behind each autocompleted label.

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def locale(self) -> str:
        return text(self.language, "demo-locale")

    @property
    def dm(self) -> int:
        return self.member.user.dm_channel.id
