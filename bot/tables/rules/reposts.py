"""When a table's buttons are posted again: below the chat, in an archived thread, or after a restore."""

from bot.tables.change import Change
from bot.tables.outbox import PostKind, Topic
from bot.tables.state import Stage, TableState

BARS_A_PHASE = 3
APART = 45  # Seconds from one to the next.
TOO_LATE = 25  # Seconds before a deadline.


def wait(state: TableState, now: float) -> float | None:
    """Seconds until the buttons may be posted again, or None if they are to stay where they are."""
    timer, due = state.timer, max(state.timer.bar_at + APART, now)
    if state.outbox.posts or state.hold.blocked:
        return None
    if state.stage is Stage.LOBBY:
        return due - now
    has_time = timer.deadline is not None and not timer.hurried and timer.deadline - due > TOO_LATE
    return due - now if has_time and timer.bars < BARS_A_PHASE else None


def follow_chat(change: Change) -> None:
    """Owes the lobby again, or a phase's bar, if that is due."""
    if wait(change.state, change.now) == 0:
        change.timer.bars, change.timer.bar_at = change.timer.bars + 1, change.now
        change.outbox.post(PostKind.BAR if change.dealt else PostKind.MAIN)


def reopen_thread(change: Change) -> None:
    """Owes a bar while a countdown runs, since an archived thread's buttons may fail until it reopens."""
    if change.timer.closes_at and not change.outbox.posts:
        change.outbox.post(PostKind.BAR)


def after_restore(change: Change, newest: int) -> None:
    """Owes the main post again after a backup is restored. No message up to `newest` may be taken for it."""
    if change.state.stage is not Stage.OVER:
        change.outbox.last_post = max(change.outbox.last_post, newest)
        change.notify(Topic.RESTORED)
        change.outbox.post(PostKind.MAIN)
