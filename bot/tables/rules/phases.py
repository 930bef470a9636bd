"""Opening and closing phases."""

from bot.tables.change import Change
from bot.tables.outbox import PostKind, Topic
from bot.tables.rules import computers, daily_pace, presence, roll_call, turns
from bot.tables.state import Closure, Stage
from bot.tables.timer import PhaseTimer
from data.kinds import Item, Verb
from engine.chronicle import events_of, since
from engine.events import Counted, Dawn, Verdict
from engine.game import close_phase, cut_short
from engine.state import Phase

SILENT_NIGHTS = 2  # A game is abandoned after this many whole rounds without a click.
SPECTATORS_PHASE = 20


def start_phase(change: Change) -> None:
    """Sets up the game's new phase: the computers act, and its post and panels are owed.

    It has no deadline, and shows nothing, until `announce`.
    """
    state, game = change.state, change.game
    state.roster.seats = tuple(seat.afresh() for seat in state.roster.seats)
    state.motions = tuple(motion for motion in state.motions if motion.night >= game.night - 1)
    state.outbox.pushes = ()
    if game.phase is Phase.OVER:  # The table plays on until the ending is out, or it would give that away.
        state.timer, state.jumped_at = PhaseTimer(), None
        change.outbox.post(PostKind.MAIN)
        return
    computers.act(game, computers.styles(state))
    state.timer = PhaseTimer(length=length_of(change), news=len(change.news))
    state.timer.fixed = daily_pace.fixed_hour(change)
    set_first_cue(change)
    for seat in due_a_panel(change):
        change.push(seat)
    if game.phase is not Phase.OMEN:
        change.outbox.post(PostKind.MAIN)
    elif state.practice and not state.outbox.pushes:
        advance(change)
    else:
        announce(change)  # The night's own post tells of the omen.


def length_of(change: Change) -> int:
    """The seconds that the new phase will last. The first night is twice as long, for reading one's role."""
    state, village = change.state, change.village
    seconds = state.settings.seconds(village.phase, len(state.roster.awake(village)))
    if state.roster.no_human_lives(village):
        return min(seconds, SPECTATORS_PHASE)
    return seconds * 2 if village.serial == 1 else seconds


def set_first_cue(change: Change) -> None:
    """A day begins with the time to answer the roll call, and a run-off with the turns of the tied."""
    timer = change.timer
    if change.game.phase is Phase.DAY:
        timer.first_cue = roll_call.time_to_answer(change.state.settings, timer.length)
    elif tied := turns.speakers(change):
        timer.floor, timer.first_cue = tied, turns.TURN
        timer.length += turns.TURN * len(tied)


def due_a_panel(change: Change) -> list[int]:
    """Who is sent a panel: the living at dusk and dawn, a seer in the omen, and whoever has just died.

    A vote sends one to a magnifier's holder, and in a slow game, where nobody watches, to all the living.
    """
    game, village = change.game, change.village
    news = since(village.news, village.serial)
    seats = [seat for dawn in events_of(news, Dawn) for seat in dawn.died]
    seats += [vote.seats[0] for vote in events_of(news, Counted) if vote.verdict is Verdict.EXILED]
    if game.phase is Phase.OMEN:
        seats += [player.seat for player in game.players if player.extras_of(Verb.VISION)]
    elif game.phase in (Phase.NIGHT, Phase.DAY) or change.state.settings.is_slow:
        seats += village.living
    else:
        seats += [player.seat for player in game.living if player.card(Item.MAGNIFIER)]
    if game.phase is Phase.DAY:
        seats += village.passed_on  # For the night's story.
    return sorted(seat for seat in seats if change.roster[seat].is_human)


def announce(change: Change) -> None:
    """Starts the phase's time, now that its post is out."""
    state = change.state
    if change.dealt and change.dealt.phase is Phase.OVER:
        clear_table(change)
    timed = state.stage is Stage.PLAYING and not state.practice
    timer = state.timer
    timer.posted, timer.posted_at, timer.lost = True, change.now, change.lost
    timer.deadline = change.now + timer.length if timed else None
    daily_pace.set_deadline(change)
    timer.cue = change.now + timer.first_cue if timed and timer.first_cue else None
    if change.dealt and state.stage is Stage.PLAYING:
        roll_call.read_if_all_answered(change)  # With no human alive, there is nobody to wait for.


def advance(change: Change) -> None:
    """Closes the open phase and starts the next, or gives up on a table that has been deserted."""
    state, game = change.state, change.game
    silent = game.phase is Phase.NIGHT and game.night - state.activity.night > SILENT_NIGHTS
    if silent and not state.roster.no_human_lives(change.village):
        abandon(change)
        return
    absent = presence.count_misses(change)
    roll_call.read_before_closing(change)
    close_phase(game)
    replaced = presence.send_stand_ins(change, absent)
    start_phase(change)
    if game.phase is not Phase.OVER:
        presence.tell_of_stand_ins(change, replaced)


def abandon(change: Change) -> None:
    """Gives up a deserted game. One whose last living player alone went quiet is played out, and counts."""
    state = change.state
    living = [seat for seat in change.village.living if state.roster[seat].owner]
    if len(living) <= 1 and state.activity.night and not state.practice:
        change.notify(Topic.DESERTED)
        jump_to_ending(change)
    else:
        stop(change, Closure.IDLE)


def jump_to_ending(change: Change) -> None:
    """Stops the open phase, and leaves the rest to `play_out`, so that no click has to wait for that."""
    state = change.state
    state.motions = ()
    if change.game.phase is not Phase.OVER:  # Or its ending is on its way.
        state.jumped_at, state.timer, state.outbox.pushes = change.now, PhaseTimer(), ()
        state.outbox.keep_only_notices()


def play_out(change: Change) -> None:
    """Has the computers play the game to its end."""
    computers.play_to_the_end(change)
    start_phase(change)


def stop(change: Change, closure: Closure) -> None:
    """Closes a lobby, or ends a game with no winning side."""
    if change.state.stage is Stage.OVER:
        return
    change.state.closure = closure
    if change.dealt and change.dealt.phase is not Phase.OVER:
        cut_short(change.dealt)
    clear_table(change)
    change.outbox.post(PostKind.MAIN)


def clear_table(change: Change) -> None:
    """Marks the table as over, and drops what only a running one needs."""
    state = change.state
    state.stage, state.timer, state.hold.paused = Stage.OVER, PhaseTimer(), False
    state.roster.shown_out = state.roster.forgotten = ()
    state.motions = state.words.whispers = state.outbox.pushes = ()
    state.activity.at, state.jumped_at = change.now, None
