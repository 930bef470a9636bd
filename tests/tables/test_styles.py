"""Styles, table sizes, and what the lobby says of them."""

from dataclasses import replace

import pytest

from bot.screens import lobby as screens
from bot.screens import settings as pages
from bot.screens.phase_post import main_post
from bot.screens.wording import Wording
from bot.tables.denial import Denial, DeniedError
from bot.tables.rules import lobby
from bot.tables.rules.setting_choices import Filled, Setting, with_choice
from bot.tables.settings import ServerSettings, Settings
from data.balance import red_share
from data.catalog import STYLES
from data.kinds import GameStyle, Language, Role
from engine.deal import FEWEST, MOST, flaw_in
from engine.state import HouseRules, Phase

SIZES = range(FEWEST, MOST + 1)
ENGLISH = Wording([Language.EN])


def pick(top, setting, *picked):
    return top.do(lobby.configure, 1, lambda old: Filled(with_choice(old, setting, picked)))


def lobby_text(top):
    return screens.lobby(top.state).boxes[0].text


@pytest.mark.parametrize("style", GameStyle)
def test_every_table_can_be_dealt_and_has_been_measured(style):
    for size in SIZES:
        roles = STYLES[style].roles(size)
        assert (len(roles), flaw_in(roles, style)) == (size, None)
        assert red_share(style, roles) is not None, "see Balance in docs/computers.md"


async def test_party_deals_its_own_table_under_its_own_rules(top):
    await top.lobby(3)
    await pick(top, Setting.STYLE, "party")
    await top.do(lobby.resize, 1, 11)
    await top.do(lobby.begin, 1)
    assert sorted(top.village.setup) == sorted(STYLES[GameStyle.PARTY].roles(11))
    assert replace(top.village.rules, free_lies=True) == HouseRules(*[True] * 7)


async def test_practice_has_early_rain_and_watching_ghosts_but_its_settings_do_not_keep_them(top):
    await top.lobby(1)
    await top.do(lobby.begin, 1)
    assert top.village.rules == HouseRules(early_rain=True, ghosts_watch=True)
    assert top.state.settings.rules == HouseRules()


async def test_a_table_keeps_its_size_when_someone_leaves_and_never_unseats_a_person(top):
    await top.lobby(6)
    await top.do(lobby.resize, 1, 9)
    await top.do(lobby.leave, 6)
    assert len(top.state.roster.seats) == 9
    with pytest.raises(DeniedError, match=Denial.TABLE_TOO_SMALL):
        await top.do(lobby.resize, 1, 4)
    await top.do(lobby.resize, 1, 5)
    assert len(top.state.roster.seats) == len(top.state.roster.people) == 5


async def test_the_lobby_says_that_a_short_list_of_roles_leaves_computers_out(top):
    await top.lobby(2, computers=6)
    await pick(top, Setting.ROLES, "killer.0", "villager.0", "villager.1", "police.0")
    assert "4 computers will sit out" in lobby_text(top)
    assert "4 computers will sit out" in pages.page(top.state, Setting.ROLES, ENGLISH).text
    await top.do(lobby.resize, 1, 4)
    assert Role.POLICE in top.state.settings.roles
    assert "sit out" not in lobby_text(top)


async def test_the_lobby_names_the_favoured_side_only_for_a_game_that_was_measured(top):
    await top.lobby(5)
    assert red_share(GameStyle.ORIGINAL, lobby.roles_for(top.state)) > 0.55
    assert "⚖️ Favours Red" in lobby_text(top)
    await pick(top, Setting.RULES, "open_team")
    assert "⚖️" not in lobby_text(top)


@pytest.mark.parametrize("style", GameStyle)
async def test_every_page_of_settings_is_within_discords_limits(top, style):
    await top.lobby(3, style=style)
    for subject in (top.state, ServerSettings(Settings(style=style))):
        for name in (*Setting, pages.PLAYERS):
            rows = pages.page(subject, name, ENGLISH).rows
            assert len(rows) <= 5
            assert all(len(getattr(row, "options", ())) <= 25 for row in rows)


@pytest.mark.parametrize(("humans", "may_change"), [(1, False), (2, True)])
async def test_only_a_ballot_that_can_be_changed_says_so(top, humans, may_change):
    await top.begin("villager lock", "villager lock", "villager lock", "killer", humans=humans)
    while top.phase is not Phase.VOTE:
        await (top.next_phase() if may_change else top.done(1))
    assert ("you may change it" in repr(main_post(top.state, top.village))) is may_change
