"""Opening and closing phases."""

from bot.tables.change import Change
from bot.tables.outbox import Shape
from bot.tables.rules import computers, presence
from bot.tables.state import Closure, Hourglass, Stage
from data.kinds import Verb
from engine.chronicle import VILLAGE, events_of, since
from engine.events import Counted, Dawn, Verdict
from engine.game import close_phase, cut_short
from engine.state import Phase

SILENT_NIGHTS = 2  # A game is abandoned after this many whole rounds without a click.
SPECTATORS_PHASE = 20


def open_phase(change: Change) -> None:
    """A phase opens unannounced: it has no deadline, and shows nothing, until its post is out."""
    record, game = change.record, change.game
    record.seats = tuple(seat.afresh() for seat in record.seats)
    record.motions = tuple(motion for motion in record.motions if motion.night >= game.night - 1)
    record.pushes = ()
    if game.phase is Phase.OVER:  # The table plays on until the ending is out, or it would give that away.
        record.hourglass = Hourglass()
        change.post(Shape.CARD)
        return
    computers.act(game, computers.styles(record))
    record.hourglass = Hourglass(length=length_of(change), news=len(game.chronicle.known_to(VILLAGE)))
    for seat in due_a_panel(change):
        change.push(seat)
    if game.phase is not Phase.OMEN:
        change.post(Shape.CARD)
    elif record.practice and not record.pushes:
        advance(change)
    else:
        announce(change)  # The night's own card tells of the omen.


def length_of(change: Change) -> int:
    record, village = change.record, change.village
    seconds = record.settings.seconds(village.phase, len(record.awake(village)))
    if record.no_human_lives(village):
        return min(seconds, SPECTATORS_PHASE)
    return seconds * 2 if village.serial == 1 else seconds


def due_a_panel(change: Change) -> list[int]:
    """By seat: the living at dusk and dawn, a Medium with a vision in the omen, and whoever has just died."""
    game, village = change.game, change.village
    news = since(village.news, village.serial)
    seats = [seat for dawn in events_of(news, Dawn) for seat in dawn.died]
    seats += [vote.seats[0] for vote in events_of(news, Counted) if vote.verdict is Verdict.EXILED]
    if game.phase is Phase.OMEN:
        seats += [player.seat for player in game.players if player.extras_of(Verb.VISION)]
    elif game.phase in (Phase.NIGHT, Phase.DAY):
        seats += village.living
    return sorted(seat for seat in seats if change.record[seat].is_human)


def announce(change: Change) -> None:
    """The phase's post is out, so its time starts to run."""
    record = change.record
    if change.dealt and change.dealt.phase is Phase.OVER:
        clear_table(change)
    timed = record.stage is Stage.PLAYING and not record.practice
    record.turn_glass(announced=True, deadline=change.now + record.hourglass.length if timed else None)
    record.lost = change.lost


def advance(change: Change) -> None:
    record, game = change.record, change.game
    silent = game.phase is Phase.NIGHT and game.night - record.touched_night > SILENT_NIGHTS
    if silent and not record.no_human_lives(change.village):
        stop(change, Closure.IDLE)
        return
    absent = presence.call_the_roll(change)
    close_phase(game)
    replaced = presence.send_stand_ins(change, absent)
    open_phase(change)
    if game.phase is not Phase.OVER:
        presence.tell_of_stand_ins(change, replaced)


def jump_to_ending(change: Change) -> None:
    game = change.game
    while game.phase is not Phase.OVER:
        close_phase(game)
        computers.act(game, computers.styles(change.record, everyone=True))
    open_phase(change)


def stop(change: Change, closure: Closure) -> None:
    """Closes a lobby, or ends a game with no winning side."""
    if change.record.stage is Stage.OVER:
        return
    change.record.closure = closure
    if change.dealt and change.dealt.phase is not Phase.OVER:
        cut_short(change.dealt)
    clear_table(change)
    change.post(Shape.CARD)


def clear_table(change: Change) -> None:
    record = change.record
    record.stage, record.hourglass, record.paused = Stage.OVER, Hourglass(), False
    record.shown_out = record.forgotten = record.motions = record.whispers = record.pushes = ()
    record.touched_at = change.now
