"""The screen for a post that a table owes, and what is left of it when Discord refuses it."""

from contextlib import suppress
from dataclasses import replace

from bot.screens import ending, lobby, notices, phase_post, roll_call
from bot.screens.screen import Public
from bot.tables.outbox import Post, PostKind, Topic
from bot.tables.state import Stage, TableState
from bot.tables.table import Announcement


def in_full(post: Post, facts: Announcement) -> Public:
    """A notice, the lobby, a phase's post, its bar or the ending."""
    state, village, truth = facts
    if post.notice and post.notice.topic is Topic.ROLL_CALL and village:
        return roll_call.reading_post(state, village, post.notice)
    if post.notice:
        return notices.notice(state, village, post.notice)
    if truth:
        return ending.ending(state, truth)
    if village is None:
        return lobby.lobby(state) if state.stage is Stage.LOBBY else lobby.closed(state)
    return (phase_post.live_part if post.kind is PostKind.BAR else phase_post.main_post)(state, village)


def without_players_words(state: TableState) -> TableState:
    """The table with people going by number alone, for when AutoMod objects to a nickname or a lie."""
    state, in_lobby = state.copy(), state.stage is Stage.LOBBY
    state.roster.seats = tuple(
        replace(seat, person=replace(seat.person, name=f"#{number}" if in_lobby else ""))
        if seat.person
        else seat
        for number, seat in enumerate(state.roster.seats, 1)
    )
    state.words.free_lies = ()
    return state


def bare(post: Post, facts: Announcement) -> Public:
    """A post without its words. A phase keeps its countdown, and any post its controls if it can."""
    if facts.village and not post.notice and not facts.truth:
        return phase_post.live_part(facts.state, facts.village)
    with suppress(Exception):  # The caller has met and logged it.
        return Public(rows=in_full(post, facts).rows)
    return Public()
