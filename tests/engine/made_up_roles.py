"""The checks of `test_new_roles`, which runs this on data that has its made-up roles and a spear."""

import re
from itertools import cycle
from pathlib import Path
from random import Random

from bot.scenarios.playthrough import failures_of
from bot.scenarios.reading import parse
from bot.screens.journal import HOUSE, NIGHT, Place, journal
from bot.screens.panel import panel
from bot.screens.story import story
from data.catalog import ROLES
from data.kinds import Item, Language, Role, Side, Trait, Verb
from engine.autoplay import Style, act_all
from engine.cards import COMMON_SET
from engine.choices import ROLE_SKILLS
from engine.deal import deal
from engine.events import Dawn
from engine.game import close_phase, cut_short
from engine.moves import Detail, Trace
from engine.roles.detective import Found
from engine.state import HouseRules, Phase
from engine.story.hindsight import hindsight_of
from engine.view import view_of
from tests.engine.random_play import play_at_random
from tests.engine.table import Table, seated, villagers
from tests.support.seated import state_of, text_of

SCENARIOS = sorted((Path(__file__).parents[1] / "scenarios").glob("*.toml"))
NEED_A_TEAM = (Verb.COMMAND, Verb.BOOST)


def every_scenario_holds_with_each_role_replaced_by_its_twin():
    for path in SCENARIOS:
        text = re.sub(r'role = "(\w+)"', r'role = "twin_\1"', path.read_text("utf-8"))
        for scenario in parse(text.encode()):
            assert not list(failures_of(scenario)), scenario.name


def table_with(role):
    return Table(seated(Role(role), Item.AXE, Item.KNIFE, Item.DOG), seated(Role.KILLER), *villagers(3))


def a_skill_is_offered_alone_and_on_any_side():
    for side in Side:
        for verb in ROLE_SKILLS - {*Trait, Verb.FALLBACK}:
            table = table_with(f"{side}_{verb}")
            if verb is Verb.EXAMINE:
                table.play(1, Verb.ATTACK, Item.KNIFE, house=3)
                table.until_dawn()
            offered = {skill for skill in ROLE_SKILLS if table.can(1, skill)}
            assert offered == (set() if verb in NEED_A_TEAM and side is not Side.BLACK else {verb}), (
                side,
                verb,
            )


def a_vision_brings_its_omen():
    table = table_with("neutral_vision")
    table.close()
    assert table.game.phase is Phase.OMEN
    assert table.can(1, Verb.VISIT)


def a_puppet_can_be_thought_of_in_the_omen():
    table = table_with("red_all")
    table.close()
    table.play(1, Verb.PUPPET, target=3, house=4)
    table.close()
    assert [(walk.seat, walk.house) for walk in table.game.walks] == [(3, 4)]


def the_spear_kills_and_leaves_its_trace():
    spear = Item("made_up_spear")
    assert COMMON_SET.count(spear) == 9
    assert COMMON_SET.count(Item.DOG) == 4  # Though a role starts with one.
    table = Table(seated(Role.KILLER, Item.KNIFE, spear), seated(Role.DETECTIVE), *villagers(3))
    table.play(1, Verb.ATTACK, spear, house=4)
    table.until_dawn()
    table.play(2, Verb.EXAMINE, house=4, detail=Detail.TRACES)
    assert table.announced(Dawn)[0].died == (4,)
    assert table.told(2, Found)[0].traces == (Trace("made_up_spear"),)


def games():
    """Every made-up role is dealt at one of these tables."""
    made_up = [role for role in ROLES if role.startswith(tuple(f"{side}_" for side in Side))]
    for seed in range(9):
        yield deal([Role("twin_killer"), Role.VILLAGER, *made_up[seed::9]], seed, HouseRules(seed % 2 == 1))


def the_panel_counts_for_whoever_has_the_skill():
    for skill, line in {"hire": "Coins: 1", "command": "Commands left: 3", "pierce": "Piercing blow"}.items():
        assert [s for s in sorted(ROLE_SKILLS) if line in panel_text(table_with(f"red_{s}").game, 1)] == [
            skill
        ]
    for skill in ("puppet", "burn"):
        game = table_with(f"red_{skill}").game
        game[1].ready_on = 4
        assert "ready again on night 4" in panel_text(game, 1)


def panel_text(game, seat, language=Language.EN):
    return text_of(panel(state_of(game), view_of(game, seat), language))


def every_screen_is_worded_through_whole_games():
    for game, language in zip(games(), cycle(Language), strict=False):
        chance, state = Random(game.seed), state_of(game)
        while game.phase is not Phase.OVER and game.night < 4:
            for player in game.living * 2:
                play_at_random(game, player.seat, chance)
                assert panel_text(game, player.seat, language)
            for place in (Place(NIGHT), Place(HOUSE)):
                assert journal(state, view_of(game, 3), language, place).fits
            close_phase(game)
        if game.phase is not Phase.OVER:
            cut_short(game)
        assert story(state, hindsight_of(game), language, 1).fits


def computers_and_people_play_whole_games():
    for style in (*Style, None):
        for game in games():
            chance = Random(game.seed)
            while game.phase is not Phase.OVER:
                if style:
                    act_all(game, {player.seat: style for player in game.players})
                for player in [] if style else game.living * 3:
                    play_at_random(game, player.seat, chance)
                close_phase(game)


if __name__ == "__main__":
    every_scenario_holds_with_each_role_replaced_by_its_twin()
    a_skill_is_offered_alone_and_on_any_side()
    a_vision_brings_its_omen()
    a_puppet_can_be_thought_of_in_the_omen()
    the_spear_kills_and_leaves_its_trace()
    the_panel_counts_for_whoever_has_the_skill()
    every_screen_is_worded_through_whole_games()
    computers_and_people_play_whole_games()
