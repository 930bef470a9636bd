"""A hand-laid table at which computers play the seats that a story names."""

from data.kinds import Role, Verb
from engine.autoplay import Style, act_all
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.events import Stated
from engine.moves import Statement
from engine.state import Phase
from engine.view import village_of
from tests.engine.table import Table

SEEDS = range(20)


class Village(Table):
    def computers(self, *seats, style=Style.THINKING):
        if is_sealed(village_of(self.game)):
            act_all(self.game, dict.fromkeys(seats, style))
            read_out(self.game)
        act_all(self.game, dict.fromkeys(seats, style))

    def say(self, seat, saying, about=0, where=0, **words):
        self.play(seat, Verb.STATE, statement=Statement(saying, about, where, **words))

    def claim(self, seat, role: Role):
        self.play(seat, Verb.CLAIM, role=role)

    def ballots(self, *seats):
        """Opens the vote, and gives these computers' ballots."""
        self.until(Phase.VOTE)
        self.computers(*seats)
        return [self.game[seat].ballot for seat in seats]

    def orders(self, seat, style=Style.THINKING):
        """The computer's main order and its extras."""
        self.computers(seat, style=style)
        return self.game[seat].order, *self.game[seat].extras

    def lines(self, seat):
        return [line.statement for line in self.announced(Stated) if line.seat == seat]


def share(story, wanted):
    """Plays a story with many seeds, and gives how much of what it returns is the wanted thing."""
    outcomes = [outcome for seed in SEEDS for outcome in story(seed)]
    return outcomes.count(wanted) / len(outcomes)
