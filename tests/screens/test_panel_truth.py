"""A panel shows what is saved, says why a control is missing, and asks of the dead only what they can do."""

from dataclasses import replace
from math import ceil

import pytest

from bot.screens import phase_post
from bot.screens.lobby import lobby
from bot.screens.missing_controls import dropped
from bot.screens.panel import more, panel
from bot.screens.screen import PHONE_COLUMNS, Menu, columns
from bot.screens.tips import practice_tip
from bot.screens.wording import Wording
from bot.tables.rules.drafts import lost_extras, with_kept_answers
from data.kinds import Item, Language, Pace, Role, Verb, Weather
from engine.choices import Draft
from engine.moves import Saying, Statement
from engine.state import HouseRules, Phase
from tests.engine.table import Table, seated, villagers
from tests.support.seated import as_read, state_of, text_of

# Pixels in the demo at 390×844: a line, a row of controls, and what the bars and a message's frame leave.
LINE, CONTROL, SCREEN = 21, 46, 660


def panel_of(table, seat, draft=None, language=Language.EN):
    return panel(state_of(table.game), table.view(seat), language, draft)


def post_of(table, humans=None):
    state, village = state_of(table.game, humans=humans), table.view(1).village
    state.timer.news = len(village.news)
    return text_of(phase_post.main_post(state, village))


def ticked(screen):
    menus = [row for row in screen.rows if isinstance(row, Menu)]
    return [option.label for menu in menus for option in menu.options if option.chosen]


def buttons(screen):
    return [button.label for row in screen.rows if isinstance(row, list) for button in row]


def beside_the_killer(role, *items, **facts):
    """The player in question has seat 2. The Killer is unarmed, so nights pass quietly."""
    return Table(seated(Role.KILLER), seated(role, *items, **facts), *villagers(3))


def test_a_half_made_order_says_so_and_offers_back_in_place_of_done():
    table = beside_the_killer(Role.VILLAGER, Item.KNIFE)
    table.play(2, Verb.ATTACK, Item.KNIFE, house=4)
    half = panel_of(table, 2, Draft(Verb.VISIT))
    assert "You attack 4 Di" in text_of(half)
    assert "not saved yet" in text_of(half)
    assert buttons(half)[0] == "Back"
    assert "Done" not in buttons(half)
    whole = panel_of(table, 2)
    assert (buttons(whole)[0], ticked(whole)) == ("Done", ["Attack with 🔪 Knife…", "4 Di"])
    assert "not saved" not in text_of(whole)


def test_menus_tick_the_saved_vision_ballot_and_guess():
    table = Table(seated(Role.KILLER), seated(Role.MEDIUM, Item.AXE, Item.DOG), *villagers(3))
    table.play(2, Verb.VISION, Item.AXE, target=3)
    assert ticked(panel_of(table, 2, Draft(Verb.VISION))) == ["3 Cy", "Pay: Axe"]
    table.until(Phase.VOTE)
    table.play(2, Verb.VOTE, target=5)
    table.play(3, Verb.ABSTAIN)
    assert [ticked(panel_of(table, seat)) for seat in (2, 3, 4)] == [["5 Ed"], ["Abstain"], []]
    table.close()
    table.play(5, Verb.GUESS, target=1)
    assert ticked(panel_of(table, 5)) == ["1 Ana"]


def test_a_new_target_keeps_the_payment_and_a_new_house_the_piercing_blow():
    table = Table(seated(Role.KILLER, Item.AXE), seated(Role.MEDIUM, Item.AXE, Item.DOG), *villagers(3))
    [_, dearer] = table.options(2, Verb.VISION, 3)
    table.play(2, Verb.VISION, dearer, target=3)
    assert with_kept_answers(table.view(2), Draft(Verb.VISION, ("4",))).answers == ("4", dearer)
    table.play(1, Verb.ATTACK, Item.AXE, house=3, pierce=True)
    assert with_kept_answers(table.view(1), Draft(Verb.ATTACK, ("axe", "4"))).answers == ("axe", "4", "True")


def test_a_fallback_that_loses_its_card_is_said_to_be_dropped():
    table = beside_the_killer(Role.MEDIUM, Item.AXE, Item.DOG)
    table.play(2, Verb.VISION, Item.AXE, target=2)
    table.play(2, Verb.FALLBACK, Item.DOG, then=Verb.HOME)
    before = table.view(2)
    table.play(2, Verb.VISION, Item.DOG, target=2)
    told = dropped(lost_extras(before, table.view(2), Verb.VISION), before, Wording([Language.EN]))
    assert told.endswith("dropped it: If the vision says yes: You stay home with your 🐕 Dog.")


@pytest.mark.parametrize(
    ("player", "moves", "line"),
    [
        ((Role.MEDIUM, Item.DOG), [(Verb.HOME, Item.DOG, {})], "Vision: you have no card to spare."),
        (
            (Role.MEDIUM, Item.DOG, Item.AXE),
            [(Verb.VISION, Item.DOG, {"target": 3}), (Verb.HOME, None, {})],
            "🐕 Dog: set aside as payment",
        ),
        ((Role.MERCHANT,), [(Verb.VISIT, None, {"house": 3})], "Hire a guard: only if you stay home."),
        (
            (Role.MERCHANT, Item.AXE),
            [(Verb.HIRE, None, {"target": 3})],
            "you have hired a guard, and so stay home.",
        ),
        ((Role.VILLAGER,), [(Verb.HOME, None, {})], "Attack: you hold no weapon."),
        ((Role.VILLAGER, Item.ELIXIR), [(Verb.HOME, None, {})], "Revive: there is nobody to bring back."),
        ((Role.BROKER,), [(Verb.HOME, None, {})], "Implant a lie: you have no card to spare."),
        (
            (Role.ACCOMPLICE, Item.AXE),
            [(Verb.ATTACK, Item.AXE, {"house": 3})],
            "Stay home, Visit: the Black team must attack.",
        ),
    ],
)
def test_a_missing_control_gives_its_cause(player, moves, line):
    table = beside_the_killer(*player)
    for verb, item, fields in moves:
        table.play(2, verb, item, **fields)
    assert line in text_of(panel_of(table, 2))


def test_what_is_used_up_by_day_says_so_where_its_button_was():
    table = beside_the_killer(Role.MERCHANT)
    table.until_dawn()
    table.play(2, Verb.CLAIM, role=Role.POLICE)
    page = more(state_of(table.game), table.view(2), Language.EN)
    assert "Claim a role: you have already used it." in text_of(page)
    table.until(Phase.NIGHT)
    assert "Hire a guard: only on nights 1, 3, 5…" in text_of(panel_of(table, 2))


async def test_a_magnifiers_holder_is_sent_a_panel_for_the_vote(top):
    await top.begin("killer", "villager magnifier", "villager", "villager", stacked={"deck": ["shield"] * 9})
    await top.until(Phase.DAY)
    top.pushes.clear()
    await top.wait(top.seconds_left - 1)
    top.pushes.clear()
    await top.until(Phase.VOTE)
    assert [push.seat for push in top.pushes] == [2]
    assert "press **Count votes**" in text_of(panel(top.state, top.view(2), Language.EN))


async def test_a_double_click_on_done_does_not_skip_the_omen(top):
    await top.begin("medium dog axe", "killer", "villager", "villager", humans=1)
    await top.play(1, Verb.VISION, 1)
    await top.done(1, 1)
    assert top.phase is Phase.OMEN
    await top.wait(2)
    await top.done(1)
    assert top.phase is Phase.DAY


def test_the_dead_are_asked_and_promised_only_what_holds_for_them():
    dead = [seated(role, alive=False) for role in (Role.VILLAGER, Role.KILLER, Role.MERCHANT)]
    table = Table(*dead, seated(Role.CLOWN), *villagers(4))
    red, black, neutral = (panel_of(table, seat) for seat in (1, 2, 3))
    assert "guess below" in text_of(red)
    assert "guess" not in text_of(black)
    assert not any(isinstance(row, Menu) for row in black.rows)
    assert "so do you" in text_of(black)
    assert "so do you" not in text_of(neutral)
    assert "Only computers are left alive" in post_of(table, humans=3)
    assert "My house" not in post_of(table, humans=3)


def test_the_count_names_the_warrant_and_the_abstainers_and_keeps_the_role_with_the_verdict():
    table = beside_the_killer(Role.POLICE)
    table.play(2, Verb.WARRANT, target=3)
    table.until(Phase.VOTE)
    table.play(2, Verb.VOTE, target=3)
    table.play(3, Verb.VOTE, target=1)
    table.play(4, Verb.ABSTAIN)
    table.close()
    post = post_of(table)
    assert "**3 Cy is exiled.**\nTheir role stays secret" in post
    assert "↳ 2 Bo · 📜 the warrant" in post
    assert "Abstained · 1 Ana · 4 Di · 5 Ed" in post
    assert "**Alive**\n1 Ana · 2 Bo · 4 Di · 5 Ed" in post
    assert post.count("Night 2") == 1


def test_a_claim_stands_beside_its_name_from_the_day_that_it_is_made():
    table = beside_the_killer(Role.VILLAGER)
    table.until_dawn()
    table.play(2, Verb.CLAIM, role=Role.POLICE)
    table.play(2, Verb.STATE, statement=Statement(Saying.STAYED))
    assert "🗣️ **2 Bo** (💬Police): " in post_of(table)
    assert "2 Bo (💬Police)" in text_of(panel_of(table, 3))
    assert "2号 Bo（💬警察）" in text_of(panel_of(table, 3, language=Language.ZH))
    table.until(Phase.VOTE)
    assert "2 Bo (💬Police)" in post_of(table)


def test_a_count_of_the_ready_does_not_read_as_a_head_count():
    table = beside_the_killer(Role.VILLAGER)
    assert "0/5 ready" in post_of(table)
    assert "0/2 people ready" in post_of(table, humans=2)
    table.until_dawn()
    state = state_of(table.game)
    state.roster.update(1, done=True)
    line = phase_post.live_line(state, table.view(1).village, Wording([Language.EN]))
    assert as_read(line).endswith("1 ready to vote (4 needed)")
    state.settings = replace(state.settings, pace=Pace.SLOW)
    line = phase_post.live_line(state, table.view(1).village, Wording([Language.EN]))
    assert as_read(line).endswith("1 ready to vote (5 needed)")


async def test_the_lobbys_menu_ticks_the_wish_even_when_it_is_for_any_role(top):
    await top.lobby(1)
    assert "Your role in practice: any" in ticked(lobby(top.state))
    top.state.wish = Role.CLOWN
    assert "Clown" in ticked(lobby(top.state))
    assert "Your role in practice: any" not in ticked(lobby(top.state))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("role", Role)
async def test_night_ones_panel_fits_a_phone_with_its_controls(top, role, language):
    """In practice, where it has tips too, and with a weapon and the wordiest defence."""
    others = ["killer" if role is not Role.KILLER else "accomplice", *["villager"] * 5]
    await top.begin(f"{role} axe lock", *others, humans=1)
    assert height(panel(top.state, top.view(1), language)) <= SCREEN


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("teammates", [1, 3, 7])
@pytest.mark.parametrize("role", [Role.KILLER, Role.ACCOMPLICE])
async def test_night_ones_panel_fits_with_an_open_teams_plans(top, role, teammates, language):
    team = ["killer" if role is not Role.KILLER else "clown", *["accomplice"] * (teammates - 1)]
    seats = (f"{each} axe lock" for each in (role, *team, *["villager"] * (18 - teammates)))
    await top.begin(*seats, rules=HouseRules(open_team=True, black_majority=True))
    for seat in range(2, teammates + 2):
        await top.play(seat, Verb.ATTACK, Item.AXE, 19)
    screen = panel(top.state, top.view(1), language)
    assert text_of(screen).count("19") >= teammates
    assert height(screen) <= SCREEN


def test_asking_and_the_fallback_say_what_they_wait_for():
    table = beside_the_killer(Role.MEDIUM, Item.AXE, Item.DOG)
    table.play(2, Verb.HOME, None)
    assert "If yes: only with a vision" in text_of(panel_of(table, 2))
    table.until_dawn()
    assert "Ask: only once the roll call" in text_of(more(state_of(table.game), table.view(2), Language.EN))


def height(screen):
    rows = sum(
        ceil(columns(line) / PHONE_COLUMNS) or 0.5 for line in text_of(screen).replace("*", "").split("\n")
    )
    return rows * LINE + len(screen.rows) * CONTROL


def test_in_the_rain_the_tip_does_not_advise_a_lie_that_the_footprints_disprove():
    table = Table(seated(Role.KILLER, Item.AXE), *villagers(4))
    table.game.weather = Weather.RAIN
    table.play(1, Verb.ATTACK, Item.AXE, house=3)
    table.until_dawn()
    assert "would be caught" in practice_tip(table.view(1), Wording([Language.EN]))
    assert "would be caught" not in practice_tip(table.view(2), Wording([Language.EN]))
