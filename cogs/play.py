"""A player's moves: orders, talk, ballots, Done, whispers and the lie."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.screens import lobby, phase_post
from bot.screens.confirmation import about_table
from bot.screens.custom_id import Action, read_draft, write_draft
from bot.screens.missing_controls import dropped
from bot.screens.move_menus import describe
from bot.screens.panel import PAGES, words_prompt
from bot.screens.panel_text import ways_to_say
from bot.screens.screen import Private
from bot.screens.time_span import time_span
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.irreversible import Stake
from bot.tables.rules import phases, playing
from bot.tables.rules.drafts import lost_extras, with_kept_answers
from bot.tables.rules.pacing import MORE_TIME
from bot.tables.state import Stage
from bot.tables.table import Table
from cogs.confirmation import is_answer
from cogs.context import Click, ClickContext
from cogs.handling import handle
from cogs.panel import panel_if_refused, show_panel
from cogs.translator import worded
from data.kinds import Verb
from engine.choices import MAIN_ORDERS, Draft, choices
from engine.moves import Saying

# These leave no line of their own on the panel.
ECHOED = (Verb.RECITE, Verb.CLAIM, Verb.STATE, Verb.DECLINE, Verb.WITHDRAW, Verb.LAST_WORDS)


class Play(commands.Cog):
    """`/vk me`."""

    @app_commands.command(description=worded("me"))
    async def me(self, click: Click) -> None:
        await handle(click, me)


async def me(ctx: ClickContext) -> None:
    """Shows a player their panel, and anybody else the lobby or the state of play."""
    table = await ctx.table(any_of_mine=True)
    state = table.state
    if state.stage is Stage.LOBBY:
        shown = lobby.lobby(state)
        await ctx.reply.show(Private(boxes=shown.boxes, rows=shown.rows))
    elif state.roster.plays(ctx.user):
        await show_panel(ctx)
    elif phase := table.open_phase:
        await ctx.reply.show(phase_post.state_of_play(state, phase.village, ctx.wording))
    else:
        await ctx.tell("panel-hush")


async def draft(ctx: ClickContext) -> None:
    """Takes a pick in one of a move's menus, or the press that opens its page."""
    picked = read_draft(ctx.control.detail, *ctx.picked)
    async with panel_if_refused(ctx):
        await go_on(ctx, picked)


async def go_on(ctx: ClickContext, draft: Draft) -> None:
    """A half-made choice only redraws the panel. A complete one is saved, unless it waits for Confirm."""
    table = await ctx.table()
    state, phase, serial = table.state, table.open_phase, ctx.control.serial
    insist(seat := state.roster.plays(ctx.user), Denial.NOT_PLAYING)
    if phase is None or phase.serial != serial:
        raise DeniedError(Denial.OLD_PHASE)
    insist(playing.is_saved_at_once(draft.verb) or draft.verb in PAGES, Denial.UNKNOWN_CONTROL)
    view, preface = phase.view(seat), ""
    progress = choices(view, draft)
    if progress.move and draft.answers and playing.is_saved_at_once(draft.verb):
        if draft.verb is Verb.IMPLANT and draft.answers[-1] == Saying.FREE and ctx.typed is None:
            form = ctx.control.to(Action.DRAFT, write_draft(draft))
            await ctx.reply.ask(words_prompt(form, "panel-lie", ctx.wording))
            return
        draft = with_kept_answers(view, draft)
        await table.commit(playing.make_move, ctx.user, serial, draft, (ctx.typed or {}).get("words"))
        if (after := table.open_phase) and after.serial == serial:
            preface = dropped(lost_extras(view, after.view(seat), draft.verb), view, ctx.wording)
        if table.serial != serial or (progress.question is None and draft.verb not in MAIN_ORDERS):
            await show_panel(ctx, preface=preface)
            return
    await show_panel(ctx, draft, preface=preface)


async def confirm(ctx: ClickContext) -> None:
    """Plays a move that waited for Confirm."""
    table, draft = await ctx.table(), read_draft(ctx.control.detail)
    async with panel_if_refused(ctx):
        move = await table.commit(playing.confirm, ctx.user, ctx.control.serial, draft)
        night = phase.village.night if (phase := table.open_phase) else 0
        echo = f"✅ {describe(move, night, ctx.wording)}" if move.verb in ECHOED else ""
        await show_panel(ctx, preface=echo)


async def accept(ctx: ClickContext) -> None:
    """Accepts an offer of the card that the button names."""
    table, (item, _, detail) = await ctx.table(), ctx.control.detail.partition(".")
    draft = read_draft(detail)
    async with panel_if_refused(ctx):
        await table.commit(playing.accept, ctx.user, ctx.control.serial, draft, item)
        await show_panel(ctx)


async def tell_the_truth(ctx: ClickContext) -> None:
    """Answers the roll call with what really happened."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        await table.commit(playing.tell_the_truth, ctx.user, ctx.control.serial)
        await show_panel(ctx)


async def pass_floor(ctx: ClickContext) -> None:
    """Ends the speaker's turn. The answer redraws the live post, and so leaves a token for the next turns."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        await table.commit(playing.pass_floor, ctx.user, ctx.control.serial)
        if not await ctx.redraw_live_post():
            await ctx.tell("roll-passed")


async def ballot(ctx: ClickContext) -> None:
    """Casts the ballot that was picked, on the post or on the panel."""
    table, draft = await ctx.table(), read_draft(ctx.one_pick())
    async with panel_if_refused(ctx):
        move = await table.commit(playing.cast_ballot, ctx.user, ctx.control.serial, draft)
        await acknowledge(ctx, table, f"🗳️ {describe(move, 0, ctx.wording)}")


async def acknowledge(ctx: ClickContext, table: Table, line: str, note: str = "") -> None:
    """Confirms a press. The first on a live post also redraws it, so that later counts are drawn free.

    So does every pick in its menu, which would otherwise keep showing a ballot that may change elsewhere.
    """
    if ctx.reply.in_place and table.state.practice and not table.open_phase:
        await leave_panel(ctx)
        return
    if ctx.reply.in_place:
        await show_panel(ctx, note=note)
        return
    message, live = ctx.click.message, ctx.bot.dispatcher.of(table).live
    if message and (ctx.picked or not live.posts.is_free(message.id)):
        await ctx.redraw_live_post()
    await ctx.reply.show(Private(line))


async def leave_panel(ctx: ClickContext) -> None:
    """Answers a press that closed the phase. The panel loses its controls, and stays to be read."""
    ctx.on_panel = True
    await ctx.reply.seal()


async def done(ctx: ClickContext) -> None:
    """Takes Done at night, and Ready to vote by day."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        await table.commit(playing.press_done, ctx.user, ctx.control.serial)
        await acknowledge(ctx, table, ctx.wording.say("panel-ready"))


async def more_time(ctx: ClickContext) -> None:
    """Uses the table's one extension of the phase."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        await table.commit(playing.ask_for_time, ctx.user, ctx.control.serial)
        added = time_span(table.state.timer.scaled(MORE_TIME))
        line = f"⏳ {ctx.wording.say('panel-more-time', **added)}"
        await acknowledge(ctx, table, line, note=line)


async def watch_on(ctx: ClickContext) -> None:
    """Skips a phase, where only computers still live."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        await table.commit(playing.watch_on, ctx.user, ctx.control.serial, phases.advance)
        if ctx.reply.in_place and not table.open_phase:
            await leave_panel(ctx)
        elif not await ctx.redraw_live_post():
            await show_panel(ctx)


async def jump(ctx: ClickContext) -> None:
    """Skips to the ending, after asking. It means the same in any phase, so an old button will do."""
    table = await ctx.table()
    async with panel_if_refused(ctx):
        if is_answer(ctx):
            await table.commit(playing.watch_on, ctx.user, table.serial, phases.jump_to_ending)
            await ctx.answer("confirm-jumped")
        else:
            await table.commit(playing.as_spectator, ctx.user, table.serial)
            await ctx.reply.show(
                about_table(Stake.JUMP, Action.JUMP, table.state.id, ctx.wording), apart=True
            )


async def whisper(ctx: ClickContext) -> None:
    """Opens the form for a whisper, or takes it in."""
    table = await ctx.table()
    if ctx.typed is None:
        seat = table.state.roster.seat_of(ctx.user)
        insist(playing.whispers_left(table.state, seat, ctx.control.serial), Denial.WHISPERED_OUT)
        await ctx.reply.ask(words_prompt(ctx.control, "panel-whisper", ctx.wording))
        return
    async with panel_if_refused(ctx):
        await table.commit(playing.whisper, ctx.user, ctx.control.serial, ctx.typed.get("words", ""))
        await show_panel(ctx)


async def hand_in(click: Click, message: discord.Message) -> None:
    """The context menu by which a player points at the message in which they told their lie."""

    async def listen(ctx: ClickContext) -> None:
        said = playing.ChatMessage(message.author.id, message.channel.id, message.content)
        await (await ctx.table()).commit(playing.hand_in, ctx.user, said, ways_to_say)
        await ctx.tell("panel-lie-heard")

    await handle(click, listen)


CONTROLS = {
    Action.PANEL: show_panel,
    Action.DRAFT: draft,
    Action.CONFIRM: confirm,
    Action.ACCEPT: accept,
    Action.BALLOT: ballot,
    Action.DONE: done,
    Action.MORE_TIME: more_time,
    Action.NEXT: watch_on,
    Action.JUMP: jump,
    Action.WHISPER: whisper,
    Action.TRUTH: tell_the_truth,
    Action.PASS: pass_floor,
}
