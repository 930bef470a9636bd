"""The panel: a player's one private screen, with its menus and buttons."""

from itertools import chain, pairwise

from bot.screens import day_panel, move_menus, phase_post
from bot.screens.buttons import (
    back_button,
    help_button,
    house_button,
    more_time_button,
    spectators_buttons,
)
from bot.screens.custom_id import Action, CustomId
from bot.screens.missing_controls import no_more_time, withheld
from bot.screens.panel_text import briefing, guessed
from bot.screens.screen import (
    Box,
    Button,
    Field,
    Private,
    Prompt,
    Row,
    Tint,
    dotted,
    fitted,
    in_rows,
    lines,
    paragraphs,
)
from bot.screens.verb_page import page, verb_button
from bot.screens.wording import Wording
from bot.tables.rules.drafts import draft_of, is_half_made
from bot.tables.rules.pacing import may_ask_for_time
from bot.tables.rules.playing import FREE_TEXT, takes_done, whisper_hearers
from bot.tables.state import TableState
from data.catalog import VERB_EMOJI
from data.kinds import Language, Verb
from engine.choices import MAIN_ORDERS, Draft, forms_of, open_verbs
from engine.day.stories import is_sealed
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
PAGES = tuple(verb for verb in BUTTONS if verb not in (Verb.RECITE, Verb.WITHDRAW))
NEXT_LANGUAGE = dict(pairwise([*Language, next(iter(Language))]))
MENUS_ON_PANEL = 2
BESIDE_MORE = 3  # With More and the footer, a day's panel has two rows of four at most.


def panel(
    state: TableState,
    view: View,
    language: Language,
    draft: Draft | None = None,
    note: str = "",
    preface: str = "",
) -> Private:
    """The panel, or the page of the `draft`.

    The `note` shows on a lock screen; only the `preface` may be secret.
    """

    def draw(width: int) -> Private:
        wording = Wording([language], state, width)
        here = CustomId(Action.PANEL, state.id, view.village.serial)
        if draft and draft.verb in PAGES:
            text, rows = page(view, draft, here, wording)
            text = paragraphs(preface, text)
        else:
            verbs, half_made = open_verbs(view), is_half_made(view, draft)
            shown, crowded_out = move_buttons(state, view, verbs, here, wording)
            text = paragraphs(
                preface,
                briefing(state, view, verbs, wording, half_made=half_made),
                under_more(crowded_out, wording),
            )
            rows = [
                *menus(view, verbs, draft, here, wording),
                *in_rows(shown),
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
    return Private(lines(note, wording.say("panel-hush")), rows=[[house_button(state.id, 0, wording)]])


def heading(state: TableState, view: View, wording: Wording) -> str:
    """The phase, the house and the countdown.

    The omen is headed as the night, since only a Medium is sent it.
    """
    village = view.village
    return dotted(
        phase_post.title(village, wording),
        wording.label("panel-house", number=view.me.seat),
        phase_post.countdown(
            state, village._replace(phase=Phase.NIGHT) if village.phase in DARK else village, wording
        ),
        f"<#{state.channel}>" if state.guild else None,
    )


def menus(view: View, verbs: list[Verb], draft: Draft | None, here: CustomId, wording: Wording) -> list[Row]:
    """The panel's menus: the dead's guess, the ballot, or tonight's order with its latest questions."""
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


def move_buttons(
    state: TableState, view: View, verbs: list[Verb], here: CustomId, wording: Wording
) -> tuple[list[Button], list[Button]]:
    """The buttons for what the player can do besides the menus."""
    groups = button_groups(view, verbs, here, wording)
    if not view.me.alive or view.village.phase is not Phase.DAY:
        watching = state.roster.no_human_lives(view.village)
        return [*chain(*groups), *(spectators_buttons(here, wording) if watching else [])], []
    shown: list[Button] = []
    crowded_out: list[Button] = []
    for group in groups:
        (shown if len(shown) + len(group) <= BESIDE_MORE else crowded_out).extend(group)
    return [*shown, Button(here.to(Action.MORE), wording.label("panel-more"))], crowded_out


def button_groups(view: View, verbs: list[Verb], here: CustomId, wording: Wording) -> list[list[Button]]:
    """The buttons that belong side by side, the most pressing first."""
    verbs = [v for v in verbs if v in BUTTONS and not day_panel.is_tucked_away(view, v)]

    def buttons(*wanted: Verb) -> list[Button]:
        return [verb_button(view, verb, here, wording) for verb in wanted if verb in verbs]

    roll_call = day_panel.roll_call_buttons(view, here, wording) if Verb.ANSWER in verbs else []
    copy = [Button(here.to(Action.SENTENCE), wording.label("panel-copy"), "📋")] * (Verb.RECITE in verbs)
    placed = (Verb.ANSWER, Verb.RECITE, Verb.REPLY, Verb.ACCEPT, Verb.DECLINE, Verb.STATE, Verb.ASK)
    return [
        roll_call,
        [*copy, *buttons(Verb.RECITE)],
        buttons(Verb.REPLY),
        buttons(Verb.ACCEPT, Verb.DECLINE),
        *(buttons(verb) for verb in verbs if verb not in placed),
        buttons(Verb.STATE) or buttons(Verb.ASK),  # Ask is inside Speak, while that lasts.
        [Button(here.to(Action.BEYOND), wording.label("story-story"), "👁️")] * bool(view.beyond),
        [Button(here.to(Action.WHISPER), wording.label("panel-whisper"), "🤫")] * bool(whisper_hearers(view)),
    ]


def under_more(buttons: list[Button], wording: Wording) -> str | None:
    """Says where the buttons are that the panel had no room for."""
    labels = [f"{button.emoji} {button.label}" for button in buttons]
    return wording.say("panel-under-more", controls=labels) if labels else None


def more(state: TableState, view: View, language: Language) -> Private:
    """What the day's panel had no room for, and the rarer moves, each with a line on what it does."""
    wording, here = Wording([language], state), CustomId(Action.PANEL, state.id, view.village.serial)
    verbs = [verb for verb in open_verbs(view) if day_panel.is_tucked_away(view, verb)]
    hints = (
        f"{VERB_EMOJI[verb]} {wording.bold(f'form-{verb}')} {wording.say(f'form-{verb}-hint')}"
        for verb in verbs
        if verb in PAGES
    )
    last = [back_button(here, wording)]
    if view.me.alive and may_ask_for_time(state, view.village.phase):
        last.append(more_time_button(state, here, wording))
    closed = [verb for verb in forms_of(view) if verb not in verbs and day_panel.is_tucked_away(view, verb)]
    missing = withheld(view, wording, closed)
    missing += no_more_time(state, wording)
    box = Box(
        paragraphs(*hints, lines(*missing)) or wording.say("panel-nothing-more"),
        colour=phase_post.colour(view.village),
    )
    _, crowded_out = move_buttons(state, view, open_verbs(view), here, wording)
    rows = [*in_rows(crowded_out), *in_rows([verb_button(view, verb, here, wording) for verb in verbs]), last]
    return Private(heading(state, view, wording), [box], rows)


def footer(
    state: TableState, view: View, here: CustomId, wording: Wording, *, half_made: bool
) -> list[Button]:
    """The last row. Beside a half-made order Back takes the place of Done, which would play another."""
    phase, me = view.village.phase, view.me
    buttons = [
        Button(here.to(Action.JOURNAL), wording.label("panel-journal"), "📖"),
        help_button(here, phase if me.alive else "ghost"),
        Button(here.to(Action.LANGUAGE, NEXT_LANGUAGE[wording.languages[0]]), "", "🌐"),
    ]
    if not me.alive:
        return buttons
    if may_ask_for_time(state, phase) and phase is not Phase.DAY:
        buttons.append(Button(here.to(Action.MORE_TIME), "", "⏳"))
    if half_made:
        buttons.insert(0, back_button(here, wording))
    elif takes_done(state, phase):
        label = wording.label("board-ready" if phase is Phase.DAY else "panel-done")
        emoji, style = ("☑️", Tint.PLAIN) if state.roster[me.seat].done else ("✅", Tint.GO)
        if phase is Phase.DAY and is_sealed(view.village) and not me.answer:
            style = Tint.PLAIN  # The roll call comes first.
        buttons.insert(0, Button(here.to(Action.DONE), label, emoji, style))
    return buttons


def words_prompt(form: CustomId, key: str, wording: Wording) -> Prompt:
    """The form in which a player types a whisper or a lie."""
    return Prompt(form, wording.label(key), [Field("words", wording.label("panel-words"), FREE_TEXT)])
