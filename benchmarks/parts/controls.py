"""Every command and control, at the smallest table and at the largest, early in a game and very late."""

import time
from collections import defaultdict
from dataclasses import replace
from itertools import product
from statistics import median

from benchmarks.bench import hasty, quiet, registered
from benchmarks.figures import Figure, at_most
from benchmarks.players import Player, control, controls_on, offering, parties_of
from benchmarks.saves import UNHURRIED, answer_roll_call, peaceful_game, saving
from bot.screens.custom_id import Action
from bot.screens.journal import HOUSE, Place
from bot.screens.settings import PLAYERS
from bot.tables.settings import Talk
from bot.text.i18n import text
from data.catalog import SETUPS
from data.kinds import Language, Verb
from engine.autoplay import play_game
from engine.computer.random_player import random_move
from engine.deal import deal
from engine.state import HouseRules, Lie, Phase
from engine.view import view_of
from tests.support.standin import Permission

CASES = list(product((4, 19), (2, 20)))  # Players, and the night.
SHOW_THE_HEAD = "Show the village head"
FORGOTTEN = [text(language, "settings-forgotten") for language in Language]


async def controls(bench):
    """Every command and control at 4 and 19 players, on nights 2 and 20, until its answer is on the screen.

    A row has the median of the slowest of those four cases.
    """
    world, floor, tables = await bench.world(rate_limits=False), await bench.floor(), []
    async with saving(bench) as saves:
        for seed, case, (scene, arrange) in product(range(bench.scale(3, 1)), CASES, SCENES.items()):
            [party] = parties_of(world, 1, 2 if scene in WITH_COMPUTERS else case[0])
            tables.append((case, scene, party))
            if arrange:
                talk = Talk.TURNS if scene is in_turns else Talk.FREE
                saves.seat(
                    party,
                    arrange(*case, seed),
                    settings=replace(UNHURRIED, talk=talk),
                    closes_in=None if scene is afterwards else 1800,
                )
    # The same clock, but messages that would wait their turn are out before the next control is timed.
    await bench.bot(world, saves.path, hasty(allowance=100))
    await registered(world)
    await quiet(world)
    watch = Stopwatch(floor)
    for watch.case, scene, party in tables:
        await scene(watch, party)
        await quiet(world, 0.03)
    for name, cases in sorted(watch.latencies.items()):
        seconds, (size, night) = max((median(latencies), case) for case, latencies in cases.items())
        target = at_most(30 if name in watch.with_pictures else 10)
        yield Figure(f"{name}: {size} players, night {night}", seconds, "ms", floor.median, target)
    for name, waits in watch.sequels.items():
        yield Figure(f"{name}, at the longest", max(waits), "ms", floor.median)
    untimed = sorted(set(Action) - watch.actions)
    yield Figure(" ".join(("kinds of control not timed", *untimed)), len(untimed), target=at_most(0))


class Stopwatch:
    """Each of its acts gives the message, or the modal, that came of it."""

    def __init__(self, floor):
        self.floor, self.case = floor, None
        self.latencies = defaultdict(lambda: defaultdict(list))
        self.actions, self.with_pictures = set(), set()
        self.sequels = defaultdict(list)  # Seconds from a click to what follows its answer.

    async def time(self, name, player, act):
        answer = await act
        self.latencies[name][self.case].append(player.latency)
        if answer.message and answer.message.ephemeral and answer.message.attachments:
            self.with_pictures.add(name)
        await self.floor.click()
        return answer.modal or answer.message

    async def slash(self, player, channel, command, note="", **options):
        return await self.time(
            f"/{command} {note}".strip(), player, player.slash(channel, command, **options)
        )

    async def press(self, player, message, action, note="", *, detail="", pick=None):
        """In a menu it takes the `pick`, or else the first option that is not picked yet."""
        self.actions.add(action)
        found = control(message, action, detail)
        assert found, f"{message} does not offer {action} {detail}"
        values = [pick] if pick else [each["value"] for each in found.options if not each.get("default")][:1]
        return await self.time(f"{action} {note}".strip(), player, player.use(message, found, *values))

    async def follow(self, player, message, link):
        """A button that this message does not show."""
        self.actions.add(link.action)
        click = player.do(player.person.click, message, link.encode(private=False))
        return await self.time(link.action, player, click)

    async def submit(self, player, modal, name, answers):
        return await self.time(name, player, player.do(player.person.submit, modal, answers))

    async def play(self, player, page, verb, note="", action=Action.CONFIRM):
        """Opens a verb's page, takes the first answer to each question, and confirms."""
        name = f"{verb} {note}".strip()
        await self.press(player, page, Action.DRAFT, f"{verb}, its page", detail=verb)
        while not control(page, action, "" if action is Action.ACCEPT else verb):
            menu = [each for each in controls_on(page) if each.options][-1]
            await self.time(f"draft {verb}, a pick", player, player.use(page, menu, menu.options[0]["value"]))
        await self.press(player, page, action, name, detail="" if action is Action.ACCEPT else verb)


async def in_the_lobby(watch, party):
    host, channel, last = party.host, party.channel, party.guests[-1]
    lobby = await watch.slash(host, channel, "vk start")
    await watch.press(host, lobby, Action.WISH)
    await watch.press(host, lobby, Action.ADD_COMPUTER)
    for guest in party.guests[:-1]:
        await guest.press(lobby, Action.JOIN)
    await watch.slash(last, channel, "vk join")
    await watch.slash(last, channel, "vk leave")
    await watch.press(last, lobby, Action.JOIN)
    await watch.press(last, lobby, Action.LEAVE)
    await host.press(lobby, Action.ADD_COMPUTER)
    settings = await watch.press(host, lobby, Action.SETTINGS)
    await host.press(settings, Action.SETTINGS, detail=PLAYERS)
    await watch.press(host, await watch.press(host, settings, Action.SHOW_OUT), Action.CANCEL)
    await watch.press(host, lobby, Action.SIZE, pick=str(watch.case[0]))
    reader = party.guests[0]  # Of Chinese.
    await watch.follow(reader, lobby, control(lobby, Action.JOIN).link.to(Action.BILINGUAL))
    settings = await watch.press(host, lobby, Action.SETTINGS)
    await last.press(lobby, Action.JOIN)
    await watch.press(host, settings, Action.SET)
    await watch.submit(host, await watch.press(host, settings, Action.TIMERS), "timers filled in", "10m")
    await watch.press(host, settings, Action.ROLES)
    await watch.press(host, lobby, Action.BEGIN)


async def at_night(watch, party):
    host, channel, guest = party.host, party.channel, party.guests[0]
    panel = await watch.press(host, party.card, Action.PANEL, "(My house)")
    await watch.slash(guest, channel, "vk me")
    await watch.time("draft half made", host, host.press(panel, Action.DRAFT, Verb.VISIT))
    await watch.press(host, panel, Action.DRAFT, "saved", detail=Verb.VISIT)
    await watch.press(host, panel, Action.HELP)
    await host.press(panel, Action.PANEL)
    for action in (Action.LANGUAGE, Action.MORE_TIME, Action.DONE):
        await watch.press(host, panel, action)
    await watch.slash(host, channel, "vk host")
    desk = await watch.press(host, party.card, Action.HOST)
    for action in (Action.PAUSE, Action.RESUME, Action.ADD_TIME):
        await watch.press(host, desk, action)
    for action in (Action.KICK, Action.END):
        question = await watch.press(host, await watch.slash(host, channel, "vk host"), action)
        await watch.press(host, question, action, "confirmed")
    await watch.press(
        guest, await channel.wait_for(lambda post: control(post, Action.AGREE, "0")), Action.AGREE
    )
    await watch.slash(party.guests[-1], channel, "vk leave", "in a game")
    moderator = official(channel, Permission.MANAGE_MESSAGES)
    await moderator.press(await watch.slash(moderator, channel, "vk end"), Action.END)


async def at_the_roll_call(watch, party):
    host, (homebody, liar, *others) = party.host, party.guests
    await watch.press(host, party.card, Action.PANEL, "(My house) by day")
    await party.go_home()
    await watch.press(homebody, homebody.panel, Action.CONFIRM, "I was home", detail=Verb.ANSWER)
    await watch.play(liar, liar.panel, Verb.ANSWER, "made up")
    for guest in others:
        await watch.press(guest, guest.panel, Action.TRUTH)
    await watch.press(host, host.panel, Action.TRUTH, "as the last answer")


async def by_day(watch, party):
    host, channel, (trader, asker, reader, *_) = party.host, party.channel, party.guests
    await party.go_home()
    sentence = await watch.press(host, host.panel, Action.SENTENCE)
    said = await host.person.say(channel, sentence.content)
    await watch.time(SHOW_THE_HEAD, host, host.do(host.person.message_command, said, SHOW_THE_HEAD))
    await watch.play(host, await watch.press(host, host.panel, Action.MORE), Verb.CLAIM)
    if control(await watch.press(trader, trader.panel, Action.MORE), Action.DRAFT, Verb.OFFER):
        await watch.play(trader, trader.panel, Verb.OFFER)
        if control(page := await host.open_panel(party.card), Action.DRAFT, Verb.ACCEPT):
            await watch.play(host, page, Verb.ACCEPT, action=Action.ACCEPT)
    await watch.play(asker, asker.panel, Verb.STATE)
    await asker.press(asker.panel, Action.DRAFT, detail=Verb.STATE)
    await watch.play(asker, asker.panel, Verb.ASK)
    await watch.play(host, await host.open_panel(party.card), Verb.REPLY)
    await read_the_journal(watch, reader)
    await watch.press(host, party.card, Action.DONE, "(Ready to vote)")
    moderator = official(channel, Permission.MANAGE_MESSAGES)
    await watch.press(moderator, (await moderator.slash(channel, "vk host")).message, Action.LAST_CALL)
    await party.go_home()
    for player in [each for each in party.players if control(each.panel, Action.WHISPER)][:1]:
        await watch.submit(
            player, await watch.press(player, player.panel, Action.WHISPER), "whisper sent", "Hush"
        )


async def read_the_journal(watch, reader):
    page, everyone = reader.panel, str(Place(HOUSE))
    await watch.press(reader, page, Action.JOURNAL, "by night")
    await watch.press(reader, page, Action.JOURNAL, "by player", detail=everyone)
    await watch.press(reader, page, Action.JOURNAL, "of one house")


async def in_turns(watch, party):
    await party.go_home()
    reading = party.channel.next_message(offering(Action.PASS))
    for player in party.players:
        await player.answer_roll_call(player.panel)
    post = await reading
    first, _ = control(post, Action.HELP, "turns").label.split(" ", 1)
    await watch.press(party.players[int(first) - 1], post, Action.PASS)


async def among_computers(watch, party):
    host, guest = party.players
    await party.go_home()
    await guest.answer_roll_call(guest.panel)
    await watch.press(host, host.panel, Action.TRUTH, "as the last answer, among computers")
    await watch.play(host, host.panel, Verb.STATE, "among computers")


async def at_the_vote(watch, party):
    for voter in party.guests[:3]:
        await watch.press(voter, party.card, Action.BALLOT)


async def as_ghosts(watch, party):
    host = party.host
    await party.go_home()
    await watch.play(host, host.panel, Verb.PASS_ON)
    await watch.press(host, host.panel, Action.BEYOND)
    following = party.channel.next_message(
        lambda post: (jump := control(post, Action.JUMP)) and jump.link.serial > party.house.serial
    )
    await watch.follow(host, party.card, party.house.to(Action.NEXT))
    question = await watch.press(host, await following, Action.JUMP)
    ending, began = party.channel.next_message(offering(Action.PLAY_AGAIN)), time.perf_counter()
    await watch.press(host, question, Action.JUMP, "confirmed")
    await watch.slash(Player(party.channel.guild.person("Eve")), party.channel, "vk rules", "during a jump")
    await ending
    watch.sequels["jump, until the ending"].append(time.perf_counter() - began)


async def afterwards(watch, party):
    host, channel, manager = party.host, party.channel, official(party.channel, Permission.MANAGE_GUILD)
    await watch.press(host, await watch.slash(host, channel, "vk recap"), Action.STORY, "with its picture")
    await watch.slash(host, channel, "vk stats")
    await watch.slash(host, channel, "vk notify")
    typing = host.do(host.person.autocomplete, channel, "vk rules", topic="mi")
    await watch.time("/vk rules, its suggestions", host, typing)
    await watch.press(host, await watch.slash(host, channel, "vk rules"), Action.RULES)
    defaults = await watch.slash(manager, channel, "vk settings")
    await watch.press(manager, defaults, Action.SERVER_SET)
    await watch.submit(manager, await watch.press(manager, defaults, Action.HOURS), "hours filled in", "UTC")
    await watch.follow(host, party.card, party.house.to(Action.PLAY_AGAIN))
    leaver = party.guests[0]
    question = await watch.slash(leaver, channel, "vk forget-me")
    began = time.perf_counter()
    await watch.press(leaver, question, Action.FORGET)
    await leaver.person.wait_for(lambda message: message is question and message.content in FORGOTTEN)
    watch.sequels["forget, until the file is scrubbed"].append(time.perf_counter() - began)


def official(channel, permission):
    return Player(channel.guild.person("Mod", permissions=permission))


def in_phase(phase):
    return lambda size, night, seed: peaceful_game(size, night, phase, seed=seed)


def day_with_a_lie(size, night, seed):
    """After the roll call. Seat 1 owes the lie. The team is open, so that black players can whisper."""
    game = peaceful_game(size, night, Phase.DAY, seed=seed, rules=HouseRules(open_team=True))
    answer_roll_call(game)
    game.lies = (Lie(2, 1, random_move(view_of(game, 1), Verb.STATE, game.chance("lie")).statement),)
    return game


def day_without_humans(size, night, seed):
    """The two people are dead. The first deal is taken in which the computers still have a game."""
    rules = HouseRules(ghosts_watch=True)
    for attempt in range(100 * seed, 100 * seed + 100):
        if not any(player.is_black for player in deal(SETUPS[size], attempt, rules).players[:2]):
            break
    game = peaceful_game(size, night, Phase.DAY, seed=attempt, rules=rules)
    game[1].alive = game[2].alive = False
    return game


SCENES = {
    in_the_lobby: None,
    at_night: in_phase(Phase.NIGHT),
    at_the_roll_call: in_phase(Phase.DAY),
    by_day: day_with_a_lie,
    in_turns: in_phase(Phase.DAY),
    among_computers: in_phase(Phase.DAY),
    at_the_vote: in_phase(Phase.VOTE),
    as_ghosts: day_without_humans,
    afterwards: lambda size, night, seed: play_game(peaceful_game(size, night, seed=seed)),
}
WITH_COMPUTERS = among_computers, as_ghosts
