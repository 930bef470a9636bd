"""Games arranged in advance, played by the real engine and written through the real store."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import replace

from benchmarks.players import blank_card
from bot.screens.custom_id import Action, CustomId
from bot.store.database import Database
from bot.store.games import Games
from bot.tables.change import Change
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.rules import delivery_results, lobby, phases
from bot.tables.settings import FreeTimers, Settings
from bot.tables.state import Stage, TableState
from bot.tables.storage import Saved
from bot.text.i18n import language_of
from data.catalog import SETUPS
from data.kinds import Language, Verb
from engine.cards import WEAPONS
from engine.computer.random_player import random_move
from engine.day.roll_call import read_out
from engine.day.stories import answer_of, true_story
from engine.deal import deal
from engine.game import close_phase, play
from engine.moves import Move
from engine.state import HouseRules, Phase
from engine.view import view_of

# No phase closes, and nobody is nudged, while a part runs.
UNHURRIED = Settings((Language.EN,), timers=FreeTimers(1800, 1800, 1800))
SAVED_AGO = 30  # Seconds: long enough for the bot to tell each table that it is back.
BATCH = 200


def peaceful_game(size, night, phase=Phase.NIGHT, *, seed=0, rules=None):
    """As that phase opens. All are still alive and free, and have walked, answered, spoken and voted."""
    game = deal(SETUPS[size], seed, rules or HouseRules())
    keep_the_peace(game)
    while (game.night, game.phase) != (night, phase):
        if act := {Phase.NIGHT: go_visiting, Phase.DAY: talk, Phase.VOTE: tie_the_vote}.get(game.phase):
            act(game)
        close_phase(game)
        keep_the_peace(game)
    return game


def keep_the_peace(game):
    """N2: black must attack if it can, so it is disarmed."""
    game.quiet_dawns = 0
    for player in game.players:
        player.trapped = 0
        if player.is_black:
            player.hand = tuple(card for card in player.hand if card.item not in WEAPONS)
            player.ready_on = game.night + 1


def go_visiting(game):
    """Everyone on even nights. On odd ones half stay in, and see the others pass."""
    chance = game.chance("benchmark")
    for player in game.living[:: 1 + game.night % 2]:
        play(game, player.seat, random_move(view_of(game, player.seat), Verb.VISIT, chance))


def talk(game):
    """Everyone answers the roll call truly, and then every third player says something."""
    answer_roll_call(game)
    chance = game.chance("benchmark talk")
    for player in game.living[game.night % 3 :: 3]:
        play(game, player.seat, random_move(view_of(game, player.seat), Verb.STATE, chance))


def answer_roll_call(game):
    for player in game.living:
        play(game, player.seat, answer_of(true_story(view_of(game, player.seat))))
    read_out(game)


def tie_the_vote(game):
    """Each votes for the next, and nobody votes in the run-off."""
    for seat in range(1, len(game.players) + 1):
        play(game, seat, Move(Verb.VOTE, target=seat % len(game.players) + 1))


def as_remembered(person):
    avatar = person.user["avatar"] and f"/avatars/{person.id}/{person.user['avatar']}.png?size=64"
    return Person(person.id, person.name, language_of(person.locale), avatar)


class Saves:
    """A database being written. `now` is the game time from which the bot will go on."""

    def __init__(self, path, games, now):
        self.path, self.games, self.now = path, games, now
        self._unwritten = []

    def seat(self, party, game, *, settings=UNHURRIED, announced=True, closes_in=None):
        """The party takes the first seats, and computers the rest. Unannounced, its card is still owed."""
        channel, people = party.channel, [as_remembered(player.person) for player in party.players]
        settings = replace(settings, rules=game.rules)
        state = TableState(
            channel.world.snowflake(), channel.guild.id, channel.id, settings, Roster("salt", people[0].id)
        )
        change = Change(state, game.copy(), self.now, 0)
        lobby.open_lobby(change, people)
        for _ in game.players[len(people) :]:
            lobby.add_computer(change, state.roster.host)
        in_lobby = Saved(state.copy(), None)
        state.stage, state.activity.night = Stage.PLAYING, game.night
        phases.start_phase(change)
        state.outbox.last_post = state.id
        if announced:
            party.card, party.house = blank_card(channel), CustomId(Action.PANEL, state.id, game.serial)
            delivery_results.posted(change, state.outbox.posts[0], party.card.id, game.serial)
            state.outbox.pushes = ()
            state.timer.cue = state.timer.cue and self.now + UNHURRIED.timers.day / 2
        if closes_in:
            state.timer.deadline = self.now + closes_in
        saved = Saved(state, change.dealt)
        self._unwritten.append((in_lobby, saved))
        return saved

    async def flush(self):
        while batch := self._unwritten[:BATCH]:
            del self._unwritten[:BATCH]
            await asyncio.gather(*(self._write(*steps) for steps in batch))

    async def _write(self, in_lobby, saved):
        await self.games.save(None, in_lobby)
        await self.games.save(in_lobby, saved)


@asynccontextmanager
async def store_at(path):
    database = await Database.open(path)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def saving(bench):
    path = bench.new_folder() / "village.db"
    async with store_at(path) as database:
        saves = Saves(path, Games(database), time.time() - SAVED_AGO)
        yield saves
        await saves.flush()
        await database.set_note("game time", saves.now)


async def saved_nights(bench, parties, night):
    """A database in which each party is at the start of that night."""
    size = len(parties[0].players)
    games = [peaceful_game(size, night, seed=seed) for seed in range(min(len(parties), 8))]
    async with saving(bench) as saves:
        for number, party in enumerate(parties):
            saves.seat(party, games[number % len(games)])
    return saves.path
