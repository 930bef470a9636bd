"""Why a control that a player would look for is missing. The engine withholds it, and this names why."""

from collections.abc import Iterable

from bot.screens.move_menus import describe
from bot.screens.screen import lines
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.kinds import Item, Trait, Verb
from engine.cards import DEFENCES, WEAPONS, items_of
from engine.choices import MAIN_ORDERS
from engine.forms.hand import unspent
from engine.forms.night import is_kept_home
from engine.moves import Move
from engine.roles.merchant import COINS
from engine.state import DARK, roles_with
from engine.view import View

# The verbs that, unless they have been used, can be missing for one cause only.
PLAIN_CAUSES = {
    **dict.fromkeys((Verb.HOME, Verb.VISIT), "must_attack"),
    **dict.fromkeys((Verb.VISION, Verb.IMPLANT, Verb.BOOST, Verb.REVIVE, Verb.OFFER), "no_card"),
    **dict.fromkeys((Verb.PEEK, Verb.SKIP_VOTE), "no_credits"),
    Verb.ATTACK: "no_weapon",
    Verb.STATE: "used_up",
    Verb.ASK: "sealed",
    Verb.FALLBACK: "no_vision",
}


def withheld(view: View, wording: Wording, closed: Iterable[Verb]) -> list[str]:
    """A line for each cause, with those of the seat's `closed` verbs that it takes away."""
    by_cause: dict[str, list[str]] = {}
    for verb in closed:
        if cause := cause_of(view, verb):
            label = wording.label("withheld-attack" if verb is Verb.ATTACK else f"form-{verb}", item=None)
            by_cause.setdefault(cause, []).append(label.rstrip("…"))
    return [wording.say("withheld-line", controls=labels, cause=cause) for cause, labels in by_cause.items()]


def promised_cards(view: View, wording: Wording) -> list[str]:
    """N1: the weapons and defences that have left the menu of orders, because an extra will spend them."""
    me = view.me
    gone = [
        item for item in items_of(me) if item in WEAPONS | DEFENCES and item not in unspent(me, me.extras)
    ]
    return [wording.say("withheld-promised", items=gone)] if gone and view.village.phase in DARK else []


def no_more_time(state: TableState, wording: Wording) -> list[str]:
    """Why more time cannot be asked for, nor a daily game's day be cut short, if that is so."""
    key = "denied-fixed_hours" if state.timer.fixed else "denied-no_more_time"
    return [f"-# ⏳ {wording.say(key)}"] if state.timer.fixed or state.timer.extended else []


def dropped(extras: list[Move], view: View, wording: Wording) -> str:
    """Tells of the extras that a new move has pushed out."""
    moves = (describe(extra, view.village.night, wording) for extra in extras)
    return lines(*(wording.say("withheld-dropped", move=move) for move in moves))


def cause_of(view: View, verb: Verb) -> str | None:
    """For a verb that is not open. None where it would not be missed, or another line tells why."""
    me = view.me
    if verb in MAIN_ORDERS and is_kept_home(me):
        return "guarded"
    if not is_missed(view, verb):
        return None
    if verb in me.used:
        return "used"
    match verb:
        case Verb.HIRE:
            return "even_night" if view.village.night % 2 == 0 else "going_out" if COINS.of(me) else "no_coin"
        case Verb.BOOST if not any(
            view.teammates.get(seat) in roles_with(Trait.LEAD) for seat in view.others
        ):
            return "no_killer"
        case Verb.COMMAND:
            return "used_up" if set(view.teammates) & set(view.others) else "no_teammate"
        case Verb.REVIVE if Item.ELIXIR in unspent(me, me.extras) and not (
            me.order and me.order.item is Item.ELIXIR
        ):
            return "nobody_dead"
    return PLAIN_CAUSES.get(verb)


def is_missed(view: View, verb: Verb) -> bool:
    """Whether the player has what makes them look for this verb: its card, or something to answer."""
    me = view.me
    needs = {
        Verb.ATTACK: WEAPONS.isdisjoint(items_of(me)),  # A weapon that is promised has its own line.
        Verb.REVIVE: me.card(Item.ELIXIR),
        Verb.COUNT: me.card(Item.MAGNIFIER),
        Verb.PEEK: me.credits or me.card(Item.TASK_LIST),
        Verb.SKIP_VOTE: me.credits or me.card(Item.TASK_LIST),
        Verb.ACCEPT: view.offers,
        Verb.OFFER: not me.offer,
    }
    return bool(needs.get(verb, True))
