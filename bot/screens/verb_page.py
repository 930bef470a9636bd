"""The page of the panel on which one extra, or one move of the day, is put together."""

from bot.screens import day_panel, move_menus
from bot.screens.buttons import back_button
from bot.screens.custom_id import Action, CustomId, write_draft
from bot.screens.panel_text import intentions
from bot.screens.screen import (
    Button,
    Row,
    Tint,
    lines,
    paragraphs,
)
from bot.screens.wording import Wording
from bot.tables.rules.drafts import draft_of, has_room_for_another
from bot.tables.rules.playing import is_saved_at_once
from data.catalog import VERB_EMOJI
from data.kinds import Verb
from engine.choices import EXTRAS, Draft, choices, is_open
from engine.day.stories import is_sealed
from engine.moves import Move
from engine.skills import SKILLS
from engine.view import View

ONE_PRESS = (Verb.RECITE, Verb.DECLINE, Verb.WITHDRAW)
MENUS_ON_PAGE = 4


def verb_button(view: View, verb: Verb, here: CustomId, wording: Wording) -> Button:
    """Opens a verb's page, or plays it if there is nothing to ask."""
    at_once = verb in ONE_PRESS and choices(view, Draft(verb)).move
    to = here.to(Action.CONFIRM if at_once else Action.DRAFT, verb)
    style = Tint.GO if view.me.extras_of(verb) else Tint.PLAIN
    return Button(to, wording.label(f"form-{verb}"), VERB_EMOJI[verb], style)


def page(view: View, draft: Draft, here: CustomId, wording: Wording) -> tuple[str, list[Row]]:
    """The text and the rows for putting this draft together."""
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
        day_panel.fog_note(view, wording) if verb is Verb.ANSWER else None,
        day_panel.time_to_answer(view, wording) if verb is Verb.ANSWER else None,
        preview(view, pending, wording) if pending else None,
    )
    buttons = [back_button(here, wording, Tint.PRIMARY if is_saved and progress.move else Tint.PLAIN)]
    if pending:
        confirm = confirmation(view, move_menus.in_full(view, draft), here)
        buttons.insert(0, Button(confirm, wording.label("panel-confirm"), style=Tint.GO))
    if verb is Verb.ANSWER and is_sealed(view.village):
        buttons.append(
            Button(here.to(Action.CONFIRM, Verb.SAY_NOTHING), wording.label("roll-say-nothing"), "🤐")
        )
    if verb is Verb.STATE and is_open(view, Verb.ASK):
        buttons.append(verb_button(view, Verb.ASK, here, wording))
    if saved:
        remove = here.to(Action.CONFIRM, write_draft(Draft(Verb.CANCEL).then(verb)))
        buttons.append(Button(remove, wording.label("panel-remove"), style=Tint.DANGER))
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
    """What Confirm does. An acceptance names the card that it saw, or a worse one could be swapped in."""
    if draft.verb is not Verb.ACCEPT:
        return here.to(Action.CONFIRM, write_draft(draft))
    item = next(offer.item for offer in view.offers if str(offer.seat) == draft.answers[0])
    return here.to(Action.ACCEPT, f"{item}.{write_draft(draft)}")
