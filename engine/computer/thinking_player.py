"""A thinking player's moves in each phase. What the view shows as done is never done again."""

from data.kinds import Verb
from engine.choices import is_open
from engine.chronicle import events_of, since
from engine.computer import ballot, black_night, detective_questions, red_night, replies, talk, trade
from engine.computer.beliefs import Mind
from engine.computer.roll_call import story_to_tell
from engine.day.stories import answer_of
from engine.moves import Move
from engine.roles.medium import Foresaw, Omen
from engine.state import BALLOTS, Phase

# After one of these the player has learned something, and is asked again.
LOOKS = (Verb.EXAMINE, Verb.COUNT)


def think(mind: Mind) -> list[Move]:
    """What the open phase asks of every player: an order, an answer, a line or a ballot."""
    view, me, phase = mind.view, mind.me, mind.view.village.phase
    if not me.alive:
        return [talk.last_words(mind)] if is_open(view, Verb.LAST_WORDS) else []
    if phase is Phase.DAY:
        return by_day(mind)
    if phase in BALLOTS:
        return [ballot.vote(mind)] if me.ballot is None else []
    if me.order or me.second_thought or me.trapped:
        return []
    if phase is Phase.NIGHT:
        return black_night.plan(mind) if me.is_black else red_night.plan(mind)
    # A computer leaves a fallback with its vision, so the omen only finds it unready in a person's seat.
    if Foresaw(me.seat, Omen.YES) in events_of(since(view.journal, view.village.serial), Foresaw):
        return [red_night.refuge(mind, list(me.extras))]
    return []


def by_day(mind: Mind) -> list[Move]:
    """Nothing is said before the roll call is read, since it would tip off a liar."""
    me = mind.me
    if not mind.today.is_read:
        return [] if me.answer else [answer_of(story_to_tell(mind))]
    if me.said:
        return []
    if mind.me.has(Verb.EXAMINE) and Verb.EXAMINE not in me.used:
        return [detective_questions.examine(mind)]
    if not talk.speaks_up(mind):
        return []
    if mind.stand_in:
        return talk.speak(mind)
    return talk.speak(mind) + trade.offer(mind) + ballot.buy_off(mind)


def react(mind: Mind) -> list[Move]:
    """By day, what others have said or offered calls for."""
    if mind.view.offers:
        return trade.answer(mind)
    return (replies.reply(mind) or talk.question(mind)) if mind.today.is_read else []
