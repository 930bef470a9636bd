"""What must hold whatever the monkey does."""

import logging
import re
from collections import defaultdict

from bot.screens.panel_text import identity
from bot.screens.wording import Wording
from bot.tables.state import Stage
from bot.tables.table import OpenPhase, Table
from data.kinds import Language
from tests.support.village.crowd import action_of, control_for

LOADING = 128  # The flag of a message that still says "thinking…".
true_view = OpenPhase.view  # Taken before any fault is planted.
OURS = ("bot", "cogs", "asyncio")
MARKED = re.compile(r"canary\d+x")


def described(table):
    state = table.state
    return "\n".join(
        map(
            str,
            (
                f"{state.id} in {state.channel}, server {state.guild}, practice: {state.practice}",
                state.timer,
                state.hold,
                state.outbox,
            ),
        )
    )


class Checks:
    """Looks over every table's shoulder, to know whose secret is whose."""

    def __init__(self, village, caplog):
        self.village, self.sim, self.caplog = village, village.sim, caplog
        self.tables = {}
        self.identities = defaultdict(lambda: defaultdict(set))  # Game → a panel's "you are…" → its seats.
        self.seats = defaultdict(dict)  # Game → user → seat.
        self.whispered, self.hearers = {}, {}  # Marked words → their author; → their game and seats.
        self._phases_seen, self._messages_seen = set(), 0
        commit = Table.commit

        async def watched(table, *args, **kwargs):
            result = await commit(table, *args, **kwargs)
            self._learn(table)
            return result

        village.monkeypatch.setattr(Table, "commit", watched)

    def _learn(self, table):
        state, phase = table.state, table.open_phase
        self.tables[state.id] = table
        self.hearers |= {each.text: (state.id, each.hearers) for each in state.words.whispers}
        if phase:
            self.seats[state.id] |= {each.id: state.roster.seat_of(each.id) for each in state.roster.people}
        if phase and (state.id, phase.serial) not in self._phases_seen:
            self._phases_seen.add((state.id, phase.serial))
            for seat in range(1, len(state.roster.seats) + 1):
                for language in Language:
                    line = identity(true_view(phase, seat), Wording([language], state)).splitlines()[0]
                    self.identities[state.id][line].add(seat)

    def marked_words(self, person, form):
        """Words to type that can be traced. A whisper's must then reach only its hearers."""
        words = f"canary{len(self.whispered)}x"
        self.whispered[words] = person.id if action_of(form) == "whisper" else None
        return words

    def answered(self, sent):
        """Gives the form that was the answer, if it was one."""
        record = self.sim.env.record_of(sent)
        assert record.responded, "unanswered: the interaction got no response"
        answer = self.sim.latest.get(record.message_id)
        assert not (answer and answer.payload.get("flags", 0) & LOADING), "unanswered: it is still thinking"
        return record.modal

    def after_a_step(self):
        faults = [
            record
            for record in self.caplog.records
            if record.levelno >= (logging.WARNING if record.name.startswith(OURS) else logging.ERROR)
        ]
        assert not faults, f"fault: {faults[0].getMessage()}"
        for message in self.sim.versions[self._messages_seen :]:
            self._reaches_only_its_owner(message)
        self._messages_seen = len(self.sim.versions)

    def _reaches_only_its_owner(self, message):
        links = [each["custom_id"].split(":") for each in message.controls if "custom_id" in each]
        text, reader = message.text, message.owner
        if reader is None:
            assert all(link[0] != "vp" for link in links), f"leak: private controls in public:\n{message}"
        for game in {int(link[1]) for link in links} if reader else list(self.identities):
            seat = self.seats[game].get(reader)
            for line, seats in self.identities[game].items():
                assert line not in text or seat in seats, f"leak: another seat's role:\n{message}"
        for words in MARKED.findall(text):
            if (author := self.whispered.get(words)) and reader != author:
                game, hearers = self.hearers.get(words, (0, ()))
                assert self.seats[game].get(reader) in hearers, f"leak: a whisper:\n{message}"

    async def every_table_can_end(self, moderator):
        """Each game still moves on, and each table then ends for its own people, with its last post out."""
        await self.village.wait(1)
        for game in list(self.tables):
            if (table := await self.sim.env.bot.tables.get(game)) and table.state.stage is Stage.PLAYING:
                await self._moves_on(table, moderator)
        for game in list(self.tables):
            if table := await self.sim.env.bot.tables.get(game):
                for person in self._people_of(table):
                    await self._command(person, table, "me")
                    if question := control_for(
                        answer := await self._command(person, table, "leave"), "leave"
                    ):
                        await person.click(answer, question["custom_id"])
                await self.village.wait(1)
                if not table.is_closed:  # Something that failed earlier may be waiting for its next try.
                    await self.village.wait(900)
                assert table.is_closed, f"stuck: a table outlasts its people: {described(table)}"
        self.after_a_step()

    async def _moves_on(self, table, moderator):
        serial = table.serial
        for _ in range(12):
            if table.serial != serial or table.is_closed:
                return
            if not table.open_phase:
                await self.village.wait(120)
            elif table.state.hold.paused:
                await self._press(moderator, await self._command(moderator, table, "host"), "resume")
            elif table.state.practice:
                [player] = self._people_of(table)
                await self._press(player, await self._command(player, table, "me"), "next", "done", "ballot")
            else:
                left = (table.state.timer.closes_at or 0) - self.sim.env.now().timestamp()
                await self.village.wait(max(left, 0) + 31)
        raise AssertionError(f"stuck: a phase does not close: {described(table)}")

    def _people_of(self, table):
        return [person for person in self.village.people if table.state.roster.plays(person.id)]

    async def _command(self, person, table, name):
        if table.state.guild is None:
            return await person.slash_in_dm(f"vk {name}")
        [channel] = (each for each in self.village.guild.channels.values() if each.id == table.state.channel)
        return await person.slash(f"vk {name}", channel)

    async def _press(self, person, screen, *actions):
        """The first of these that the screen has, or else its first control. In a menu, the last option."""
        control = next(filter(None, (control_for(screen, each) for each in actions)), screen.controls[0])
        values = [control["options"][-1]["value"]] if "options" in control else None
        await person.click(screen, control["custom_id"], values)
