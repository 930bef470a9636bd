"""A hand-laid table at which computers play the seats that a story names."""

from data.kinds import Item, Role, Verb, Weather
from engine.autoplay import Computers, Style, act_all
from engine.day.events import Story
from engine.day.roll_call import read_out
from engine.day.stories import answer_of, is_sealed, true_story
from engine.events import Stated
from engine.game import play
from engine.moves import Statement
from engine.state import Phase
from engine.story.own_night import Sighting
from engine.view import village_of
from tests.engine.table import Table, seated, villagers

SEEDS = range(12)
KILLER, DETECTIVE, VICTIM = 1, 2, 5


class Village(Table):
    def computers(self, *seats, style=Style.THINKING):
        """By day they answer the roll call, it is read, and they talk."""
        if is_sealed(village_of(self.game)):
            act_all(self.game, dict.fromkeys(seats, style))
            read_out(self.game)
        act_all(self.game, dict.fromkeys(seats, style))

    def roll_call(self, stories=()):
        """Reads these stories, by seat, and the truth from everybody else. None says nothing."""
        for player in self.game.living:
            if story := dict(stories).get(player.seat, true_story(self.view(player.seat))):
                play(self.game, player.seat, answer_of(story))
        read_out(self.game)

    def say(self, seat, saying, about=0, where=0, **words):
        self.play(seat, Verb.STATE, statement=Statement(saying, about, where, **words))

    def claim(self, seat, role: Role):
        self.play(seat, Verb.CLAIM, role=role)

    def beliefs(self, seat):
        """Each seat's chance of being black, to a computer in this one."""
        return Computers(self.game, {}).mind(seat).black

    def ballots(self, *seats):
        """Opens the vote, and gives these computers' ballots."""
        self.until(Phase.VOTE)
        self.computers(*seats)
        return [self.game[seat].ballot for seat in seats]

    def orders(self, seat, style=Style.THINKING):
        """The computer's main order and its extras."""
        self.computers(seat, style=style)
        return self.game[seat].order, *self.game[seat].extras

    def lines(self, seat, to=None):
        """What this seat has said, or only what it has said back to one other."""
        said = self.announced(Stated)
        return [line.statement for line in said if line.seat == seat and to in (None, line.to)]


def home(seat, *sightings):
    return Story(seat, sightings=tuple(Sighting(*seen) for seen in sightings))


def murder(weather=Weather.SUNNY, walks=(), seed=0, last=None, **rules):
    """Dawn at a table of eight. The Killer has struck in house 5, whose neighbours were behind locks."""
    players = [seated(Role.KILLER, Item.AXE), seated(Role.DETECTIVE), *villagers(6)]
    players[3], players[5] = seated(Role.VILLAGER, Item.LOCK), seated(Role.VILLAGER, Item.LOCK)
    players[7] = last or players[7]
    village = Village(*players, seed=seed, **rules)
    village.game.weather = weather
    village.play(KILLER, Verb.ATTACK, Item.AXE, house=VICTIM)
    for seat, house in walks:
        village.play(seat, Verb.VISIT, house=house)
    village.until_dawn()
    return village


def share(story, wanted):
    """Plays a story with many seeds, and gives how much of what it returns is the wanted thing."""
    outcomes = [outcome for seed in SEEDS for outcome in story(seed)]
    return outcomes.count(wanted) / len(outcomes)
