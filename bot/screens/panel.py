"""The panel: a player's one private screen, and its pages."""

from itertools import pairwise

from bot.screens import board, form
from bot.screens.briefing import briefing, intentions
from bot.screens.links import Action, Link, write_draft
from bot.screens.narration import told
from bot.screens.screen import (
    Box,
    Button,
    Field,
    Private,
    Prompt,
    Row,
    Style,
    fitted,
    in_rows,
    lines,
    paragraphs,
)
from bot.screens.voice import Voice
from bot.tables.playing import FREE_TEXT, whisper_hearers, whispers_left
from bot.tables.record import Record
from data.catalog import VERB_EMOJI
from data.kinds import Language, Verb
from engine.choices import Draft, choices, open_verbs, steps_of
from engine.moves import EXTRAS, MAIN_ORDERS
from engine.state import BALLOTS, DARK, Phase
from engine.view import View

# These are picked from a menu, or have no control of their own. Every other verb gets a button.
WITHOUT_BUTTON = (*MAIN_ORDERS, Verb.VOTE, Verb.ABSTAIN, Verb.GUESS, Verb.CANCEL)
BUTTONS = tuple(verb for verb in Verb if verb not in WITHOUT_BUTTON)
# What can be changed afterwards is saved as soon as it is complete. The rest waits for Confirm.
SAVED_AT_ONCE = (*MAIN_ORDERS, *EXTRAS, Verb.GUESS)
ONE_PRESS = (Verb.RECITE, Verb.DECLINE, Verb.WITHDRAW)
PAGES = tuple(verb for verb in BUTTONS if verb not in (Verb.RECITE, Verb.WITHDRAW))
NEXT_LANGUAGE = dict(pairwise([*Language, next(iter(Language))]))
MENUS_ON_PANEL, MENUS_ON_PAGE = 2, 4


def panel(
    record: Record,
    view: View,
    language: Language,
    draft: Draft | None = None,
    note: str = "",
    preface: str = "",
) -> Private:
    """The `note` stands under the heading, where a lock screen shows it. Only the `preface` may be secret."""

    def draw(width: int) -> Private:
        voice = Voice([language], record, width)
        here = Link(Action.PANEL, record.id, view.village.serial)
        if not record.hourglass.announced:
            return Private(
                lines(note, voice.say("panel-hush")), rows=[[board.house_button(record.id, 0, voice)]]
            )
        if draft and draft.verb in PAGES:
            text, rows = page(view, draft, here, voice)
        else:
            text = paragraphs(preface, briefing(record, view, voice))
            verbs = open_verbs(view)
            rows = [
                *menus(view, verbs, draft, here, voice),
                *skills(record, view, verbs, here, voice),
                footer(record, view, here, voice),
            ]
        return Private(
            lines(heading(record, view, voice), note), [Box(text, colour=board.colour(view.village))], rows
        )

    return fitted(draw)


def heading(record: Record, view: View, voice: Voice) -> str:
    """Holds no secret. The omen is headed as the night, since only a Medium is sent it."""
    village = view.village
    parts = (
        board.title(village, voice),
        voice.label("panel-house", number=view.me.seat),
        board.countdown(
            record, village._replace(phase=Phase.NIGHT) if village.phase in DARK else village, voice
        ),
        f"<#{record.channel}>" if record.guild else None,
    )
    return " · ".join(part for part in parts if part)


def menus(view: View, verbs: list[Verb], draft: Draft | None, here: Link, voice: Voice) -> list[Row]:
    me = view.me
    if Verb.GUESS in verbs:
        return form.question_menus(view, form.asked(view, Draft(Verb.GUESS)), here, voice)
    if Verb.ABSTAIN in verbs:
        return [
            form.ballot_menu(
                view.village._replace(candidates=()) if me.silenced else view.village, here, voice, me.seat
            )
        ]
    if set(verbs).isdisjoint(MAIN_ORDERS):
        return []
    if not draft and (order := me.second_thought or me.order):
        draft = Draft(order.verb, tuple(str(step.answer) for step in steps_of(view, order)))
    if not draft:
        return [form.order_menu(view, verbs, here, voice, None)]
    opening = form.opening_of(draft)
    steps = form.asked(view, draft)[len(opening.answers) :]
    # Picking the order again is the way back to a hidden question, and a ticked option cannot be picked.
    main = form.order_menu(view, verbs, here, voice, opening if len(steps) <= MENUS_ON_PANEL else None)
    return [main, *form.question_menus(view, steps[-MENUS_ON_PANEL:], here, voice)]


def skills(record: Record, view: View, verbs: list[Verb], here: Link, voice: Voice) -> list[Row]:
    buttons = []
    has_computers = not all(seat.is_human for seat in record.seats)
    for verb in verbs:
        if verb in BUTTONS and (verb is not Verb.STATE or has_computers):
            at_once = verb in ONE_PRESS and choices(view, Draft(verb)).move
            link = here.to(Action.CONFIRM if at_once else Action.DRAFT, verb)
            style = Style.GO if view.me.extras_of(verb) else Style.PLAIN
            buttons.append(Button(link, voice.label(f"form-{verb}"), VERB_EMOJI[verb], style))
    if view.owes:
        buttons.insert(0, Button(here.to(Action.SENTENCE), voice.label("panel-copy"), "📋"))
    if whisper_hearers(view) and whispers_left(record, view.me.seat, here.serial):
        buttons.append(Button(here.to(Action.WHISPER), voice.label("panel-whisper"), "🤫"))
    if record.no_human_lives(view.village):
        buttons += board.spectators_buttons(here, voice)
    return in_rows(buttons)


def footer(record: Record, view: View, here: Link, voice: Voice) -> list[Button]:
    phase, me = view.village.phase, view.me
    buttons = [
        Button(here.to(Action.JOURNAL), voice.label("panel-journal"), "📖"),
        board.help_button(here, phase if me.alive else "ghost"),
        Button(here.to(Action.LANGUAGE, NEXT_LANGUAGE[voice.languages[0]]), "", "🌐"),
    ]
    if not me.alive or (phase is Phase.OMEN and not record.practice):
        return buttons
    if not record.practice and not record.hourglass.extended:
        buttons.append(Button(here.to(Action.MORE_TIME), "", "⏳"))
    if phase not in BALLOTS:
        label = voice.label("board-ready" if phase is Phase.DAY else "panel-done")
        emoji, style = ("☑️", Style.PLAIN) if record[me.seat].done else ("✅", Style.GO)
        buttons.insert(0, Button(here.to(Action.DONE), label, emoji, style))
    return buttons


def page(view: View, draft: Draft, here: Link, voice: Voice) -> tuple[str, list[Row]]:
    """An extra, or something done by day."""
    verb, progress = draft.verb, choices(view, draft)
    is_saved = verb in SAVED_AT_ONCE and bool(draft.answers)
    pending = progress.move if not is_saved else None
    text = paragraphs(
        lines(f"**{VERB_EMOJI[verb]} {voice.label(f'form-{verb}')}**", voice.say(f"form-{verb}-hint")),
        lines(*intentions(view, voice)) if verb in (*EXTRAS, Verb.ACCEPT, Verb.STATE) else None,
        f"➡️ {form.describe(pending, view.village.night, voice)}" if pending else None,
    )
    buttons = [
        Button(
            here,
            voice.label("panel-back"),
            style=Style.PRIMARY if is_saved and progress.move else Style.PLAIN,
        )
    ]
    if pending:
        confirm = confirmation(view, form.in_full(view, draft), here)
        buttons.insert(0, Button(confirm, voice.label("panel-confirm"), style=Style.GO))
    if view.me.extras_of(verb):
        remove = here.to(Action.CONFIRM, write_draft(Draft(Verb.CANCEL).then(verb)))
        buttons.append(Button(remove, voice.label("panel-remove"), style=Style.DANGER))
    return text, [
        *form.question_menus(view, form.asked(view, draft)[-MENUS_ON_PAGE:], here, voice),
        buttons,
    ]


def confirmation(view: View, draft: Draft, here: Link) -> Link:
    """An acceptance names the card that it saw, or an offer could be swapped for a worse one under it."""
    if draft.verb is not Verb.ACCEPT:
        return here.to(Action.CONFIRM, write_draft(draft))
    item = next(offer.item for offer in view.offers if str(offer.seat) == draft.answers[0])
    return here.to(Action.ACCEPT, f"{item}.{write_draft(draft)}")


def journal(record: Record, view: View, language: Language, night: int | None) -> Private:
    """A page for each night and the day that follows it."""
    if not record.hourglass.announced:
        return panel(record, view, language)
    last = view.village.night
    shown = min(max(night or last, 1), last)
    entries = [entry for entry in view.journal if max(entry.night, 1) == shown]
    here = Link(Action.PANEL, record.id, view.village.serial)

    def draw(width: int) -> Private:
        voice = Voice([language], record, width)
        turns = ((shown - 1, "◀️"), (shown + 1, "▶️"))
        buttons = [Button(here.to(Action.JOURNAL, to), "", emoji) for to, emoji in turns if 1 <= to <= last]
        text = lines(*told(entries, voice)) or voice.say("panel-blank-page")
        box = Box(text, f"📖 {voice.label('panel-page', night=shown, last=last)}")
        return Private(
            heading(record, view, voice), [box], [[Button(here, voice.label("panel-back")), *buttons]]
        )

    return fitted(draw)


def words_prompt(link: Link, key: str, voice: Voice) -> Prompt:
    return Prompt(link, voice.label(key), [Field("words", voice.label("panel-words"), FREE_TEXT)])
