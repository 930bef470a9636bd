"""Every command and control, at the smallest table and at the largest."""

from collections import defaultdict
from statistics import median

from benchmarks.bench import hasty, quiet, registered
from benchmarks.figures import Figure, at_most
from benchmarks.players import Player, control, controls_on, parties_of
from benchmarks.saves import peaceful_game, saving
from bot.screens.custom_id import Action
from bot.screens.settings import PLAYERS
from data.catalog import SETUPS
from data.kinds import Verb
from engine.autoplay import play_game
from engine.computer.random_player import random_move
from engine.deal import deal
from engine.state import HouseRules, Lie, Phase
from engine.view import view_of
from tests.support.standin import Permission

SIZES = 4, 19
SHOW_THE_HEAD = "Show the village head"


async def controls(bench):
    """Every command and control at 4 and at 19 players: the median time until its answer is on the screen."""
    world, floor, seats = await bench.world(rate_limits=False), await bench.floor(), []
    async with saving(bench) as saves:
        for seed in range(bench.scale(5, 1)):
            for size in SIZES:
                for scene, arrange in SCENES.items():
                    game = arrange and arrange(size, seed)
                    [party] = parties_of(world, 1, 2 if scene is as_ghosts else size)
                    seats.append((size, scene, party, game))
                    if game:
                        saves.seat(party, game, closes_in=None if scene is afterwards else 1800)
    # The same clock, but messages that would wait their turn are out before the next control is timed.
    await bench.bot(world, saves.path, hasty(allowance=100))
    await registered(world)
    await quiet(world)
    watch = Stopwatch(floor)
    for watch.size, scene, party, game in seats:
        await scene(watch, party, game)
        await quiet(world, 0.03)
    for (name, size), latencies in sorted(watch.latencies.items()):
        yield Figure(f"{name}, at {size}", median(latencies), "ms", floor.median)
    untimed = sorted(set(Action) - watch.actions)
    yield Figure(" ".join(("kinds of control not timed", *untimed)), len(untimed), target=at_most(0))


class Stopwatch:
    """Each of its acts gives the message, or the modal, that came of it."""

    def __init__(self, floor):
        self.floor, self.size = floor, 0
        self.latencies, self.actions = defaultdict(list), set()

    async def time(self, name, player, act):
        answer = await act
        self.latencies[name, self.size].append(player.latency)
        await self.floor.click()
        return answer.modal or answer.message

    async def slash(self, player, channel, command, note="", **options):
        return await self.time(
            f"/{command} {note}".strip(), player, player.slash(channel, command, **options)
        )

    async def press(self, player, message, action, note="", *, detail=""):
        """In a menu it picks the first option that is not picked yet."""
        self.actions.add(action)
        found = control(message, action, detail)
        assert found, f"{message} does not offer {action} {detail}"
        values = [option["value"] for option in found.options if not option.get("default")][:1]
        return await self.time(f"{action} {note}".strip(), player, player.use(message, found, *values))

    async def submit(self, player, modal, name, answers):
        return await self.time(name, player, player.do(player.person.submit, modal, answers))


async def in_the_lobby(watch, party, _):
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
    await watch.time(Action.SIZE, host, host.press(lobby, Action.SIZE, str(watch.size)))
    watch.actions.add(Action.SIZE)
    settings = await watch.press(host, lobby, Action.SETTINGS)
    await last.press(lobby, Action.JOIN)
    await watch.press(host, settings, Action.SET)
    await watch.submit(host, await watch.press(host, settings, Action.TIMERS), "timers filled in", "10m")
    await watch.press(host, settings, Action.ROLES)
    await watch.press(host, lobby, Action.BEGIN)


async def at_night(watch, party, game):
    host, channel, guest = party.host, party.channel, party.guests[0]
    panel = await watch.press(host, party.card, Action.PANEL, "(My house)")
    await watch.slash(guest, channel, "vk me")
    await watch.time("draft half made", host, host.press(panel, Action.DRAFT, Verb.VISIT))
    await watch.press(host, panel, Action.DRAFT, "saved", detail=Verb.VISIT)
    for action in (Action.JOURNAL, Action.HELP):
        await watch.press(host, panel, action)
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


async def by_day(watch, party, game):
    host, channel = party.host, party.channel
    panel = await watch.press(host, party.card, Action.PANEL, "(My house) by day")
    sentence = await watch.press(host, panel, Action.SENTENCE)
    said = await host.person.say(channel, sentence.content)
    await watch.time(SHOW_THE_HEAD, host, host.do(host.person.message_command, said, SHOW_THE_HEAD))
    await watch.press(host, await filled_in(host, party.card, Verb.CLAIM), Action.CONFIRM, "a claim")
    trader = party.guests[0]
    await watch.press(trader, await filled_in(trader, party.card, Verb.OFFER), Action.CONFIRM, "an offer")
    await watch.press(host, await filled_in(host, party.card, Verb.ACCEPT), Action.ACCEPT)
    await watch.press(host, party.card, Action.DONE, "(Ready to vote)")
    await watch.press(host, (await host.press(party.card, Action.HOST)).message, Action.LAST_CALL)
    await party.go_home()
    for player in [each for each in party.players if control(each.panel, Action.WHISPER)][:1]:
        await watch.submit(
            player, await watch.press(player, player.panel, Action.WHISPER), "whisper sent", "Hush"
        )


async def at_the_vote(watch, party, game):
    for voter in party.guests[:3]:
        await watch.press(voter, party.card, Action.BALLOT)


async def as_ghosts(watch, party, game):
    following = party.channel.next_message(lambda post: control(post, Action.JUMP))
    await watch.press(party.host, party.card, Action.NEXT)
    await watch.press(party.host, await following, Action.JUMP)


async def afterwards(watch, party, game):
    host, channel, manager = party.host, party.channel, official(party.channel, Permission.MANAGE_GUILD)
    await watch.press(host, await watch.slash(host, channel, "vk recap"), Action.STORY, "with its picture")
    await watch.slash(host, channel, "vk stats")
    await watch.slash(host, channel, "vk notify")
    await watch.press(host, await watch.slash(host, channel, "vk rules"), Action.RULES)
    defaults = await watch.slash(manager, channel, "vk settings")
    await watch.press(manager, defaults, Action.SERVER_SET)
    await watch.press(manager, defaults, Action.HOURS)
    watch.actions.add(Action.PLAY_AGAIN)
    again = party.house.to(Action.PLAY_AGAIN).encode(private=False)
    await watch.time(Action.PLAY_AGAIN, host, host.do(host.person.click, party.card, again))
    leaver = party.guests[0]
    await watch.press(leaver, await watch.slash(leaver, channel, "vk forget-me"), Action.FORGET)


async def filled_in(player, card, verb):
    """That page of the panel, with the first answer to each question."""
    page = await player.open_panel(card)
    await player.press(page, Action.DRAFT, detail=verb)
    while not control(page, Action.ACCEPT if verb is Verb.ACCEPT else Action.CONFIRM):
        menu = [each for each in controls_on(page) if each.options][-1]
        await player.use(page, menu, menu.options[0]["value"])
    return page


def official(channel, permission):
    return Player(channel.guild.person("Mod", permissions=permission))


def day_with_a_lie(size, seed):
    """Seat 1 owes it. The team is open, so that black players can whisper."""
    game = peaceful_game(size, 2, Phase.DAY, seed=seed, rules=HouseRules(open_team=True))
    game.lies = (Lie(2, 1, random_move(view_of(game, 1), Verb.STATE, game.chance("lie")).statement),)
    return game


def day_without_humans(size, seed):
    """The two people are dead. The first deal is taken in which the computers still have a game."""
    for attempt in range(100 * seed, 100 * seed + 100):
        game = peaceful_game(size, 2, Phase.DAY, seed=attempt)
        if not game[1].is_black and not game[2].is_black:
            break
    game[1].alive = game[2].alive = False
    return game


SCENES = {
    in_the_lobby: None,
    at_night: lambda size, seed: peaceful_game(size, 3, seed=seed),
    by_day: day_with_a_lie,
    at_the_vote: lambda size, seed: peaceful_game(size, 2, Phase.VOTE, seed=seed),
    as_ghosts: day_without_humans,
    afterwards: lambda size, seed: play_game(deal(SETUPS[size], seed, HouseRules())),
}
