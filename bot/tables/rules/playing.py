"""A seated person's part in the open phase."""

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.rules import computers, pacing, phases, presence
from bot.tables.state import FreeLie, Record, Whisper
from bot.text.sanitize import clean, has_link_or_mention
from data.kinds import Verb
from engine.choices import Draft, choices
from engine.chronicle import VILLAGE
from engine.forms.question import require
from engine.game import play
from engine.moves import Move, Reason, RefusedError, Saying
from engine.state import BALLOTS, Phase
from engine.view import View, view_of

FREE_TEXT = 100
WHISPERS_A_PHASE, WHISPERS_KEPT = 3, 8


def take_part(change: Change, user: int, serial: int, late: Denial = Denial.OLD_PHASE) -> int:
    """Gives the seat of someone who is acting in the phase that is really open."""
    seat = presence.arrive(change, user)
    insist(serial == change.game.serial and change.record.hourglass.announced, late)
    return seat


def make_move(change: Change, user: int, serial: int, draft: Draft, words: str | None = None) -> Move:
    is_ballot = draft.verb in (Verb.VOTE, Verb.ABSTAIN)
    seat = take_part(change, user, serial, Denial.VOTE_CLOSED if is_ballot else Denial.OLD_PHASE)
    game = change.game
    move = choices(view_of(game, seat), draft).move
    if move is None:
        raise RefusedError(Reason.NOT_A_CHOICE)
    if move.verb is Verb.IMPLANT and move.statement and move.statement.saying is Saying.FREE:
        keep_free_lie(change, seat, words)
    told = len(game.chronicle.known_to(VILLAGE))
    play(game, seat, move)
    if move.verb in (Verb.OFFER, Verb.ACCEPT, Verb.DECLINE):
        tell_partner(change, seat, move)
    if len(game.chronicle.known_to(VILLAGE)) > told:
        computers.catch_up(change, told)
    if is_ballot:
        pacing.mark_done(change, seat)
    return move


def accept(change: Change, user: int, serial: int, draft: Draft, item: str) -> Move:
    """D3: only if the card on offer is still the one that was seen."""
    offers = view_of(change.game, take_part(change, user, serial)).offers
    require(any(draft.answers[:1] == (str(offer.seat),) and offer.item == item for offer in offers))
    return make_move(change, user, serial, draft)


def tell_partner(change: Change, seat: int, move: Move) -> None:
    """No other computer stirs, since whatever it said at this instant would betray the trade."""
    if style := computers.styles(change.record).get(move.target):
        computers.act(change.game, {move.target: style})
    elif move.verb is not Verb.OFFER or change.may_stir(seat):
        change.push(move.target)


def free_text(typed: str) -> str:
    text = clean(typed)
    insist(0 < len(text) <= FREE_TEXT, Denial.BAD_TEXT, most=FREE_TEXT)
    insist(not has_link_or_mention(text), Denial.NO_LINKS)
    return text


def keep_free_lie(change: Change, seat: int, words: str | None) -> None:
    """The words stay at the table, out of the engine, so that they can be forgotten with their author."""
    record, night = change.record, change.game.night
    if words is not None or not record.free_lie(night):
        earlier = (lie for lie in record.free_lies if lie.night != night)
        record.free_lies = (*earlier, FreeLie(night, seat, free_text(words or "")))


def press_done(change: Change, user: int, serial: int) -> None:
    """Done at night, and Ready to vote by day."""
    seat = take_part(change, user, serial)
    game = change.game
    insist(game[seat].alive, Denial.DEAD)
    insist(
        game.phase not in BALLOTS and (game.phase is not Phase.OMEN or change.record.practice), Denial.NOT_NOW
    )
    pacing.mark_done(change, seat)
    if game.phase is Phase.OMEN:  # In practice it opens at once, and the answer to this press shows it.
        change.record.pushes = ()


def ask_for_time(change: Change, user: int, serial: int) -> None:
    insist(change.game[take_part(change, user, serial)].alive, Denial.DEAD)
    pacing.ask_for_time(change)


def watch_on(change: Change, user: int, serial: int, *, to_the_end: bool) -> None:
    """With no human alive, the dead may hurry the computers along."""
    take_part(change, user, serial)
    insist(change.record.no_human_lives(change.village), Denial.NOT_NOW)
    pacing.hold(change, paused=False, blocked=change.record.blocked)
    (phases.jump_to_ending if to_the_end else phases.advance)(change)


def whisper_hearers(view: View) -> list[int]:
    """S5: the living teammates, in an open team."""
    may = view.village.rules.open_team and view.me.alive and view.village.phase is not Phase.OVER
    return [seat for seat in view.others if may and seat in view.teammates]


def whispers_left(record: Record, seat: int, serial: int) -> int:
    return WHISPERS_A_PHASE - sum((said.seat, said.serial) == (seat, serial) for said in record.whispers)


def whisper(change: Change, user: int, serial: int, typed: str) -> None:
    seat = take_part(change, user, serial)
    record = change.record
    insist(hearers := whisper_hearers(view_of(change.game, seat)), Denial.NOT_NOW)
    insist(whispers_left(record, seat, serial), Denial.WHISPERED_OUT)
    earlier = [whisper for whisper in record.whispers if whisper.serial < serial][-WHISPERS_KEPT:]
    current = [whisper for whisper in record.whispers if whisper.serial == serial]
    record.whispers = (*earlier, *current, Whisper(seat, serial, free_text(typed), (seat, *hearers)))
    for hearer in hearers:
        if record[hearer].is_human:
            change.push(hearer)
