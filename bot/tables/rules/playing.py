"""A seated person's part in the open phase."""

from collections.abc import Callable
from typing import NamedTuple

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.players_words import FreeLie, Whisper
from bot.tables.rules import computers, pacing, pauses, presence, turns
from bot.tables.rules.drafts import draft_of
from bot.tables.state import TableState
from bot.text.lie_matching import said_in
from bot.text.sanitize import clean, has_link_or_mention
from data.kinds import Verb
from engine.choices import EXTRAS, MAIN_ORDERS, Draft, choices
from engine.day.stories import answer_of, true_story
from engine.forms.building_blocks import require
from engine.game import play
from engine.moves import Manner, Move, Reason, RefusedError, Saying
from engine.state import BALLOTS, Phase
from engine.view import View, view_of

FREE_TEXT = 100
DOUBLE_CLICK = 1.5  # Seconds.
WHISPERS_A_PHASE, WHISPERS_KEPT = 8, 8
SHOWN = Draft(Verb.RECITE).then(Manner.SHOWN)


class ChatMessage(NamedTuple):
    """A message that a player points at, as proof that they have told their lie."""

    author: int
    channel: int
    text: str


def is_saved_at_once(verb: Verb) -> bool:
    """What can be changed afterwards is saved as soon as it is complete. The rest waits for Confirm."""
    return verb in (*MAIN_ORDERS, *EXTRAS, Verb.GUESS)


def take_part(change: Change, user: int, serial: int, late: Denial = Denial.OLD_PHASE) -> int:
    """Gives the seat of someone who is acting in the phase that is really open."""
    seat = presence.arrive(change, user)
    insist(serial == change.game.serial and change.timer.posted, late)
    return seat


def make_move(change: Change, user: int, serial: int, draft: Draft, words: str | None = None) -> Move:
    """Plays a finished draft, and has the computers answer whatever the village hears of it."""
    is_ballot = draft.verb in (Verb.VOTE, Verb.ABSTAIN)
    seat = take_part(change, user, serial, Denial.VOTE_CLOSED if is_ballot else Denial.OLD_PHASE)
    game = change.game
    move = choices(view_of(game, seat), draft).move
    if move is None:
        raise RefusedError(Reason.NOT_A_CHOICE)
    if move.verb is Verb.IMPLANT and move.statement and move.statement.saying is Saying.FREE:
        keep_free_lie(change, seat, words)
    told, owed = len(change.news), change.outbox.pushes
    play(game, seat, move)
    if move.verb in (Verb.OFFER, Verb.ACCEPT, Verb.DECLINE):
        tell_partner(change, seat, move)
    may_lead = game.rules.open_team and game.phase is not Phase.DAY  # Red's too, or its speed would tell.
    if may_lead or len(change.news) > told:
        computers.catch_up(change, told)
    if is_ballot:
        pacing.mark_done(change, seat)
    elif move.verb in (Verb.ANSWER, Verb.SAY_NOTHING):
        pacing.close_if_all_done(change)
    if game.serial == serial and draft != SHOWN:  # The answer to this click is the mover's panel already.
        change.outbox.pushes = tuple(
            push for push in change.outbox.pushes if push.seat != seat or push in owed
        )
    return move


def confirm(change: Change, user: int, serial: int, draft: Draft) -> Move:
    """Plays a move that waited for Confirm. That a lie was shown is for `hand_in` alone to say."""
    insist(draft != SHOWN, Denial.UNKNOWN_CONTROL)
    return make_move(change, user, serial, draft)


def cast_ballot(change: Change, user: int, serial: int, draft: Draft) -> Move:
    """Votes or abstains. The public menu lists the voter too, so their own name is refused by name."""
    insist(draft.verb in (Verb.VOTE, Verb.ABSTAIN), Denial.UNKNOWN_CONTROL)
    insist(draft != Draft(Verb.VOTE).then(change.roster.seat_of(user)), Denial.OWN_NAME)
    return make_move(change, user, serial, draft)


def hand_in(
    change: Change, user: int, message: ChatMessage, ways_to_say: Callable[[TableState, View], list[str]]
) -> None:
    """R6: counts the lie as told if the player's own message in the game's channel says it."""
    state, view = change.state, view_of(change.game, presence.arrive(change, user))
    insist(view.owes and state.timer.posted, Denial.NO_LIE)
    insist(message.author == user and message.channel == state.channel, Denial.NOT_YOUR_MESSAGE)
    insist(any(said_in(message.text, way) for way in ways_to_say(state, view)), Denial.NOT_THE_LIE)
    make_move(change, user, change.game.serial, SHOWN)


def accept(change: Change, user: int, serial: int, draft: Draft, item: str) -> Move:
    """D3: accepts an offer, if the card in it is still the one that was seen."""
    offers = view_of(change.game, take_part(change, user, serial)).offers
    require(any(draft.answers[:1] == (str(offer.seat),) and offer.item == item for offer in offers))
    return make_move(change, user, serial, draft)


def tell_partner(change: Change, seat: int, move: Move) -> None:
    """Tells the other side of a trade. No other computer stirs, since its words would betray the trade."""
    if style := computers.styles(change.state).get(move.target):
        computers.act(change.game, {move.target: style})
    elif move.verb is not Verb.OFFER or change.may_cause_notice(seat):
        change.push(move.target)


def free_text(typed: str) -> str:
    """What a player typed, cleaned. Denies what is empty, too long, or holds a link or a mention."""
    text = clean(typed)
    insist(0 < len(text) <= FREE_TEXT, Denial.BAD_TEXT, most=FREE_TEXT)
    insist(not has_link_or_mention(text), Denial.NO_LINKS)
    return text


def keep_free_lie(change: Change, seat: int, words: str | None) -> None:
    """Saves the words of tonight's typed lie at the table."""
    state, night = change.state, change.game.night
    if words is not None or not state.words.free_lie(night):
        earlier = (lie for lie in state.words.free_lies if lie.night != night)
        state.words.free_lies = (*earlier, FreeLie(night, seat, free_text(words or "")))


def takes_done(state: TableState, phase: Phase) -> bool:
    """Whether this phase waits for Done. A vote waits for ballots, and a timed omen for its timer.

    A daily game's day waits for its hour. At night, Done still spares a player the nudge.
    """
    if state.timer.fixed:
        return phase is Phase.NIGHT
    return phase not in BALLOTS and (phase is not Phase.OMEN or state.practice)


def press_done(change: Change, user: int, serial: int) -> None:
    """Records Done at night, and Ready to vote by day."""
    seat = take_part(change, user, serial)
    game = change.game
    insist(game[seat].alive, Denial.DEAD)
    insist(takes_done(change.state, game.phase), Denial.NOT_NOW)
    if game.phase is Phase.OMEN and change.now - change.timer.posted_at < DOUBLE_CLICK:
        return  # The omen's Done is drawn where the night's was, and its answer has not been read yet.
    pacing.mark_done(change, seat)
    if game.phase is Phase.OMEN:  # In practice it opens at once, and the answer to this press shows it.
        change.outbox.pushes = ()


def ask_for_time(change: Change, user: int, serial: int) -> None:
    """Extends the phase at a living player's request."""
    insist(change.game[take_part(change, user, serial)].alive, Denial.DEAD)
    pacing.ask_for_time(change)


def as_spectator(change: Change, user: int, serial: int) -> None:
    """Checks that the user is one of the dead, at a table where no human lives."""
    take_part(change, user, serial)
    insist(change.roster.no_human_lives(change.village), Denial.NOT_NOW)


def watch_on(change: Change, user: int, serial: int, step: Callable[[Change], None]) -> None:
    """Takes this step for a spectator: on by a phase, or to the ending."""
    as_spectator(change, user, serial)
    pauses.set_paused(change, to=False)
    step(change)


def whisper_hearers(view: View) -> list[int]:
    """S5: the living teammates, in an open team. S8: for a ghost who has passed on, the others who have."""
    if view.me.passed_on:
        return [seat for seat in view.village.passed_on if seat != view.me.seat]
    may = view.village.rules.open_team and view.me.alive and view.village.phase is not Phase.OVER
    return [seat for seat in view.others if may and seat in view.teammates]


def whispers_left(state: TableState, seat: int, serial: int) -> int:
    """How many more whispers this seat may send in this phase."""
    return WHISPERS_A_PHASE - sum((said.seat, said.serial) == (seat, serial) for said in state.words.whispers)


def whisper(change: Change, user: int, serial: int, typed: str) -> None:
    """Saves a whisper, and sends its hearers their panels."""
    seat = take_part(change, user, serial)
    state = change.state
    insist(hearers := whisper_hearers(view_of(change.game, seat)), Denial.NOT_NOW)
    insist(whispers_left(state, seat, serial), Denial.WHISPERED_OUT)
    earlier = [whisper for whisper in state.words.whispers if whisper.serial < serial][-WHISPERS_KEPT:]
    current = [whisper for whisper in state.words.whispers if whisper.serial == serial]
    state.words.whispers = (*earlier, *current, Whisper(seat, serial, free_text(typed), (seat, *hearers)))
    for hearer in hearers:
        if state.roster[hearer].is_human:
            change.push(hearer)


def tell_the_truth(change: Change, user: int, serial: int) -> None:
    """Answers the roll call with the very move that the menus would have made of the same story."""
    view = view_of(change.game, take_part(change, user, serial))
    choices(view, Draft(Verb.ANSWER))  # Refuses whoever may not answer.
    make_move(change, user, serial, draft_of(view, answer_of(true_story(view))))


def pass_floor(change: Change, user: int, serial: int) -> None:
    """Ends the speaker's own turn."""
    insist(change.timer.floor[:1] == (take_part(change, user, serial),), Denial.NOT_YOUR_TURN)
    turns.hand_on(change)
    pacing.close_if_all_done(change)
