"""Screens as arguments for discord.py."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.delivery.command_mentions import as_written
from bot.picture.scene import FILENAME
from bot.screens.screen import (
    BOX_LIMIT,
    OPTIONS_LIMIT,
    ROW,
    ROWS_LIMIT,
    TEXT_LIMIT,
    Box,
    Button,
    ChannelMenu,
    Control,
    Menu,
    Option,
    Private,
    Prompt,
    Screen,
)

GAME_CHANNELS = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]
BUTTON_LIMIT, LABEL_LIMIT = 80, 100


def clip(text: str, most: int) -> str:
    """The text, cut to this length with an ellipsis."""
    return text if len(text) <= most else text[: most - 1] + "…"


def new_message(screen: Screen, picture: bytes | None = None) -> dict[str, Any]:
    """The arguments for sending a screen. discord.py's sends want nothing said about what is absent."""
    parts = whole_edit(screen, picture)
    parts["files"] = parts.pop("attachments")
    return {name: part for name, part in parts.items() if part}


def whole_edit(screen: Screen, picture: bytes | None = None) -> dict[str, Any]:
    """The arguments for replacing all of a message. Call it anew for each try: a file is read only once."""
    alt = clip(screen.picture.alt, 1024) if screen.picture else None
    return {
        **live_edit(screen),
        "embeds": [embed(box, has_picture=picture is not None) for box in screen.boxes],
        "attachments": [discord.File(BytesIO(picture), FILENAME, description=alt)]
        if picture and alt is not None
        else [],
    }


def live_edit(screen: Screen) -> dict[str, Any]:
    """The arguments for replacing a message's text and controls, and leaving its boxes and picture."""
    pinged = [discord.Object(user) for user in screen.pings]
    return {
        "content": clip(screen.text, TEXT_LIMIT) or None,
        "view": view(screen) if screen.rows or screen.way_back else None,
        "allowed_mentions": discord.AllowedMentions(users=pinged) if pinged else None,
    }


def embed(box: Box, *, has_picture: bool) -> discord.Embed:
    made = discord.Embed(
        title=box.title or None, description=clip(box.text, BOX_LIMIT), colour=box.colour.value
    )
    return made.set_image(url=f"attachment://{FILENAME}") if box.picture and has_picture else made


class Controls(ui.View):
    """A view that lets go of its items once it is serialised.

    They refer back to it, so every message would otherwise leave a cycle for the garbage collector.
    """

    _rows: list[dict[str, Any]] | None = None

    def to_components(self) -> list[dict[str, Any]]:
        if self._rows is None:
            self._rows = super().to_components()
            self.clear_items()
        return self._rows


def view(screen: Screen) -> ui.View:
    """The screen's controls, stopped: discord.py keeps nothing, and every click goes to the router."""
    made = Controls(timeout=None)
    for number, row in enumerate(screen.grid):
        for control in row:
            made.add_item(item(control, number, private=isinstance(screen, Private)))
    if screen.way_back and (place := row_with_room(screen)) is not None:
        made.add_item(ui.Button(label=screen.way_back.label, url=screen.way_back.url, row=place))
    made.stop()
    return made


def row_with_room(screen: Screen) -> int | None:
    """Where one more button fits: in a row of its own, or else in the lowest that is not full."""
    open_rows = [number for number, row in enumerate(screen.rows) if isinstance(row, list) and len(row) < ROW]
    return len(screen.rows) if len(screen.rows) < ROWS_LIMIT else max(open_rows, default=None)


def item(control: Control, row: int, *, private: bool) -> ui.Item[ui.View]:
    """One button or menu."""
    place: dict[str, Any] = {"custom_id": control.id.encode(private=private), "row": row}
    match control:
        case Button(_, label, emoji, style):
            label = clip(label, BUTTON_LIMIT)
            return ui.Button(label=label or None, emoji=emoji, style=discord.ButtonStyle(style), **place)
        case Menu(_, placeholder, options, many):
            return ui.Select(
                placeholder=placeholder,
                options=[option(each) for each in options],
                min_values=0 if many else 1,
                max_values=len(options) if many else 1,
                **place,
            )
        case ChannelMenu(_, placeholder, chosen):
            return ui.ChannelSelect(
                placeholder=placeholder,
                channel_types=GAME_CHANNELS,
                min_values=0,
                max_values=OPTIONS_LIMIT,
                default_values=[discord.Object(channel) for channel in chosen],
                **place,
            )


def option(each: Option) -> discord.SelectOption:
    """One line of a menu."""
    return discord.SelectOption(
        label=clip(each.label, LABEL_LIMIT),
        value=str(each.value),
        description=clip(each.hint, LABEL_LIMIT) or None,
        emoji=each.emoji,
        default=each.chosen,
    )


def modal(prompt: Prompt) -> ui.Modal:
    """A form, stopped like a view."""
    made = ui.Modal(title=prompt.title, custom_id=prompt.id.encode(private=True), timeout=None)
    for name, label, most, value in prompt.fields:
        made.add_item(
            ui.Label(
                text=label, component=ui.TextInput(custom_id=name, max_length=most, default=value or None)
            )
        )
    made.stop()
    return made


def is_shown_by(screen: Screen, message: discord.Message) -> bool:
    """Whether the message is this post: by any control, since each names game and phase, or by its words."""
    if not screen.rows:
        return as_written(message.content).strip() == as_written(clip(screen.text, TEXT_LIMIT)).strip()
    ours = {control.id.encode(private=False) for row in screen.grid for control in row}
    return not ours.isdisjoint(custom_ids_of(message))


def custom_ids_of(message: discord.Message) -> list[str]:
    """Those of a message's buttons and menus."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [control.custom_id for row in rows for control in row.children if control.custom_id]
