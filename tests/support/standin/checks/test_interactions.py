import asyncio
import io
from typing import Literal

import discord
import pytest
from discord import app_commands, ui

from tests.support.standin import PATIENCE, Callback, CannotDoError, Permission

from .conftest import refusal, view_of


@pytest.fixture
async def commands(bot):
    group = app_commands.Group(name="vk", description="Play")

    @group.command(description="Begin")
    async def start(it, pace: Literal["quick", "slow"], host: discord.User | None = None):
        who = f"{it.user.display_name} {it.locale} {it.permissions.manage_guild}"
        await it.response.send_message(f"{pace} {host and host.display_name} {who}")

    @group.command(description="Read")
    async def rules(it, topic: str):
        await it.response.send_message(f"{topic} {it.guild_id} {it.app_permissions.embed_links}")

    @rules.autocomplete("topic")
    async def suggest(it, typed: str):
        return [app_commands.Choice(name=f"{typed}ice", value="police")]

    @bot.tree.context_menu(name="Show the village head")
    async def show(it, message: discord.Message):
        await it.response.send_message(message.content, ephemeral=True)

    bot.tree.add_command(group)
    await bot.tree.sync()
    assert len(await bot.tree.fetch_commands()) == 2


@pytest.mark.usefixtures("commands")
async def test_commands_carry_who_where_and_what(square, ana, li):
    square.guild.admit(li, permissions=Permission.ADMINISTRATOR)
    assert (await ana.slash(square, "vk start", pace="quick", host=li)).text == "quick Li Annie zh-CN False"
    assert (await li.slash(square, "vk start", pace="slow", host=ana)).text == "slow Annie Li en-US True"
    assert (await ana.autocomplete(square, "vk rules", topic="Pol")).choices == {"Police": "police"}
    assert (await ana.slash(ana.dm, "vk rules", topic="dog")).text == "dog None True"
    square.deny(Permission.EMBED_LINKS)
    assert (await ana.slash(square, "vk rules", topic="dog")).text == f"dog {square.guild.id} False"
    lie = await ana.say(square, "I saw 3 go out")
    assert (await ana.message_command(lie, "Show the village head")).text == "I saw 3 go out"
    for words, options in [("vk", {}), ("vk start", {}), ("vk start", {"pace": "odd"}), ("mafia", {})]:
        with pytest.raises(CannotDoError):
            await ana.slash(square, words, **options)


async def test_an_ephemeral_panel_is_its_owners_alone(bot, square, ana, li, card):
    click, pressing = await bot.receive(ana.press(card, "My house"))
    houses = ui.Select(custom_id="house", options=[discord.SelectOption(label="3 Li ☠", value="3")])
    view = view_of(houses, ui.ChannelSelect(custom_id="where"))
    reply = await click.response.send_message("Killer", view=view, ephemeral=True)
    panel = (await pressing).message
    assert (reply.resource.id, reply.is_ephemeral(), panel.owner) == (panel.id, True, ana)
    assert (ana.sees(square), li.sees(square)) == ([card, panel], [card])
    assert await refusal(bot.to(square).fetch_message(panel.id)) == 10008
    with pytest.raises(CannotDoError):
        await li.choose(panel, "3 Li")

    click, choosing = await bot.receive(ana.choose(panel, square))
    assert click.data["resolved"]["channels"][click.data["values"][0]]["name"] == "square"
    await click.response.defer()
    click, choosing = await bot.receive(ana.choose(panel, "3 Li"))
    await click.response.edit_message(
        content=f"House {click.data['values']}", attachments=[discord.File(io.BytesIO(b"map"), "map.png")]
    )
    assert (await choosing).callback is Callback.UPDATE
    assert panel.attachments[0].data == b"map"
    assert [version.text for version in ana.shown] == ["Dusk", "Killer", "House ['3']"]
    assert [version.text for version in li.shown] == ["Dusk"]


async def test_after_a_plain_defer_the_original_is_the_clicked_public_message(bot, ana, card):
    click, pressing = await bot.receive(ana.press(card, "house"))
    await click.response.defer(ephemeral=True)
    following = asyncio.create_task((await pressing).followed())
    await click.edit_original_response(content="Killer")
    assert await following is card
    assert card.text == "Killer"


@pytest.mark.parametrize("private", [True, False])
async def test_the_first_follow_up_keeps_a_thinking_defers_visibility(standin, bot, ana, card, private):
    click, pressing = await bot.receive(ana.press(card, "My house"))
    await click.response.defer(thinking=True, ephemeral=private)
    await click.followup.send("Killer", ephemeral=not private)
    shown = await (await pressing).followed()
    assert (shown.text, shown.ephemeral) == ("Killer", private)
    if not private:
        assert "went public" in standin.violations.pop()


async def test_a_token_lives_fifteen_minutes(standin, bot, ana, card):
    click, _ = await bot.receive(ana.press(card, "My house"))
    assert await refusal(click.followup.send("Too early")) == 10015
    assert "no first response" in standin.violations.pop()
    await click.response.defer()
    standin.clock.ahead = 880
    note = await click.followup.send("Dawn", ephemeral=True)
    await note.edit(content="Day")
    assert (await click.followup.fetch_message(note.id)).content == ana.last.text == "Day"
    await note.delete()
    assert await refusal(note.edit(content="Dusk")) == 10008
    standin.clock.ahead = 901
    assert await refusal(click.followup.send("Too late")) == 50027


async def test_there_is_one_first_response_and_it_must_be_in_time(standin, bot, ana, card):
    click, _ = await bot.receive(ana.press(card, "My house"))
    await click.response.defer()
    assert await refusal(discord.InteractionResponse(click).send_message("Again")) == 40060
    assert "40060" in standin.violations.pop()
    standin.interactions.deadline = 0.02
    click, pressing = await bot.receive(ana.press(card, "My house"))
    assert not (await pressing).answered
    await asyncio.sleep(0.02)
    assert await refusal(click.response.defer()) == 10062


async def test_a_modal_is_filled_in_and_cannot_lead_to_another(standin, bot, ana, card):
    modal = ui.Modal(title="Settings", custom_id="settings")
    paces = [discord.SelectOption(label="Quick", value="q"), discord.SelectOption(label="Slow", default=True)]
    modal.add_item(ui.Label(text="Night", component=ui.TextInput(custom_id="night", max_length=3)))
    modal.add_item(ui.Label(text="Pace", component=ui.Select(custom_id="pace", options=paces)))
    click, pressing = await bot.receive(ana.press(card, "My house"))
    await click.response.send_modal(modal)
    form = (await pressing).modal
    for answers in ("1000", {"Pace": "Quick"}):
        with pytest.raises(CannotDoError):
            await ana.submit(form, answers)
    submission, submitting = await bot.receive(ana.submit(form, {"Night": "45"}))
    await asyncio.wait_for(modal.wait(), PATIENCE)
    night, pace = (label.component for label in modal.children)
    assert (night.value, pace.values) == ("45", ["Slow"])
    assert await refusal(submission.response.send_modal(modal)) == 50035
    assert "MODAL cannot answer" in standin.violations.pop()
    await submission.response.edit_message(content="Saved")
    assert (await submitting).message is card


async def test_a_snapshot_keeps_a_button_that_is_gone(bot, square, ana, card):
    stale = card.snapshot()
    await bot.to(square).get_partial_message(card.id).edit(view=None)
    with pytest.raises(CannotDoError):
        await ana.press(card, "My house")
    click, pressing = await bot.receive(ana.press(stale, "My house"))
    await click.response.edit_message(content="Over")
    assert (await pressing).text == card.text == "Over"


async def test_a_click_is_lost_when_it_cannot_reach_the_bot(standin, bot, ana, card):
    standin.application["interactions_endpoint_url"] = "https://example.invalid"
    assert (await bot.application_info()).interactions_endpoint_url
    assert not (await ana.press(card, "My house")).answered
    standin.application["interactions_endpoint_url"] = None
    await bot.close()
    assert not (await ana.press(card, "My house")).answered
    assert bot.interactions.empty()
