"""One generic form serves every role: the engine's questions become menus, and its moves sentences."""

from functools import cache

from bot.screens.custom_id import Action, CustomId, write_draft
from bot.screens.screen import Menu, Option, Row, dotted
from bot.screens.wording import EMOJI, Wording, facts_of
from data.kinds import Item, Language, Role, Verb
from engine.choices import MAIN_ORDERS, Draft, choices
from engine.day.stories import NOBODY_CAME
from engine.forms.building_blocks import Answer, Ask, Question
from engine.moves import Detail, Move, Query, Trace
from engine.night.orders import as_order
from engine.state import DARK
from engine.view import View, Village

# These orders are listed once for each card, so that staying home is one choice and an attack two.
LISTED_BY_CARD = (Verb.HOME, Verb.ATTACK)
OF_HOUSES = (Ask.HOUSE, Ask.SECOND, Ask.WHERE, Ask.ALIBI)
# A menu hides its question once it is answered, so these answers say what they are.
OF_A_STORY = (Ask.ALIBI, Ask.SEEN, Ask.SEEN_AT, Ask.ALSO_SEEN, Ask.ALSO_SEEN_AT)


def describe(move: Move, night: int, wording: Wording) -> str:
    """A move as a sentence, for its own player."""
    if move.verb is Verb.FALLBACK:
        return wording.say("order-fallback", order=describe(as_order(move), night, wording))
    sentence = wording.statement(move.statement, night)[0] if move.statement else None
    details = [wording.label(f"form-{detail}") for detail in (move.detail, move.second_detail) if detail]
    return wording.say(f"order-{move.verb}", **facts_of(move) | {"statement": sentence, "detail": details})


def opening_of(draft: Draft) -> Draft:
    """The part of a draft that is picked in the menu of orders."""
    return Draft(draft.verb, draft.answers[: draft.verb in LISTED_BY_CARD])


def order_menu(view: View, verbs: list[Verb], here: CustomId, wording: Wording, chosen: Draft | None) -> Menu:
    """The main orders that are open, with the `chosen` one ticked."""
    options = []
    for verb in verbs:
        if verb not in MAIN_ORDERS:
            continue
        question = choices(view, Draft(verb)).question if verb in LISTED_BY_CARD else None
        for item in question.options if question else [None]:
            draft = Draft(verb).then(item) if verb in LISTED_BY_CARD else Draft(verb)
            label = wording.label(f"form-{verb}", item=item)
            hint = (
                card_hint(view, item, wording)
                if isinstance(item, Item)
                else wording.label(f"form-{verb}-hint")
            )
            options.append(Option(write_draft(draft), label, hint, chosen=draft == chosen))
    return Menu(here.to(Action.DRAFT), wording.label("form-order"), options)


def unticked(menu: Menu) -> Menu:
    """A menu that still shows its pick, but lets it be picked again."""
    shown = next((option.label for option in menu.options if option.chosen), menu.placeholder)
    return menu._replace(
        placeholder=shown, options=[option._replace(chosen=False) for option in menu.options]
    )


def card_hint(view: View, item: Item, wording: Wording) -> str:
    """What the copy that would be used can still do."""
    card = view.me.card(item)
    return wording.label(f"hint-{item}", left=card and card.left)


def in_full(view: View, draft: Draft) -> Draft:
    """With the optional questions that come next answered by their defaults."""
    while (question := choices(view, draft).question) and question.optional:
        draft = draft.then(question.options[0])
    return draft


def asked(view: View, draft: Draft) -> list[tuple[Draft, Question, Answer | str]]:
    """Each question that has come up, with the draft that leads to it and its answer so far.

    A ticked option cannot be picked, so a question with a default never holds back the next one.
    """
    draft = in_full(view, draft)
    progress = choices(view, draft)
    steps: list[tuple[Question, Answer | str]] = list(progress.answered)
    if progress.question:
        steps.append((progress.question, ""))
    return [(Draft(draft.verb, draft.answers[:place]), *step) for place, step in enumerate(steps)]


def question_menus(
    view: View, steps: list[tuple[Draft, Question, Answer | str]], here: CustomId, wording: Wording
) -> list[Row]:
    """A menu for each of these questions, with its answer ticked."""
    return [
        Menu(
            here.to(Action.DRAFT, write_draft(draft)),
            wording.label(f"form-ask-{question.ask}", verb=draft.verb),
            [ticked(option(view, question.ask, each, wording), each == answer) for each in question.options],
        )
        for draft, question, answer in steps
    ]


def ticked(option: Option, is_chosen: bool) -> Option:
    return option._replace(chosen=True) if is_chosen else option


def option(view: View, ask: Ask, answer: Answer, wording: Wording) -> Option:
    """One answer to a question, as a line of its menu."""
    value = str(answer)
    match answer:
        case bool():
            return Option(value, wording.label(f"form-{ask}-choice", on=answer))
        case None | 0:
            return Option(value, wording.label("form-nothing", ask=ask))
        case int() if answer == NOBODY_CAME:
            return Option(value, wording.label("form-nobody-came"))
        case int() if ask in OF_A_STORY:
            named = with_turn(seat_option(view.village, answer, wording, view), view, ask, answer, wording)
            return named._replace(label=wording.label("roll-choice", ask=ask, name=named.label))
        case int():
            return with_turn(seat_option(view.village, answer, wording, view), view, ask, answer, wording)
        case Item():
            label = wording.label("form-card", ask=ask, name=wording.called(answer))
            return Option(value, label, card_hint(view, answer, wording), EMOJI[answer])
        case Role() | Trace():
            return Option(value, wording.called(answer), emoji=EMOJI[answer])
        case Verb():
            return Option(value, wording.label("form-then", verb=answer))
        case Query():
            return Option(value, wording.label(f"question-{answer}"))
        case Detail():
            return Option(value, wording.label(f"form-{answer}"))
    return Option(value, wording.label(f"form-{ask}-{answer}"))


def with_turn(plain: Option, view: View, ask: Ask, seat: int, wording: Wording) -> Option:
    """N6: marks a living house as moving before the reader or after. At night that always matters."""
    matters = view.me.alive and (view.village.phase in DARK or ask in OF_HOUSES)
    if not matters or seat == view.me.seat or seat not in view.village.living:
        return plain
    turn = turn_label(view.is_earlier(seat), *wording.languages)
    return Option(plain.value, plain.label, dotted(turn, plain.hint))


@cache
def turn_label(is_earlier: bool, *languages: Language) -> str:
    """Worded once, since every house of every menu has it."""
    return Wording(languages).label("form-turn", earlier=is_earlier)


def seat_option(village: Village, seat: int, wording: Wording, view: View | None = None) -> Option:
    """A player as a line of a menu. With a view, the hint holds secrets."""
    hints = []
    if view and seat in view.exposed:
        hints.append(wording.label("form-exposed"))
    if view and seat in view.teammates:
        hints.append(wording.label("form-teammate", role=view.teammates[seat]))
    if seat in village.wanted:
        hints.append(f"📜 {wording.label('news-wanted')}")
    if seat in village.claims:
        hints.append(wording.label("news-claims", role=village.claims[seat]))
    dead = "" if seat in village.living else " ☠"
    return Option(str(seat), wording.plain_name(seat) + dead, " · ".join(hints))


def ballot_menu(
    village: Village, here: CustomId, wording: Wording, voter: int = 0, ballot: int | None = None
) -> Menu:
    """The candidates, and Abstain. Only a private screen may give the `ballot` that stands: 0 abstains."""
    options = [
        seat_option(village, seat, wording)._replace(
            value=write_draft(Draft(Verb.VOTE).then(seat)), chosen=seat == ballot
        )
        for seat in village.candidates
        if seat != voter
    ]
    options.append(Option(Verb.ABSTAIN, wording.label("form-abstain"), chosen=ballot == 0))
    return Menu(here.to(Action.BALLOT), wording.label("form-ballot"), options)
