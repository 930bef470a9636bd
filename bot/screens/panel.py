"""The panel: a player's one private screen, and its pages."""

from itertools import pairwise

from bot.screens import day_panel, move_menus, phase_post
from bot.screens.custom_id import Action, CustomId, write_draft
from bot.screens.missing_controls import no_more_time, withheld
from bot.screens.panel_text import briefing, guessed, intentions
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
from bot.screens.wording import Wording
from bot.tables.rules.drafts import draft_of, has_room_for_another, is_half_made
from bot.tables.rules.pacing import may_ask_for_time
from bot.tables.rules.playing import FREE_TEXT, is_saved_at_once, takes_done, whisper_hearers
from bot.tables.state import TableState
from data.catalog import VERB_EMOJI
from data.kinds import Language, Verb
from engine.choices import EXTRAS, MAIN_ORDERS, Draft, choices, is_open, open_verbs
from engine.day.stories import is_sealed
from engine.moves import Move
from engine.skills import SKILLS
from engine.state import DARK, Phase
from engine.view import View

# These are picked from a menu, or have no control of their own. Every other verb gets a button.
WITHOUT_BUTTON = (
    *MAIN_ORDERS,
    Verb.VOTE,
    Verb.ABSTAIN,
    Verb.GUESS,
    Verb.CANCEL,
    Verb.SAY_NOTHING,
    Verb.RETORT,
)
BUTTONS = tuple(verb for verb in Verb if verb not in WITHOUT_BUTTON)
ONE_PRESS = (Verb.RECITE, Verb.DECLINE, Verb.WITHDRAW)
PAGES = tuple(verb for verb in BUTTONS if verb not in (Verb.RECITE, Verb.WITHDRAW))
NEXT_LANGUAGE = dict(pairwise([*Language, next(iter(Language))]))
MENUS_ON_PANEL, MENUS_ON_PAGE = 2, 4


def panel(
    state: TableState,
    view: View,
    language: Language,
    draft: Draft | None = None,
    note: str = "",
    preface: str = "",
) -> Private:
    """The `note` stands under the heading, where a lock screen shows it. Only the `preface` may be secret."""

    def draw(width: int) -> Private:
        wording = Wording([language], state, width)
        here = CustomId(Action.PANEL, state.id, view.village.serial)
        if draft and draft.verb in PAGES:
            text, rows = page(view, draft, here, wording)
            text = paragraphs(preface, text)
        else:
            verbs, half_made = open_verbs(view), is_half_made(view, draft)
            text = paragraphs(preface, briefing(state, view, wording, half_made=half_made))
            rows = [
                *menus(view, verbs, draft, here, wording),
                *skills(state, view, verbs, here, wording),
                footer(state, view, here, wording, half_made=half_made),
            ]
        return Private(
            lines(heading(state, view, wording), note),
            [Box(text, colour=phase_post.colour(view.village))],
            rows,
        )

    return fitted(draw)


def hush(state: TableState, language: Language, note: str = "") -> Private:
    """What stands in for a panel while the next phase's post is on its way."""
    wording = Wording([language], state)
    return Private(
        lines(note, wording.say("panel-hush")), rows=[[phase_post.house_button(state.id, 0, wording)]]
    )


def heading(state: TableState, view: View, wording: Wording) -> str:
    """Holds no secret. The omen is headed as the night, since only a Medium is sent it."""
    village = view.village
    parts = (
        phase_post.title(village, wording),
        wording.label("panel-house", number=view.me.seat),
        phase_post.countdown(
            state, village._replace(phase=Phase.NIGHT) if village.phase in DARK else village, wording
        ),
        f"<#{state.channel}>" if state.guild else None,
    )
    return " · ".join(part for part in parts if part)


def menus(view: View, verbs: list[Verb], draft: Draft | None, here: CustomId, wording: Wording) -> list[Row]:
    me = view.me
    if Verb.GUESS in verbs and not me.is_black:  # Their guesses would score nothing.
        [(guess, question, _)] = move_menus.asked(view, Draft(Verb.GUESS))
        return move_menus.question_menus(view, [(guess, question, guessed(view))], here, wording)
    if Verb.ABSTAIN in verbs:
        village = view.village._replace(candidates=()) if me.silenced else view.village
        return [move_menus.ballot_menu(village, here, wording, me.seat, me.ballot)]
    if set(verbs).isdisjoint(MAIN_ORDERS):
        return []
    if not draft and (order := me.second_thought or me.order):
        draft = draft_of(view, order)
    if not draft:
        return [move_menus.order_menu(view, verbs, here, wording, None)]
    opening = move_menus.opening_of(draft)
    steps = move_menus.asked(view, draft)[len(opening.answers) :]
    # Picking the order again is the way back to a hidden question, and a ticked option cannot be picked.
    main = move_menus.order_menu(view, verbs, here, wording, opening)
    if len(steps) > MENUS_ON_PANEL:
        main = move_menus.unticked(main)
    return [main, *move_menus.question_menus(view, steps[-MENUS_ON_PANEL:], here, wording)]


def skills(state: TableState, view: View, verbs: list[Verb], here: CustomId, wording: Wording) -> list[Row]:
    buttons = day_panel.roll_call_buttons(view, here, wording) if Verb.ANSWER in verbs else []
    for verb in verbs:
        if verb is Verb.ANSWER or (
            verb is Verb.ASK and Verb.STATE in verbs
        ):  # Ask is inside Speak, while that lasts.
            continue
        if verb in BUTTONS and not day_panel.is_tucked_away(view, verb):
            if verb is Verb.RECITE:
                buttons.append(Button(here.to(Action.SENTENCE), wording.label("panel-copy"), "📋"))
            buttons.append(verb_button(view, verb, here, wording))
    if view.beyond:
        buttons.append(Button(here.to(Action.BEYOND), wording.label("story-story"), "👁️"))
    if whisper_hearers(view):
        buttons.append(Button(here.to(Action.WHISPER), wording.label("panel-whisper"), "🤫"))
    if view.me.alive and view.village.phase is Phase.DAY:
        buttons.append(Button(here.to(Action.MORE), wording.label("panel-more")))
    if state.roster.no_human_lives(view.village):
        buttons += phase_post.spectators_buttons(here, wording)
    return in_rows(buttons)


def verb_button(view: View, verb: Verb, here: CustomId, wording: Wording) -> Button:
    """Opens a verb's page, or plays it if there is nothing to ask."""
    at_once = verb in ONE_PRESS and choices(view, Draft(verb)).move
    link = here.to(Action.CONFIRM if at_once else Action.DRAFT, verb)
    style = Style.GO if view.me.extras_of(verb) else Style.PLAIN
    return Button(link, wording.label(f"form-{verb}"), VERB_EMOJI[verb], style)


def more(state: TableState, view: View, language: Language) -> Private:
    """The day's rarer moves, each with a line on what it does."""
    wording, here = Wording([language], state), CustomId(Action.PANEL, state.id, view.village.serial)
    verbs = [verb for verb in open_verbs(view) if day_panel.is_tucked_away(view, verb)]
    hints = (
        f"{VERB_EMOJI[verb]} **{wording.label(f'form-{verb}')}** {wording.say(f'form-{verb}-hint')}"
        for verb in verbs
        if verb in PAGES
    )
    last = [Button(here, wording.label("panel-back"))]
    if view.me.alive and may_ask_for_time(state, view.village.phase):
        last.append(phase_post.more_time_button(state, here, wording))
    missing = withheld(view, wording, [verb for verb in Verb if day_panel.is_tucked_away(view, verb)])
    missing += no_more_time(state, wording)
    box = Box(
        paragraphs(*hints, lines(*missing)) or wording.say("panel-nothing-more"),
        colour=phase_post.colour(view.village),
    )
    rows = [*in_rows([verb_button(view, verb, here, wording) for verb in verbs]), last]
    return Private(heading(state, view, wording), [box], rows)


def footer(
    state: TableState, view: View, here: CustomId, wording: Wording, *, half_made: bool
) -> list[Button]:
    """The last row. Beside a half-made order Back takes the place of Done, which would play another."""
    phase, me = view.village.phase, view.me
    buttons = [
        Button(here.to(Action.JOURNAL), wording.label("panel-journal"), "📖"),
        phase_post.help_button(here, phase if me.alive else "ghost"),
        Button(here.to(Action.LANGUAGE, NEXT_LANGUAGE[wording.languages[0]]), "", "🌐"),
    ]
    if not me.alive:
        return buttons
    if may_ask_for_time(state, phase) and phase is not Phase.DAY:
        buttons.append(Button(here.to(Action.MORE_TIME), "", "⏳"))
    if half_made:
        buttons.insert(0, Button(here, wording.label("panel-back")))
    elif takes_done(state, phase):
        label = wording.label("board-ready" if phase is Phase.DAY else "panel-done")
        emoji, style = ("☑️", Style.PLAIN) if state.roster[me.seat].done else ("✅", Style.GO)
        if phase is Phase.DAY and is_sealed(view.village) and not me.answer:
            style = Style.PLAIN  # The roll call comes first.
        buttons.insert(0, Button(here.to(Action.DONE), label, emoji, style))
    return buttons


def page(view: View, draft: Draft, here: CustomId, wording: Wording) -> tuple[str, list[Row]]:
    """An extra, or something done by day."""
    verb, saved = draft.verb, view.me.extras_of(draft.verb)
    is_full = bool(saved) and not has_room_for_another(view, verb)
    if is_full and not draft.answers:
        draft = draft_of(view, saved[-1])
    progress = choices(view, draft)
    is_saved = is_saved_at_once(verb) and bool(draft.answers)
    pending = progress.move if not is_saved else None
    text = paragraphs(
        lines(f"**{VERB_EMOJI[verb]} {wording.label(f'form-{verb}')}**", wording.say(f"form-{verb}-hint")),
        lines(*intentions(view, wording))
        if verb in (*EXTRAS, Verb.ACCEPT, Verb.STATE, Verb.ANSWER, Verb.REPLY)
        else None,
        wording.say("panel-half-made") if is_saved and not progress.move else None,
        wording.say("withheld-another") if is_full and SKILLS[verb].slot(saved[0]) else None,
        day_panel.time_to_answer(view, wording) if verb is Verb.ANSWER else None,
        preview(view, pending, wording) if pending else None,
    )
    buttons = [
        Button(
            here,
            wording.label("panel-back"),
            style=Style.PRIMARY if is_saved and progress.move else Style.PLAIN,
        )
    ]
    if pending:
        confirm = confirmation(view, move_menus.in_full(view, draft), here)
        buttons.insert(0, Button(confirm, wording.label("panel-confirm"), style=Style.GO))
    if verb is Verb.ANSWER and is_sealed(view.village):
        buttons.append(
            Button(here.to(Action.CONFIRM, Verb.SAY_NOTHING), wording.label("roll-say-nothing"), "🤐")
        )
    if verb is Verb.STATE and is_open(view, Verb.ASK):
        buttons.append(verb_button(view, Verb.ASK, here, wording))
    if saved:
        remove = here.to(Action.CONFIRM, write_draft(Draft(Verb.CANCEL).then(verb)))
        buttons.append(Button(remove, wording.label("panel-remove"), style=Style.DANGER))
    return text, [
        *move_menus.question_menus(view, move_menus.asked(view, draft)[-MENUS_ON_PAGE:], here, wording),
        buttons,
    ]


def preview(view: View, move: Move, wording: Wording) -> str:
    """What Confirm would do."""
    if move.verb is Verb.ANSWER:
        return day_panel.preview(view, move, wording)
    return f"➡️ {move_menus.describe(move, view.village.night, wording)}"


def confirmation(view: View, draft: Draft, here: CustomId) -> CustomId:
    """An acceptance names the card that it saw, or an offer could be swapped for a worse one under it."""
    if draft.verb is not Verb.ACCEPT:
        return here.to(Action.CONFIRM, write_draft(draft))
    item = next(offer.item for offer in view.offers if str(offer.seat) == draft.answers[0])
    return here.to(Action.ACCEPT, f"{item}.{write_draft(draft)}")


def words_prompt(link: CustomId, key: str, wording: Wording) -> Prompt:
    return Prompt(link, wording.label(key), [Field("words", wording.label("panel-words"), FREE_TEXT)])
