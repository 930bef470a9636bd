"""A message: what people read in it, and what the bot is told about it."""

import copy
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from .controls import Button, Component, Menu
from .limits import require
from .wire import Error, RefusalError

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
COMMAND_MENTION = re.compile(r"</([^:<>]+):(\d+)>")
USER_MENTION = re.compile(r"<@!?(\d+)>")
EVERYONE_MENTION = re.compile(r"@(everyone|here)")


def stamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


class Attachment(NamedTuple):
    id: int
    filename: str
    description: str  # the alt text
    size: int
    data: bytes | None  # None when the stand-in is lean


@dataclass(slots=True, eq=False, repr=False)
class Message:
    """It changes as the bot edits it; `snapshot()` keeps one version. Fields are replaced, never mutated."""

    id: int
    channel: object
    created: float  # by the stand-in's clock
    author: object = None  # a person, or None for the bot
    owner: object = None  # the one person who sees it, if it is ephemeral
    flags: int = 0
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    pinged: frozenset = frozenset()  # people
    nonce: str | None = None
    cause: dict | None = None  # interaction_metadata: a public reply names who set it off
    edited: float | None = None
    deleted: bool = False
    snapshot_of: "Message | None" = None
    _payload: dict | None = None

    def __repr__(self):
        return f"<Message in {self.channel}: {self.text!r} {[button.label for button in self.buttons]}>"

    @property
    def ephemeral(self):
        return self.owner is not None

    @property
    def loading(self):
        """It still only says that the bot is thinking."""
        return bool(self.flags & LOADING)

    @property
    def live(self):
        return self.snapshot_of or self

    @property
    def text(self):
        """The content and all the words of the embeds, as they are read."""
        parts = [self.content]
        for embed in self.embeds:
            parts += embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")
            for entry in embed.get("fields", ()):
                parts += entry["name"], entry["value"]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts)).translate({0xA0: " ", 0x2060: None})  # No-break marks.

    @property
    def buttons(self):
        return [Button.read(raw) for raw in self._controls() if raw["type"] == Component.BUTTON]

    @property
    def menus(self):
        return [Menu.read(raw) for raw in self._controls() if raw["type"] != Component.BUTTON]

    def _controls(self):
        return [raw for row in self.components for raw in row["components"]]

    def snapshot(self):
        version = copy.copy(self)
        version.snapshot_of = self.live
        return version

    def delete(self):
        """As a moderator would."""
        self.channel.remove(self.live)

    def write(self, body, files):
        """Take on whichever parts the body names, or refuse and stay as it was."""
        content = (body.get("content", self.content) or "").strip()
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        attachments = self._attach(body["attachments"], files) if "attachments" in body else self.attachments
        if not (content or embeds or components or attachments):
            raise RefusalError(Error.EMPTY_MESSAGE)
        self.content, self.embeds, self.components = content, embeds, components
        self.attachments, self.flags, self._payload = attachments, self.flags & ~LOADING, None
        if "@" in content and "content" in body:
            self.pinged |= self._mentioned(body.get("allowed_mentions"))
        for words, command_id in COMMAND_MENTION.findall(self.text):
            if not self.channel.world.commands.has(words, command_id):
                self.channel.world.violations.append(f"the mention of /{words} names no registered command")
        for embed in embeds:
            for _, name in _pictures(embed):
                if not any(attachment.filename == name for attachment in attachments):
                    self.channel.world.violations.append(f"an embed shows {name}, which is not attached")

    def _attach(self, listed, files):
        world = self.channel.world
        kept, attachments = {attachment.id: attachment for attachment in self.attachments}, []
        for entry in listed or ():
            data = files.get(f"files[{entry['id']}]")
            if data is None:
                require(int(entry["id"]) in kept, "an attachment is neither uploaded nor already there")
                attachments.append(kept[int(entry["id"])])
                continue
            name, alt_text = entry["filename"], entry.get("description") or ""
            if not data:
                world.violations.append(f"{name} was uploaded with 0 bytes")
            attachments.append(
                Attachment(world.snowflake(), name, alt_text, len(data), None if world.lean else data)
            )
        return attachments

    def _mentioned(self, allowed):
        if allowed is None:
            allowed = {"parse": ["users"] if self.cause else ["users", "everyone"]}
        parsed, audience = allowed.get("parse", ()), self.channel.audience(self)
        if "everyone" in parsed and EVERYONE_MENTION.search(self.content):
            return frozenset(audience)
        ids = set(USER_MENTION.findall(self.content))
        if "users" not in parsed:
            ids &= set(map(str, allowed.get("users", ())))
        people = (self.channel.world.people.get(int(person_id)) for person_id in ids)
        return frozenset(person for person in people if person in audience)

    def payload(self, *, readable=True):
        """Never with the nonce, which only the sender's reply and the gateway's event carry."""
        if self._payload is None:
            self._payload = self._describe()
        return self._payload if readable else self._payload | {"content": ""}

    def _describe(self):
        world = self.channel.world
        folder = f"{world.cdn}/attachments/{self.channel.id}"
        loose = {attachment.filename: attachment for attachment in self.attachments}
        embeds = [{**embed, "type": "rich"} for embed in self.embeds]
        # A file that an embed shows gets a real address, and leaves the list of attachments.
        for embed in embeds:
            for place, name in _pictures(embed):
                embed[place] = {"url": f"{folder}/{name}"}
                loose.pop(name, None)
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 20 if self.cause and self.cause["type"] == 2 else 0,
            "author": self.author.user if self.author else world.bot_user,
            "content": self.content,
            "embeds": embeds,
            "components": self.components,
            "attachments": [
                {"id": str(file.id), "filename": name, "description": file.description, "size": file.size}
                | dict.fromkeys(("url", "proxy_url"), f"{folder}/{name}")
                for name, file in loose.items()
            ],
            "flags": self.flags,
            "timestamp": stamp(self.created),
            "edited_timestamp": self.edited and stamp(self.edited),
            "mentions": [person.user for person in self.pinged],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        if self.cause:
            bot_id = str(world.bot_id)
            payload |= {"interaction_metadata": self.cause, "webhook_id": bot_id, "application_id": bot_id}
        return payload


def _pictures(embed):
    """Where an embed shows an uploaded file, and that file's name."""
    for place in ("image", "thumbnail"):
        if place in embed and embed[place]["url"].startswith("attachment://"):
            yield place, embed[place]["url"].removeprefix("attachment://")
