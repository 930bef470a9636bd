"""The panel, the ballot and the lie."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.screens import lobby, phase_post
from bot.screens.custom_id import Action, read_draft, write_draft
from bot.screens.move_menus import describe
from bot.screens.panel import PAGES, SAVED_AT_ONCE, journal, words_prompt
from bot.screens.panel_text import sentence_owed, ways_to_say
from bot.screens.screen import Private
from bot.tables.denial import Denial, insist
from bot.tables.rules import playing
from bot.tables.table import Table
from bot.text.lie_matching import said_in
from cogs.context import Click, ClickContext, handle
from cogs.panel import or_panel, show_panel, sit_down
from cogs.translator import worded
from data.kinds import Language, Verb
from engine.choices import MAIN_ORDERS, Draft, choices
from engine.moves import Manner, Saying

# These leave no line of their own on the panel.
ECHOED = (Verb.RECITE, Verb.CLAIM, Verb.STATE, Verb.DECLINE, Verb.WITHDRAW)
SHOWN = Draft(Verb.RECITE).then(Manner.SHOWN)  # Only the message command says this.


class Play(commands.Cog):
    @app_commands.command(description=worded("me"))
    async def me(self, click: Click) -> None:
        await handle(click, me)


async def me(ctx: ClickContext) -> None:
    table = await ctx.table(any_of_mine=True)
    record, village = table.record, table.village()
    if village is None:
        await ctx.reply.show(Private(boxes=lobby.lobby(record).boxes))
    elif record.plays(ctx.user):
        await show_panel(ctx)
    elif record.hourglass.announced:
        await ctx.reply.show(phase_post.state_of_play(record, village, ctx.wording))
    else:
        await ctx.tell("panel-hush")


async def draft(ctx: ClickContext) -> None:
    await or_panel(ctx, go_on(ctx, read_draft(ctx.link.detail, *ctx.picked)))


async def go_on(ctx: ClickContext, draft: Draft) -> None:
    """A half-made choice only redraws the panel. A complete one is saved, unless it waits for Confirm."""
    table = await ctx.table()
    record, serial = table.record, ctx.link.serial
    insist(seat := record.plays(ctx.user), Denial.NOT_PLAYING)
    insist(serial == table.serial and record.hourglass.announced, Denial.OLD_PHASE)
    insist(draft.verb in SAVED_AT_ONCE or draft.verb in PAGES, Denial.UNKNOWN_CONTROL)
    progress = choices(table.view(seat), draft)
    if progress.move and draft.answers and draft.verb in SAVED_AT_ONCE:
        if draft.verb is Verb.IMPLANT and draft.answers[-1] == Saying.FREE and ctx.typed is None:
            link = ctx.link.to(Action.DRAFT, write_draft(draft))
            await ctx.reply.ask(words_prompt(link, "panel-lie", ctx.wording))
            return
        await table.change(playing.make_move, ctx.user, serial, draft, (ctx.typed or {}).get("words"))
        if table.serial != serial or (progress.question is None and draft.verb not in MAIN_ORDERS):
            await show_panel(ctx)
            return
    await show_panel(ctx, draft)


async def confirm(ctx: ClickContext) -> None:
    table, draft = await ctx.table(), read_draft(ctx.link.detail)
    insist(draft != SHOWN, Denial.UNKNOWN_CONTROL)

    async def attempt() -> None:
        move = await table.change(playing.make_move, ctx.user, ctx.link.serial, draft)
        night = village.night if (village := table.village()) else 0
        echo = f"✅ {describe(move, night, ctx.wording)}" if move.verb in ECHOED else ""
        await show_panel(ctx, preface=echo)

    await or_panel(ctx, attempt())


async def accept(ctx: ClickContext) -> None:
    table, (item, _, draft) = await ctx.table(), ctx.link.detail.partition(".")
    attempt = table.change(playing.accept, ctx.user, ctx.link.serial, read_draft(draft), item)
    if await or_panel(ctx, attempt):
        await show_panel(ctx)


async def ballot(ctx: ClickContext) -> None:
    table, draft = await ctx.table(), read_draft(ctx.one_pick())
    insist(draft.verb in (Verb.VOTE, Verb.ABSTAIN), Denial.UNKNOWN_CONTROL)
    own = draft == Draft(Verb.VOTE).then(table.record.seat_of(ctx.user))
    insist(not own, Denial.OWN_NAME)

    async def attempt() -> None:
        move = await table.change(playing.make_move, ctx.user, ctx.link.serial, draft)
        await acknowledge(ctx, table, f"🗳️ {describe(move, 0, ctx.wording)}")

    await or_panel(ctx, attempt())


async def acknowledge(ctx: ClickContext, table: Table, line: str, note: str = "") -> None:
    """The first click on a card is answered by redrawing it, so that later counts can be drawn for free."""
    if ctx.reply.in_place and table.record.practice and not table.record.hourglass.announced:
        ctx.on_panel = True
        await ctx.reply.seal()  # That press closed the phase. Its panel stays to be read.
        return
    if ctx.reply.in_place:
        await show_panel(ctx, note=note)
        return
    if ctx.click.message and not table.courier.card.has_pen(ctx.click.message.id):
        await ctx.redraw_card()
    await ctx.reply.show(Private(line))


async def done(ctx: ClickContext) -> None:
    table = await ctx.table()
    if await or_panel(ctx, table.change(playing.press_done, ctx.user, ctx.link.serial)):
        await acknowledge(ctx, table, ctx.wording.say("panel-ready"))


async def more_time(ctx: ClickContext) -> None:
    table = await ctx.table()
    if await or_panel(ctx, table.change(playing.ask_for_time, ctx.user, ctx.link.serial)):
        line = f"⏳ {ctx.wording.say('panel-more-time')}"
        await acknowledge(ctx, table, line, note=line)


async def watch_on(ctx: ClickContext) -> None:
    table, to_the_end = await ctx.table(), ctx.link.action is Action.JUMP
    attempt = table.change(playing.watch_on, ctx.user, ctx.link.serial, to_the_end=to_the_end)
    if await or_panel(ctx, attempt) and not await ctx.redraw_card():
        await show_panel(ctx)


async def whisper(ctx: ClickContext) -> None:
    table = await ctx.table()
    if ctx.typed is None:
        await ctx.reply.ask(words_prompt(ctx.link, "panel-whisper", ctx.wording))
    elif await or_panel(
        ctx, table.change(playing.whisper, ctx.user, ctx.link.serial, ctx.typed.get("words", ""))
    ):
        await show_panel(ctx)


async def read_journal(ctx: ClickContext) -> None:
    night = ctx.number(ctx.link.detail) if ctx.link.detail else None
    table, seat = await sit_down(ctx)
    ctx.on_panel = True
    await ctx.reply.show(journal(table.record, table.view(seat), ctx.language, night))


async def switch_language(ctx: ClickContext) -> None:
    insist(ctx.link.detail in list(Language), Denial.UNKNOWN_CONTROL)
    ctx.language = Language(ctx.link.detail)
    await ctx.bot.profiles.set_language(ctx.user, ctx.language)
    await show_panel(ctx)


async def copy_sentence(ctx: ClickContext) -> None:
    """Alone in its message, because a phone copies a message whole."""
    table, seat = await sit_down(ctx)
    view = table.view(seat)
    insist(view.owes and table.record.hourglass.announced, Denial.NO_LIE)
    await ctx.reply.show(Private(sentence_owed(view, ctx.wording)), apart=True)


async def hand_in(click: Click, message: discord.Message) -> None:
    async def listen(ctx: ClickContext) -> None:
        table, seat = await sit_down(ctx)
        record, view, serial = table.record, table.view(seat), table.serial
        insist(view.owes and record.hourglass.announced, Denial.NO_LIE)
        insist(
            message.author.id == ctx.user and message.channel.id == record.channel, Denial.NOT_YOUR_MESSAGE
        )
        insist(any(said_in(message.content, way) for way in ways_to_say(record, view)), Denial.NOT_THE_LIE)
        await table.change(playing.make_move, ctx.user, serial, SHOWN)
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
    Action.JUMP: watch_on,
    Action.WHISPER: whisper,
    Action.JOURNAL: read_journal,
    Action.LANGUAGE: switch_language,
    Action.SENTENCE: copy_sentence,
}
