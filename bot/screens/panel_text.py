"""The words on a panel: who its player is, what they hold and have learned, and what will happen."""

from functools import cache

from bot.screens.day_panel import is_tucked_away, roll_call_text
from bot.screens.ghosts import ghost_briefing
from bot.screens.missing_controls import no_more_time, promised_cards, withheld
from bot.screens.move_menus import describe
from bot.screens.narration import told
from bot.screens.news import living_list
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import lines, paragraphs
from bot.screens.team_plans import SMALL_TEAM, is_crowded, team_plans
from bot.screens.tips import practice_tip
from bot.screens.wording import Wording
from bot.tables.players_words import Whisper
from bot.tables.state import TableState
from bot.text.sanitize import escape
from data.catalog import ITEMS
from data.kinds import Language, Verb
from engine.choices import forms_of, is_open, open_verbs
from engine.chronicle import Entry, since
from engine.events import CarriedOut, Dealt, Died, Exposure, Ordered, TaskSet
from engine.forms.ask_and_reply import waiting_questions
from engine.moves import Move, Saying
from engine.night.orders import tonight
from engine.roles.broker import LieOwed, Silenced
from engine.skills import skills_of
from engine.state import BALLOTS, DARK, Card, Phase
from engine.view import View

RECENT_WHISPERS = 6
SHOWN_ELSEWHERE = (Dealt, Ordered, CarriedOut, TaskSet, LieOwed, Silenced)  # So they are no fresh news.


def briefing(state: TableState, view: View, verbs: list[Verb], wording: Wording, *, half_made: bool) -> str:
    """A panel's words, with these verbs open. Night 1 explains the role until its menus need the room."""
    if view.beyond:
        return paragraphs(
            ghost_briefing(view, wording), lines(*whispers(state, view, wording)), tip(state, view, wording)
        )
    if not view.me.alive:
        return paragraphs(
            lines(*told([entry for entry in view.journal if is_fresh_death(entry, view)], wording)),
            lot_of_the_dead(state, view, wording),
            f"**{wording.badge(view.me.role)}** · {SIDE_MARKS[view.me.side]} {hope(view, wording)}",
            guess_line(view, wording),
            tip(state, view, wording),
        )
    is_new = view.village.serial == 1 and not (half_made or view.me.order or view.me.extras)
    in_brief = is_crowded(view, is_new=is_new)
    return paragraphs(
        roll_call_text(state, view, wording),
        lines(*fresh_news(view, wording)),
        claims(view, wording),
        lines(
            identity(view, wording),
            None if in_brief else teammates(view, wording),
            role_card(view, wording) if is_new else None,
        ),
        lines(*hand(view, wording), *standing(view, wording)),
        lines(team_plans(view, wording, in_brief=in_brief), *whispers(state, view, wording)),
        lines(*intentions(view, wording), *([] if is_new else missing(state, view, verbs, wording))),
        wording.say("panel-half-made") if half_made else tip(state, view, wording),
    )


def lot_of_the_dead(state: TableState, view: View, wording: Wording) -> str:
    """What a dead player may still say. With only computers alive, there is nobody to keep silent for."""
    if is_open(view, Verb.LAST_WORDS):
        return wording.say("ghost-last-words")
    return wording.say("panel-dead", overheard=not state.roster.no_human_lives(view.village))


def hope(view: View, wording: Wording) -> str:
    """W1, W2: how a dead player can still win."""
    return wording.say("panel-won") if view.me.won else wording.say("panel-hope", side=view.me.side)


def missing(state: TableState, view: View, verbs: list[Verb], wording: Wording) -> list[str]:
    """Why a control is not on the panel. Those that belong under More are explained there."""
    closed = [verb for verb in forms_of(view) if verb not in verbs and not is_tucked_away(view, verb)]
    found = [*withheld(view, wording, closed), *promised_cards(view, wording)]
    is_said_under_more = view.village.phase is Phase.DAY and not state.timer.fixed
    return found if is_said_under_more else found + no_more_time(state, wording)


def is_fresh_death(entry: Entry, view: View) -> bool:
    """N10: how one died stays on the panel until the next dusk, and in the Journal for good."""
    return isinstance(entry.event, Died) and entry.night == view.village.night


def identity(view: View, wording: Wording) -> str:
    """The player's role and goal."""
    me = view.me
    goal = wording.label(f"name-{me.side}-goal", majority=view.village.rules.black_majority)
    return f"**{wording.badge(me.role)}** · {SIDE_MARKS[me.side]} {goal}"


def teammates(view: View, wording: Wording) -> str | None:
    """The teammates whom the player knows, with their roles."""
    crew = " · ".join(
        wording.name(seat) + " ☠" * (seat not in view.village.living) + wording.aside(wording.called(role))
        for seat, role in view.teammates.items()
    )
    return wording.label("panel-teammates", crew=crew) if crew else None


def role_card(view: View, wording: Wording) -> str:
    """What the role does, and how a night goes. Beside a large team's plans there is room for one line."""
    if len(view.team_orders) > SMALL_TEAM:
        return wording.say("panel-role-in-brief", does=wording.label(f"hint-{view.me.role}"))
    return lines(wording.say(f"rules-{view.me.role}"), wording.say("panel-basics"))


def fresh_news(view: View, wording: Wording) -> list[str]:
    """What the player has just learned. By day that is the whole night (N10), the omen included."""
    village = view.village
    entries = since(view.journal, village.serial - (village.phase is Phase.DAY))
    hidden = (*SHOWN_ELSEWHERE, Exposure) if village.phase is Phase.DAY else SHOWN_ELSEWHERE
    fresh = (
        e
        for e in entries
        if not isinstance(e.event, hidden) and (e.serial == village.serial or e.night == village.night)
    )
    return [f"> {sentence}" for sentence in told(fresh, wording)]


def claims(view: View, wording: Wording) -> str | None:
    """D2: by day, the living who have claimed a role. The dawn's post cannot show those made since."""
    village = view.village
    claimants = tuple(seat for seat in village.living if seat in village.claims)
    if not claimants or village.phase is not Phase.DAY:
        return None
    return lines(
        f"**{wording.label('panel-claims')}**", living_list(village._replace(living=claimants), wording)
    )


def hand(view: View, wording: Wording) -> list[str]:
    """A line for each card that the player holds."""
    cards = view.me.hand
    held = [card_line(card, cards.count(card), *wording.languages) for card in dict.fromkeys(cards)]
    return held or [wording.say("panel-no-cards")]


@cache
def card_line(card: Card, copies: int, *languages: Language) -> str:
    """A card with its wear and its hint."""
    wording, full = Wording(languages), ITEMS[card.item].durability
    wear = "∞" if card.left is None or full is None else "●" * card.left + "○" * (full - card.left)
    held = wording.badge(card.item) + f" ×{copies}" * (copies > 1)
    return f"{held} {wear} {wording.label(f'hint-{card.item}', left=card.left)}"


def standing(view: View, wording: Wording) -> list[str]:
    """What is always on the panel, for whom it applies."""
    me = view.me
    applies = {
        "panel-wounded": me.dies_on,
        "panel-trapped": me.trapped,
        "panel-task": me.task,
        "panel-credits": me.credits,
        "panel-won": me.won,
    }
    facts = {"night": me.dies_on, "nights": me.trapped, "task": me.task, "credits": me.credits}
    statuses = ((skill.name, skill.status(view)) for skill in skills_of(me.role))
    skills = " · ".join(wording.label(f"status-{name}", **status) for name, status in statuses if status)
    return [*(wording.say(key, **facts) for key, shown in applies.items() if shown), skills]


def whispers(state: TableState, view: View, wording: Wording) -> list[str]:
    """The latest whispers that this player has heard or sent."""
    heard = [whisper for whisper in state.words.whispers if view.me.seat in whisper.hearers]
    return [whisper_line(whisper, wording) for whisper in heard[-RECENT_WHISPERS:]]


def whisper_line(whisper: Whisper, wording: Wording) -> str:
    return f"🤫 **{wording.name(whisper.seat)}** {escape(whisper.text)}"


def intentions(view: View, wording: Wording) -> list[str]:
    """What stands to happen for this player: tonight's orders, the ballot, or the day's open business."""
    me, village = view.me, view.village
    if village.phase in DARK:
        order = (
            wording.say("panel-in-mirror") if me.trapped else describe(tonight(view), village.night, wording)
        )
        extras = (f"🔸 {describe(extra, village.night, wording)}" for extra in me.extras)
        return [
            wording.label("panel-tonight", order=order),
            *(extras if village.phase is Phase.NIGHT else who_strikes_first(view, wording)),
        ]
    if village.phase in BALLOTS:
        return [ballot_line(view, wording), *[wording.say("panel-magnifier")] * is_open(view, Verb.COUNT)]
    said = [wording.say("panel-offered", seat=offer.seat, item=offer.item) for offer in view.offers]
    said += [
        f"❓ {wording.say('question-waiting', seat=asked.seat, question=asked.query)}"
        for asked in waiting_questions(view)[:1]
    ]
    if me.offer:
        said.append(f"🤝 {describe(me.offer, village.night, wording)}")
    if view.owes:
        said.append(wording.say("panel-owes", sentence=sentence_owed(view, wording)))
    return said


def ballot_line(view: View, wording: Wording) -> str:
    """The ballot that stands. R6: a silenced player is told why they can only abstain."""
    me = view.me
    cast = describe(Move(Verb.VOTE if me.ballot else Verb.ABSTAIN, target=me.ballot or 0), 0, wording)
    if me.silenced:
        return lines(wording.say("denied-no_ballot"), None if me.ballot is None else f"🗳️ {cast}")
    return wording.say("panel-no-ballot-yet") if me.ballot is None else f"🗳️ {cast}"


def who_strikes_first(view: View, wording: Wording) -> list[str]:
    """R4: tells whoever may change their order in the omen whom they cannot outrun."""
    return [wording.say("panel-strike-first", seats=tuple(view.earlier))] if open_verbs(view) else []


def sentence_owed(view: View, wording: Wording) -> str:
    """The lie that the player owes, with bare house numbers, which anyone can type."""
    assert view.owes
    speaker = wording if view.owes.saying is Saying.FREE else Wording(wording.languages)
    return speaker.statement(view.owes, view.village.night)[0]


def ways_to_say(state: TableState, view: View) -> list[str]:
    """The sentences that pay the owed lie: it counts in either language, with or without names."""
    assert view.owes
    night = view.village.night
    if view.owes.saying is Saying.FREE and (lie := state.words.free_lie(night)):
        return [lie.text, escape(lie.text)]
    wordings = (Wording(list(Language), state), Wording(list(Language)))
    return [way for wording in wordings for way in wording.statement(view.owes, night)]


def guessed(view: View) -> int:
    """Whom a dead player has named this round, or 0."""
    return next((guess.target for guess in view.me.guesses if guess.night == view.village.night), 0)


def guess_line(view: View, wording: Wording) -> str | None:
    """This round's guess, or the call for one. Black knows too much to be asked."""
    if view.me.is_black:
        return None
    target = guessed(view)
    return describe(Move(Verb.GUESS, target=target), 0, wording) if target else wording.say("panel-guess")


def tip(state: TableState, view: View, wording: Wording) -> str | None:
    """What to do next. In practice there is one at every step, and at a table where it would be missed."""
    me, phase = view.me, view.village.phase
    if state.practice:
        return practice_tip(view, wording)
    if not me.alive or phase in BALLOTS:
        return None
    if phase is Phase.OMEN:
        return wording.say("panel-second-thought" if open_verbs(view) else "board-omen")
    return f"☑️ {wording.say('panel-waiting', phase=phase)}" if state.roster[me.seat].done else None
