"""Picks, from all the screens of a game, the few that stand for the rest."""

from collections.abc import Iterable, Iterator

from bot.cli.rehearsal.game import Sample, play
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import ROW, ROWS_LIMIT, Button, Menu, Public, Screen, in_rows, units
from bot.screens.wording import EMOJI
from data.catalog import VERB_EMOJI

# On controls that the rehearsal's game may never reach.
SELDOM_SHOWN = ("📋", "🤫", "⏭️", "☑️", "🎲", "🤖")
BUTTONS_A_MESSAGE = ROWS_LIMIT * ROW


async def pick_samples() -> list[Sample]:
    """The largest screen of each kind, any other with a new kind of control, and every control's emoji."""
    shown = sorted([sample async for sample in play()], key=lambda sample: -size(sample.screen))
    chosen, covered = [], set[object]()
    for sample in shown:
        if news := {sample.name, *control_kinds(sample.screen)} - covered:
            chosen.append(sample)
            covered |= news
    left_out = {*EMOJI.values(), *VERB_EMOJI.values(), *SELDOM_SHOWN, *emoji_in(shown)} - emoji_in(chosen)
    return [*chosen, *emoji_boards(sorted(left_out))]


def size(screen: Screen) -> int:
    """About how large a screen's payload is."""
    return units(repr((screen.text, screen.boxes, screen.rows)))


def controls_of(screen: Screen) -> Iterator[object]:
    for row in screen.grid:
        yield from row
    if screen.way_back:
        yield screen.way_back


def control_kinds(screen: Screen) -> set[object]:
    """What sets controls apart for Discord: the type, a button's style, and whether a menu takes many."""
    return {
        (type(control), getattr(control, "style", None), getattr(control, "many", None))
        for control in controls_of(screen)
    }


def emoji_in(shown: Iterable[Sample]) -> set[str]:
    """Those on buttons and in menus. Only there does Discord refuse one that it does not know."""
    return {
        emoji
        for _, screen in shown
        for control in controls_of(screen)
        for part in (control.options if isinstance(control, Menu) else [control])
        if (emoji := getattr(part, "emoji", None))
    }


def emoji_boards(emoji: list[str]) -> Iterator[Sample]:
    """Messages with a button for each of these."""
    buttons = [Button(CustomId(Action.HELP, detail=str(n)), "", each) for n, each in enumerate(emoji)]
    for start in range(0, len(buttons), BUTTONS_A_MESSAGE):
        yield Sample(
            "a board of emoji", Public("…", rows=in_rows(buttons[start : start + BUTTONS_A_MESSAGE]))
        )
