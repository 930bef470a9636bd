"""What a person is about to do that cannot be undone, as the difference between two states of a table."""

from collections.abc import Callable
from enum import StrEnum, auto

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.state import Stage, TableState


class Stake(StrEnum):
    """Something to ask about first. Its texts are `confirm-…`."""

    CLOSE_LOBBY = auto()
    SHOW_OUT = auto()
    END = auto()
    PLAY_OUT = auto()
    JUMP = auto()
    KICK = auto()
    CALL_END = auto()
    CALL_KICK = auto()


class UnconfirmedError(Exception):
    """Nothing changed, because the person has yet to say yes to this."""

    def __init__(self, stake: Stake) -> None:
        super().__init__(stake)
        self.stake = stake


def if_confirmed(change: Change, rule: Callable[[Change], object], confirmed: str | None) -> None:
    """Applies a rule, unless it puts something at stake other than what was `confirmed`.

    It judges inside the commit, so that no other click can raise the stakes between the look and the deed.
    """
    before = change.state.copy()
    rule(change)
    if (stake := at_stake(before, change.state)) and stake != confirmed:
        raise UnconfirmedError(stake)


def at_stake(before: TableState, after: TableState) -> Stake | None:
    """The gravest thing in a change that cannot be undone, if there is any. It reads no secret."""
    topics = {
        post.notice.topic for post in after.outbox.posts if post.notice and post not in before.outbox.posts
    }
    is_lobby, is_over = before.stage is Stage.LOBBY, after.stage is Stage.OVER
    calls = {motion.target for motion in after.motions} - {motion.target for motion in before.motions}
    stakes = {
        Stake.SHOW_OUT: Topic.SHOWN_OUT in topics,
        Stake.CLOSE_LOBBY: is_lobby and is_over and len(before.roster.people) > 1,
        Stake.END: is_over and not is_lobby,
        Stake.PLAY_OUT: topics & {Topic.PLAYED_OUT, Topic.DESERTED},
        Stake.KICK: topics & {Topic.KICKED, Topic.KICKED_BY},
        Stake.CALL_END: 0 in calls,
        Stake.CALL_KICK: calls,
    }
    return next((stake for stake, holds in stakes.items() if holds), None)
