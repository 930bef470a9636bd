"""The Journal's pages: what they show, and that the longest game fits them."""

from functools import cache
from random import Random

import pytest

from bot.screens.journal import HOUSE, NIGHT, Place, journal, read_place
from bot.screens.journal_text import heard
from bot.screens.screen import Menu
from bot.screens.wording import Wording
from bot.tables.denial import DeniedError
from bot.tables.players_words import Whisper
from data.catalog import SETUPS
from data.kinds import Item, Language, Role, Verb, Weather
from engine.choices import is_open
from engine.day.roll_call import read_out
from engine.deal import deal
from engine.game import close_phase, play
from engine.moves import Move
from engine.state import HouseRules, Phase
from engine.view import view_of
from tests.engine.random_play import offered_move, records
from tests.engine.table import Table, seated, villagers
from tests.engine.test_journal import murder
from tests.support.seated import as_read, state_of, text_of


def page(game, seat, place, language=Language.EN, state=None):
    return journal(state or state_of(game), view_of(game, seat), language, place)


def test_by_player_leads_a_witness_to_the_liar():
    leads, ana, *_ = as_read(page(murder().game, 5, Place(HOUSE)).boxes[0].text).split("\n\n")
    assert [line[0] for line in leads.splitlines() if "1 Ana" in line] == ["✘", "🪦", "⚡"]
    assert ana.splitlines()[1:] == [
        "`1` 📣 Says: **was home** ✘ ⚡",
        "`1` 👁️ You know: went to 4 Di 🪦",
        "`1` 🗣️ 3 Cy says: went to 4 Di 🪦 ✔",
    ]


def test_a_reader_who_saw_nothing_gets_no_marks():
    _, ana, *_ = as_read(page(murder().game, 7, Place(HOUSE)).boxes[0].text).split("\n\n")
    assert "3 Cy says" in ana
    assert not {"✔", "✘", "👁"} & set(ana)


def test_by_night_holds_ones_own_death_the_news_and_only_the_whispers_that_one_heard():
    table = murder(Weather.RAIN)
    table.close()
    table.play(5, Verb.VOTE, target=6)
    table.close()
    table.play(4, Verb.GUESS, target=1)
    state = state_of(table.game)
    state.words.whispers = (
        Whisper(1, 3, "first", (1, 4)),
        Whisper(1, 4, "second", (1, 4)),
        Whisper(1, 1, "no", (1,)),
    )
    one, two = (text_of(page(table.game, 4, Place(NIGHT, night), state=state)) for night in (1, 2))
    wanted = ["killed with the 🔪 Knife", "👣 1 Ana → 4 Di", "📣 **1 Ana**", "↳ 5 Ed", "first"]
    assert sorted(wanted, key=one.index) == wanted
    assert [word for word in ("** first", "** second", "** no") if word in two + one] == [
        "** first",
        "** second",
    ]
    assert "second" in two
    assert "You guess that 1 Ana" in two


def test_no_kind_of_news_is_left_out():
    worded = set()
    for played in (played for size in (7, 11, 19) for played in records(size)):
        view, wording = view_of(played.moments[-1].closing, 1), Wording([Language.EN])
        first_of_each = {type(entry.event): entry for entry in reversed(view.village.news)}
        assert all(heard(view, entry, wording) for entry in first_of_each.values())
        worded |= set(first_of_each)
    assert len(worded) >= 10


@cache
def longest_game():
    """19 players for 20 nights of rain, in which all walk, answer, claim, speak and vote, and nobody dies."""
    game, chance = deal([Role.KILLER, *SETUPS[19][:8] * 3][:19], 0, HouseRules()), Random(0)
    verbs = {Phase.NIGHT: [Verb.VISIT], Phase.DAY: [Verb.ANSWER, Verb.CLAIM, *[Verb.STATE] * 3]}
    while game.night <= 20:
        game.quiet_dawns, game.weather = 0, Weather.RAIN
        for player in game.players:
            player.hand = () if player.is_black else player.hand
            for verb in verbs.get(game.phase, []):
                if is_open(view := view_of(game, player.seat), verb):
                    play(game, player.seat, offered_move(view, verb, chance))
            if game.phase in (Phase.VOTE, Phase.RUNOFF):
                play(game, player.seat, Move(Verb.VOTE, target=player.seat % 19 + 1))
        if game.phase is Phase.DAY:
            read_out(game)
        close_phase(game)
    return game


def turned(screen, emoji):
    return next((read_place(b.id.detail) for b in screen.rows[-1] if b.emoji == emoji), None)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("start", [Place(NIGHT, 19), Place(HOUSE), Place(HOUSE, 7)], ids=str)
def test_nineteen_players_and_twenty_nights_page_within_discords_limits(language, start):
    game = longest_game()
    state, place, pages = state_of(game, ["*😀" * 16] * 19), start, []
    while place:
        screen = page(game, 2, place, language, state)
        pages.append(screen.boxes[0].text)
        assert screen.fits
        links = [each.id for row in screen.rows for each in ([row] if isinstance(row, Menu) else row)]
        assert len(set(links)) == len(links)
        assert all(len(row.options) <= 25 for row in screen.rows if isinstance(row, Menu))
        place = turned(screen, "▶️")
    assert len(set(pages)) == len(pages) > 1
    if start.view == HOUSE:
        assert "\n".join(pages).count("`20` 📣") == (1 if start.number else 19)


def test_a_released_buttons_place_is_still_read_and_a_forged_one_is_refused_or_lands_on_a_page():
    assert [read_place(""), read_place("3")] == [Place(NIGHT), Place(NIGHT, 3)]
    with pytest.raises(DeniedError):
        read_place("h.x")
    game = murder().game
    assert page(game, 5, Place(HOUSE, 99, 99)) == page(game, 5, Place(HOUSE, 7))
    assert page(game, 5, Place(NIGHT, 99, 99)) == page(game, 5, Place(NIGHT))


def test_a_track_that_may_be_a_clowns_is_shown_with_that_doubt_and_accuses_nobody():
    table = Table(seated(Role.KILLER, Item.KNIFE), seated(Role.CLOWN), *villagers(5))
    table.game.weather = Weather.RAIN
    table.play(1, Verb.ATTACK, Item.KNIFE, house=4)
    table.play(3, Verb.VISIT, house=1)
    table.until_dawn()
    text = as_read(page(table.game, 6, Place(HOUSE)).boxes[0].text)
    assert text.split("\n\n")[0].splitlines()[1:] == [
        "`1` 👣 Footprints: from their house to 4 Di, theirs or a Clown's 🪦"
    ]
