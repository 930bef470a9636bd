"""Holds what players were told and shown against what is on disk, and against the clock."""

import re
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from bot.screens.custom_id import Action, read_draft
from bot.store.codec import parse
from bot.tables.state import TableState
from data.kinds import Verb
from engine.choices import choices
from engine.state import BALLOTS, Game
from engine.view import view_of
from tests.end_to_end.wire.players import control, place_of

SAFE = "orders are safe"


def on_disk(database):
    """Every (state, game) by id. It reads a copy, so that recovering the file is left to the bot."""
    with tempfile.TemporaryDirectory() as folder:
        for file in filter(Path.exists, (database, Path(f"{database}-wal"))):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, database.name))) as connection:
            rows = connection.execute("SELECT id, record, game FROM games").fetchall()
    return {number: (parse(TableState, state), game and parse(Game, game)) for number, state, game in rows}


def still_open(saved, confirmed):
    """The confirmed choices whose phase has not closed on disk: the ones that a crash could take."""
    return [each for each in confirmed if not (game := saved[each.game][1]) or game.serial <= each.serial]


def lost_choices(saved, confirmed):
    def is_kept(choice):
        state, game = saved[choice.game]
        if not game or game.serial < choice.serial:
            return False
        player, draft = game[state.roster.seat_of(choice.user)], read_draft(*choice.draft)
        if game.phase in BALLOTS:
            return player.ballot == int(next(iter(draft.answers), 0))
        if draft.verb is Verb.ANSWER:  # Once it is read, it is in the chronicle.
            return player.answer is not None or state.timer.cue is None
        order = player.second_thought or player.order
        return order is not None and order == choices(view_of(game, player.seat), draft).move

    return [f"lost: {choice}" for choice in still_open(saved, confirmed) if not is_kept(choice)]


def first_versions(party):
    """Every public post as it first appeared, also those that were edited or deleted later."""
    firsts = {}
    for version in party.host.shown:
        if getattr(version, "channel", None) is party.channel and not version.ephemeral:
            firsts.setdefault(version.id, version)
    return [post for post in firsts.values() if post.author is None]


def is_roll_call(post):
    return any(box.get("title", "").startswith("📣") for box in post.embeds)


def cards_among(posts):
    return [post for post in posts if place_of(post) and not is_roll_call(post)]


def is_night(card):
    return bool(control(card, Action.PANEL)) and not any(
        control(card, action) for action in (Action.DONE, Action.BALLOT)
    )


def wrong_posts(party):
    """Each phase has exactly one card. The omen, after a night, has none, and a jump skips to the end."""
    posts = first_versions(party)
    nonces = Counter(post.nonce for post in posts if post.nonce)
    wrong = [f"doubled: nonce {nonce}" for nonce, times in nonces.items() if times > 1]
    readings = Counter(place_of(post) for post in posts if is_roll_call(post))
    wrong += [f"doubled: the roll call of {place}" for place, times in readings.items() if times > 1]
    for earlier, later in pairwise(cards_among(posts)):
        (game, serial), (next_game, next_serial) = place_of(earlier), place_of(later)
        if game != next_game:
            is_next = control(earlier, Action.STORY) and next_serial == 0
        elif control(earlier, Action.JUMP):
            is_next = next_serial > serial
        else:
            is_next = 0 < next_serial - serial <= 1 + is_night(earlier)
        if not is_next:
            wrong.append(f"doubled or lost: {place_of(later)} follows {place_of(earlier)}")
    return wrong


def closes_at(card):
    """The last time in the first line. At dawn, the roll call's comes before it."""
    return int(
        re.findall(r"<t:(\d+):[RTf]>", next(line for line in card.content.splitlines() if "<t:" in line))[-1]
    )


def short_phases(party, outages):
    """A phase that nobody hurried lasts as long as its card first said, not counting the outages."""
    short = []
    for card, following in pairwise(cards_among(first_versions(party))):
        if place_of(card) in party.dawdled:
            began, ended = card.created, following.created
            down = sum(max(min(ended, back) - max(began, gone), 0) for gone, back in outages)
            if ended - began - down < closes_at(card) - began - 1:
                short.append(f"cut short: {place_of(card)} had {ended - began - down:.0f} s")
    return short
