"""Posts samples, edits and deletes them, and words what Discord refuses."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.app.logs import describe
from bot.cli.findings import Finding, Grade
from bot.cli.rehearsal.game import Sample
from bot.delivery import render
from bot.delivery.failures import FIELD, UNDELIVERED, Failure, failure_of
from bot.picture.village import draw

MESSAGES_AT_ONCE = 3


async def post_all(channel: discord.PartialMessageable, samples: Sequence[Sample]) -> AsyncIterator[Finding]:
    """Each message shows two samples, one posted and one edited in, which halves the wait for rate limits."""
    pairs = (samples[start : start + 2] for start in range(0, len(samples), 2))
    faults: list[str] = []
    async with asyncio.TaskGroup() as group:
        for _ in range(MESSAGES_AT_ONCE):
            group.create_task(post_each(channel, pairs, faults))
    for fault, times in Counter(faults).items():
        yield Finding(Grade.FAULT, "Rehearsal", fault if times == 1 else f"{fault} ({times} times)")
    if not faults:
        yield Finding(Grade.OK, "Rehearsal", f"Discord took all {len(samples)} screens, and they are deleted")


async def post_each(
    channel: discord.PartialMessageable, pairs: Iterator[Sequence[Sample]], faults: list[str]
) -> None:
    """Takes pairs until none is left. If Discord cannot be reached, the rest are not tried."""
    for pair in pairs:
        message = None
        try:
            for sample in pair:
                message = await show(channel, message, sample, faults)
        except UNDELIVERED as error:
            untried = sum(map(len, pairs))
            faults.append(f"Cut short by {describe(error)}, with {untried} screens untried. Run it again.")
        finally:
            if message:
                await delete(message, faults)


async def show(
    channel: discord.PartialMessageable, message: discord.Message | None, sample: Sample, faults: list[str]
) -> discord.Message | None:
    """Posts the sample, or edits it into the message. Gives the message that now stands, if any."""
    screen = sample.screen
    picture = await asyncio.to_thread(draw, screen.picture.scene) if screen.picture else None
    parts = disarmed((render.whole_edit if message else render.new_message)(screen, picture))
    try:
        if message is None:
            message = await channel.send(**parts, silent=True)
        else:
            await message.edit(**parts)
    except discord.Forbidden as error:
        faults.append(f"Discord forbade a screen ({describe(error)}): {error.text}")
    except discord.HTTPException as error:
        if failure_of(error) is Failure.PASSING:
            raise
        faults.append(f"Discord refused {sample.name} ({describe(error)}): {complaint(error, parts)}")
    return message


def disarmed(parts: dict[str, Any]) -> dict[str, Any]:
    """The same message, but it pings nobody, and a running bot knows none of its controls."""
    for control in view.children if (view := parts.get("view")) else ():
        if control.custom_id:
            control.custom_id = f"x{control.custom_id[1:]}"
    return parts | {"allowed_mentions": discord.AllowedMentions.none()}


def complaint(error: discord.HTTPException, parts: dict[str, Any]) -> str:
    """Discord's words on one line, with the value of each field that they name. No sample holds a secret."""
    body = {
        "components": parts["view"].to_components() if parts.get("view") else [],
        "embeds": [embed.to_dict() for embed in parts.get("embeds", ())],
    }

    def with_value(field: re.Match[str]) -> str:
        value: Any = body
        try:
            for step in field[1].split("."):
                value = value[int(step) if step.isdigit() else step]
        except (LookupError, TypeError):
            return field[0]
        return f"In {field[1]} = {render.clip(repr(value), 60)}:"

    return " ".join(FIELD.sub(with_value, error.text).split())


async def delete(message: discord.Message, faults: list[str]) -> None:
    """Deletes a sample, or notes that it has to be done by hand."""
    try:
        with suppress(discord.NotFound):
            await message.delete()
    except UNDELIVERED as error:
        faults.append(f"Message {message.id} could not be deleted ({describe(error)}). Delete it by hand.")
