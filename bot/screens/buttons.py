"""The buttons that several screens share."""

from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import (
    Button,
    Tint,
)
from bot.screens.time_span import time_span
from bot.screens.wording import Wording
from bot.tables.rules.pacing import MORE_TIME
from bot.tables.state import TableState
from engine.state import Phase


def house_button(game: int, serial: int, wording: Wording, style: Tint = Tint.PRIMARY) -> Button:
    """My house, which opens the panel of whoever presses it."""
    return Button(CustomId(Action.PANEL, game, serial), wording.label("board-my-house"), "🏠", style)


def more_time_button(state: TableState, here: CustomId, wording: Wording) -> Button:
    """Asks for more time. It says how much, which grows with the phase."""
    label = wording.label("board-more-time", **time_span(state.timer.scaled(MORE_TIME)))
    return Button(here.to(Action.MORE_TIME), label, "⏳")


def help_button(here: CustomId, topic: str) -> Button:
    """❓, for a phase or another chapter of the rules."""
    return Button(here.to(Action.HELP, Phase.VOTE if topic == Phase.RUNOFF else topic), "", "❓")


def spectators_buttons(here: CustomId, wording: Wording) -> list[Button]:
    """Next and Jump, for the dead at a table where only computers live."""
    return [
        Button(here.to(Action.NEXT), wording.label("board-next"), "▶️"),
        Button(here.to(Action.JUMP), wording.label("board-jump"), "⏭️"),
    ]


def back_button(to: CustomId, wording: Wording, style: Tint = Tint.PLAIN) -> Button:
    return Button(to, wording.label("panel-back"), style=style)


def resume_button(here: CustomId, wording: Wording, style: Tint = Tint.GO) -> Button:
    return Button(here.to(Action.RESUME), wording.label("host-resume"), "▶️", style)


def page_buttons(here: CustomId, shown: int, nights: range, wording: Wording) -> list[Button]:
    """The ways to the story's night before and the one after, as far as there are any."""
    return [
        Button(here.to(here.action, night), wording.label("story-turn", night=night), emoji)
        for night, emoji in ((shown - 1, "◀️"), (shown + 1, "▶️"))
        if night in nights
    ]
