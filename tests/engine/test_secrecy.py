"""N1: two games that differ only in what a seat may not know look the same from that seat."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine import events
from engine import game as engine
from engine.cards import fresh, give
from engine.choices import open_verbs
from engine.chronicle import NOBODY, VILLAGE, events_of
from engine.day.stories import is_sealed
from engine.events import Task
from engine.moves import Reason, RefusedError, Saying, Statement
from engine.night import turns
from engine.night.final_orders import make_plans
from engine.roles.medium import Foresaw
from engine.state import DARK, Lie, Phase, Player
from engine.view import view_of
from tests.engine.random_play import (
    SIZES,
    a_few_of_each_phase,
    any_of,
    forged_fields,
    offered_move,
    records,
)

PUBLIC_VERBS = (Verb.CLAIM, Verb.STATE, Verb.ASK, Verb.REPLY, Verb.RETORT, Verb.LAST_WORDS, Verb.PASS_ON)
PUBLIC_EVENTS = {"Dawn", "RoleShown", "Claimed", "Stated", "BrokerNamed", "VoteSkipped", "Counted", "Ended"}
PUBLIC_EVENTS |= {"RollCalled", "AnsweredLate", "Asked", "LastWords", "PassedOn"}
STORY_EVENTS = {
    "Controlled",
    "Rethought",
    "Unplayed",
    "Astray",
    "Walked",
    "Blow",
    "Fire",
    "Betrayed",
    "Bled",
    "Revived",
    "LiePlanted",
    "LieTold",
}


def shuffle_roles(twin, me, chance):
    """S5, S6: a seat knows its own role, the shown ones, and some of black's if it is black."""

    def is_known(other):
        knows_all = me.role is Role.KILLER or twin.rules.open_team
        is_teammate = me.is_black and (other.is_black if knows_all else other.role is Role.KILLER)
        return other is me or other.role_shown or is_teammate

    unknown = [player for player in twin.players if not is_known(player)]
    for player, role in zip(unknown, chance.sample([p.role for p in unknown], len(unknown)), strict=True):
        player.role = role


def stranger_like(player, twin, me, chance):
    """Keeps what is public, and what this seat was told: an offer to it, and by night black's exposures."""
    hears_exposures = me.alive and me.is_black and twin.phase in DARK
    stranger = Player(
        player.seat,
        player.role,
        alive=player.alive,
        claim=player.claim,
        role_shown=player.role_shown,
        passed_on=player.passed_on,
        offer=player.offer if player.offer and player.offer.target == me.seat else None,
        exposed=player.exposed if hears_exposures else chance.random() < 0.3,
        won=chance.random() < 0.2,
        dies_on=chance.choice([0, 0, twin.night + 1]),
        trapped=chance.choice([0, 0, 0, 2]),
        task=chance.choice([None, *Task]),
        credits=chance.randint(0, 6),
        coins=chance.randint(0, 2),
        commands=chance.randint(0, 3),
        pierced=chance.random() < 0.5,
        parried=chance.random() < 0.5,
        ready_on=twin.night + chance.randint(0, 1),
        silenced=chance.random() < 0.2,
    )
    give(stranger, *map(fresh, chance.choices([*Item], k=3)))
    if stranger.offer:
        give(stranger, fresh(stranger.offer.item))
    return stranger


def twin_of(game, seat, chance):
    """The same game from this seat, with every secret drawn again."""
    twin = game.copy()
    me = twin[seat]
    shuffle_roles(twin, me, chance)
    in_the_open = [seat, *view_of(game, seat).team_orders]  # S5: an open team's orders are no secret in it.
    twin.players = tuple(
        p if p.seat in in_the_open else stranger_like(p, twin, me, chance) for p in twin.players
    )
    twin.seed, twin.weather = chance.getrandbits(64), chance.choice([*Weather])
    twin.deck = tuple(chance.choices([*Item], k=chance.randint(0, 9)))
    twin.discards = twin.skies = twin.walks = twin.marks = ()
    others = [player.seat for player in twin.players if player is not me]
    twin.lies = tuple(lie._replace(broker=chance.choice(others)) for lie in twin.lies if lie.victim == seat)
    if twin.phase is Phase.DAY:
        twin.lies += (Lie(*chance.sample(others, 2), Statement(Saying.STAYED)),)
    twin.conceal(events.Bled(others[0]))
    for other in [
        other for other in others if other not in in_the_open
    ] * 2:  # Their orders, ballots, purchases, and trades among themselves.
        view = view_of(twin, other)
        public = PUBLIC_VERBS if is_sealed(view.village) else (*PUBLIC_VERBS, Verb.ANSWER)
        if verbs := [verb for verb in open_verbs(view) if verb not in public]:
            move = offered_move(view, any_of(verbs, chance), chance)
            trades_with_me = twin.phase is Phase.DAY and seat in offers_touched(twin, other, move)
            if not trades_with_me:
                with suppress(RefusedError):  # Only a planted leak refuses what was offered.
                    engine.play(twin, other, move)
    return twin


def offers_touched(game, seat, move):
    offer = game[seat].offer
    return (move.target, offer.target if offer else 0)


def answer_to(game, seat, move):
    try:
        engine.play(game.copy(), seat, move)
    except RefusedError as refusal:
        return refusal.reason
    return "accepted"


def seen_from(game, seat, attempts):
    view = view_of(game, seat)
    offered = [offered_move(view, verb, Random(0)) for verb in open_verbs(view)]
    return view, offered, [answer_to(game, seat, move) for move in (*offered, *attempts)]


def assert_nothing_shows(size):
    chance = Random(size)
    first_nights = [played.moments[0] for played in records(size)]  # Every skill is still in play.
    for moment in a_few_of_each_phase(size, 6) + first_nights * 3:
        game = moment.closing.copy()
        seat = chance.choice([*(player.seat for player in game.living), chance.randint(1, size)])
        if game[seat].passed_on:  # S8: the one seat from which roles are no secret.
            continue
        twin = twin_of(game, seat, chance)
        attempts = [move for _, move in moment.moves[:4]]
        attempts += [replace(move, **forged_fields(size, chance)) for move in attempts]
        assert seen_from(twin, seat, attempts) == seen_from(game, seat, attempts)
        if game.phase is Phase.NIGHT and Role.MEDIUM in view_of(game, seat).village.setup:
            engine.close_phase(game)
            engine.close_phase(twin)
            visions = [events_of(view_of(g, seat).journal, Foresaw) for g in (game, twin)]
            if visions[0] == visions[1]:  # R4: the one thing that the omen may tell.
                assert seen_from(twin, seat, attempts) == seen_from(game, seat, attempts)


@pytest.mark.parametrize("size", SIZES)
def test_no_secret_shows_in_a_view_a_choice_or_a_refusal(size):
    assert_nothing_shows(size)


@pytest.mark.parametrize("size", SIZES)
def test_the_village_hears_only_public_events_and_the_story_is_kept_from_everyone(size):
    for played in records(size):
        for entry in played.end.chronicle.entries:
            name = type(entry.event).__name__
            assert (entry.audience == VILLAGE) == (name in PUBLIC_EVENTS)
            assert (entry.audience == NOBODY) == (name in STORY_EVENTS)


def refuse_to_name_the_trapped(monkeypatch):
    give_order = engine.EFFECTS[Verb.VISIT]

    def leaky(game, player, move):
        if game[move.house].trapped:
            raise RefusedError(Reason.NOT_A_CHOICE)
        give_order(game, player, move)

    monkeypatch.setitem(engine.EFFECTS, Verb.VISIT, leaky)


def skip_an_omen_with_no_vision(monkeypatch):
    def leaky(game):
        turns.close(game)
        if game.phase is Phase.OMEN and not any(player.extras_of(Verb.VISION) for player in game.players):
            turns.play_out(game)

    monkeypatch.setitem(engine.CLOSINGS, Phase.NIGHT, leaky)


def tell_the_replaced_before_the_omen(monkeypatch):
    def leaky(game):
        for seat in make_plans(game).replaced:
            game.tell(game[seat], events.Replaced())
        turns.close(game)

    monkeypatch.setitem(engine.CLOSINGS, Phase.NIGHT, leaky)


def show_the_exposed_to_everyone(monkeypatch):
    honest = view_of

    def leaky(game, seat):
        return honest(game, seat)._replace(exposed=tuple(p.seat for p in game.players if p.exposed))

    monkeypatch.setitem(globals(), "view_of", leaky)


@pytest.mark.parametrize(
    "plant",
    [
        refuse_to_name_the_trapped,
        skip_an_omen_with_no_vision,
        tell_the_replaced_before_the_omen,
        show_the_exposed_to_everyone,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    for size in SIZES:
        records(size)  # Played by the honest engine.
    plant(monkeypatch)
    with pytest.raises(AssertionError):
        list(map(assert_nothing_shows, reversed(SIZES)))
