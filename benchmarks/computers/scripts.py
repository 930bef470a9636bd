"""Seats that talk and vote by a script, as people may. They spend their nights as a computer would."""

from random import Random

from data.kinds import Role, Verb
from engine.autoplay import Computers, Style
from engine.choices import is_open
from engine.computer.random_player import random_move
from engine.computer.replies import alibi, sights
from engine.computer.roll_call import account_of, story_to_tell
from engine.day.events import Story
from engine.day.stories import answer_of, true_story
from engine.forms.roll_call import possible_sightings
from engine.moves import Grounds, Move, Query, Saying, Statement
from engine.state import BALLOTS, Phase

REASONS = (Grounds.HUNCH, Grounds.LIED, Grounds.OUTING, Grounds.AWAY, Grounds.WEAPON, Grounds.ELIMINATION)


def state(saying, about=0, where=0, **words):
    return Move(Verb.STATE, statement=Statement(saying, about, where, **words))


class Script:
    """Answers as a computer would, says nothing, and votes for its mark: whom it last named, if anyone."""

    roams = False  # Gives any order at all by night.

    def __init__(self, chance):
        self.chance = chance
        self.mark = 0

    def marks(self, mind):
        """Those who are not known to be teammates, in a random order."""
        seats = [seat for seat in mind.others if seat not in mind.view.teammates] or mind.others
        return self.chance.sample(seats, len(seats))

    def story(self, mind):
        return story_to_tell(mind)

    def talk(self, mind):
        return []


class Silent(Script):
    """Answers nothing, the roll call included."""

    def story(self, mind):
        return None


class Homebody(Script):
    """As black, taps "I was home" whatever the weather."""

    def story(self, mind):
        return Story(mind.me.seat) if mind.me.is_black else super().story(mind)


class Candid(Script):
    """Tells the truth, on either side."""

    def story(self, mind):
        return true_story(mind.view)


class Roamer(Script):
    """Spends the night as a newcomer may, and talks of it as a computer would."""

    roams = True


class Late(Silent):
    """Hears the witnesses first, and then gives an answer to fit."""

    def talk(self, mind):
        seen = mind.today.rain or mind.today.about[mind.me.seat] or not mind.me.is_black
        return [answer_of(true_story(mind.view) if seen else Story(mind.me.seat))]


class Witness(Silent):
    """Misses the roll call, and then tells through Speak where it was and what it saw."""

    def talk(self, mind):
        account = account_of(mind)
        return [Move(Verb.STATE, statement=line) for line in (alibi(account), *sights(account))][:3]


class Echo(Script):
    """Accuses whom the crowd accuses most."""

    def talk(self, mind):
        self.mark = max(mind.others, key=mind.accusers)
        return [state(Saying.SUSPECT, self.mark, grounds=Grounds.HUNCH)]


class Loud(Script):
    """Makes three accusations a day."""

    def talk(self, mind):
        marks = self.marks(mind)[:3]
        self.mark = marks[-1]
        return [state(Saying.SUSPECT, seat, grounds=self.chance.choice(REASONS)) for seat in marks]


class FalseDetective(Script):
    """Claims to be the Detective, and to have found somebody out."""

    def talk(self, mind):
        self.mark = self.marks(mind)[0]
        claim = [] if mind.me.claim else [Move(Verb.CLAIM, role=Role.DETECTIVE)]
        return [*claim, state(Saying.WAS_OUT, self.mark)]


class Framer(Script):
    """Says at every dry roll call that it saw somebody, at a death if there was one in sight."""

    def story(self, mind):
        marks, me = self.marks(mind), mind.me.seat
        possible = [seen for seen in possible_sightings(mind.view.village, me) if seen.walker in marks]
        if mind.today.rain or not possible or me not in mind.today.woke:
            return super().story(mind)
        seen = min(possible, key=lambda seen: (seen.house not in mind.today.died, marks.index(seen.walker)))
        self.mark = seen.walker
        return Story(me, sightings=(seen,))


class Flatterer(Script):
    """Vouches for those who say that they were home, and asks two players their roles."""

    def talk(self, mind):
        alibis, marks = mind.today.alibis, self.marks(mind)
        home = [seat for seat in marks if seat in alibis and not alibis[seat].out]
        asks = [Move(Verb.ASK, target=seat, query=Query.ROLE) for seat in marks[:2]]
        return [*asks, *(state(Saying.WAS_IN, seat) for seat in home[:2])]


class Noisy(Script):
    """Says whatever the menus come to."""

    def talk(self, mind):
        self.mark = self.marks(mind)[0]
        return [random_move(mind.view, Verb.STATE, self.chance) for _ in range(2)]


SCRIPTS = (Silent, Homebody, Candid, Late, Witness, Echo, Loud, FalseDetective, Framer, Flatterer, Noisy)


class Mixed(Computers):
    """Computers, with scripts in some seats. A script speaks once the computers have, as a person does."""

    def __init__(self, game, scripts):
        super().__init__(game, {player.seat: Style.THINKING for player in game.players})
        self.scripts = {seat: script(Random(f"{game.seed} {seat}")) for seat, script in scripts.items()}

    def act(self):
        super().act()
        if self.game.phase is Phase.DAY and self.scripts:
            for seat, script in self.scripts.items():
                if self.game[seat].alive and (mind := self.mind(seat)).today.is_read:
                    self.make(seat, script.talk(mind))
            super().act()

    def take_turn(self, seat):
        script, phase = self.scripts.get(seat), self.game.phase
        if script is None or not self.game[seat].alive:
            return super().take_turn(seat)
        mind = self.mind(seat)
        if phase is Phase.DAY:
            if mind.today.is_read or mind.me.answer:
                return False
            script.mark = 0
            story = script.story(mind)
            return self.make(seat, [answer_of(story) if story else Move(Verb.SAY_NOTHING)])
        if phase is Phase.NIGHT and script.roams:
            return self.roll(seat)
        if phase in BALLOTS and script.mark in self.game.candidates and is_open(mind.view, Verb.VOTE):
            return self.make(seat, [Move(Verb.VOTE, target=script.mark)])
        return super().take_turn(seat)

    def answer_back(self, seat):
        return seat not in self.scripts and super().answer_back(seat)
