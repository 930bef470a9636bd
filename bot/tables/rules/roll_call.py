"""D5: when the roll call is read out. The engine keeps the answers sealed until then."""

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.rules import computers, turns
from bot.tables.settings import Settings
from data.kinds import Pace
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed

TO_ANSWER, TO_ANSWER_QUICKLY = 30, 20  # Seconds.


def time_to_answer(settings: Settings, day: int) -> int:
    """The seconds until the reading, on a day of this length. Half of a short day is kept for talk."""
    if settings.is_slow:
        return day // 4
    return min(TO_ANSWER_QUICKLY if settings.pace is Pace.QUICK else TO_ANSWER, day // 2)


def read_if_all_answered(change: Change) -> None:
    """Reads the roll call once every living human has answered it, or is ready to vote without."""
    village, timer = change.village, change.timer
    if not is_sealed(village):
        return
    if all(change.game[seat].answer or change.roster[seat].done for seat in change.roster.awake(village)):
        read(change)
    elif timer.cue is None and timer.deadline is not None:  # The day was saved before there were roll calls.
        wait = time_to_answer(change.state.settings, timer.length)
        timer.cue = min(timer.deadline, (timer.stopped_at or change.now) + wait)
        computers.catch_up(change)


def read(change: Change) -> None:
    """Breaks the seals and owes the post, which also holds what the computers say to it. Turns follow."""
    game = change.game
    told = len(change.news)
    read_out(game)
    computers.act(game, computers.styles(change.state))
    change.notify(Topic.ROLL_CALL, news=(told, len(change.news)))
    computers.pass_on_questions(change, told)
    change.timer.cue = None
    turns.open_floor(change)


def read_before_closing(change: Change) -> None:
    """Posts the answers of a day that closes with some still sealed."""
    if any(player.answer for player in change.game.players):
        read(change)
