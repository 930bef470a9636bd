"""Lets computers play seats: hands each its seat's view, and makes its moves."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from random import Random

from data.kinds import Verb
from engine.choices import is_open
from engine.computer import black_night, random_player, talk
from engine.computer.beliefs import Mind
from engine.computer.private_knowledge import PrivateKnowledge
from engine.computer.public_knowledge import PublicKnowledge
from engine.computer.thinking_player import LOOKS, react, think
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.game import close_phase, play
from engine.moves import Move
from engine.state import BALLOTS, Game, Phase
from engine.view import teammates, view_of, village_of


class Style(StrEnum):
    """How a computer plays a seat."""

    THINKING = auto()
    STAND_IN = auto()  # Thinks, but never gives away the role of the person whose seat it keeps.
    RANDOM = auto()


class Computers:
    """The computers in one game. They read on from where they stopped, which only saves time.

    New ones would make the same moves, so nothing of them is saved, and a stand-in can start at any moment.
    """

    def __init__(self, game: Game, styles: Mapping[int, Style]) -> None:
        self.game, self.styles = game, dict(sorted(styles.items()))
        self.public = PublicKnowledge(village_of(game))
        self.private: defaultdict[int, PrivateKnowledge] = defaultdict(PrivateKnowledge)
        self._luck: dict[int, list[int]] = {}

    def mind(self, seat: int) -> Mind:
        """What this seat knows and believes now, with its luck for the phase."""
        game = self.game
        if game.serial not in self._luck:
            chance = game.chance("computers", game.serial)
            self._luck = {game.serial: [chance.getrandbits(48) for _ in game.players]}
        luck, stand_in = self._luck[game.serial][seat - 1], self.styles.get(seat) is Style.STAND_IN
        return Mind(view_of(game, seat), self.public, self.private[seat], luck, stand_in=stand_in)

    def act(self) -> None:
        """Has each do what it still has to in the open phase, and then answer the others until all are done.

        A second call only answers what is new. A seat whose turn fails is left to the rulebook's defaults,
        the rest play on, and the faults are raised together at the end.
        """
        faults: dict[int, Exception] = {}

        def go_round(turn: Callable[[int], bool]) -> bool:
            stirred = False
            for seat in self.styles:
                try:
                    stirred |= seat not in faults and turn(seat)
                except Exception as fault:
                    faults[seat] = fault
            return stirred

        if self.game.phase is not Phase.OVER:
            go_round(self.take_turn)
        while self.game.phase is Phase.DAY and go_round(self.answer_back):
            pass
        if faults:
            raise ExceptionGroup("A computer player failed", list(faults.values()))

    def play_phase(self) -> None:
        """Plays and closes the open phase at a table where nobody is waited for."""
        self.act()
        if self.game.phase is Phase.DAY and is_sealed(village_of(self.game)):
            read_out(self.game)
            self.act()
        close_phase(self.game)

    def take_turn(self, seat: int) -> bool:
        """Makes the moves that the phase asks of this seat, and says whether there were any."""
        game, player = self.game, self.game[seat]
        if self.styles[seat] is Style.RANDOM:
            return player.alive and self.roll(seat)
        if not (player.alive or game.rules.last_words):
            return False
        if game.phase is Phase.OMEN and not player.extras_of(Verb.VISION):
            return False
        while (moves := think(self.mind(seat))) and self.make(seat, moves) and moves[-1].verb in LOOKS:
            pass
        if game.rules.open_team and player.alive and self.styles[seat] is Style.THINKING:
            self.follow_a_person(seat)
        return bool(moves)

    def answer_back(self, seat: int) -> bool:
        """Lets this seat react to the day's talk and offers, and says whether it did."""
        if not self.game[seat].alive:
            return False
        return (
            self.roll(seat) if self.styles[seat] is Style.RANDOM else self.make(seat, react(self.mind(seat)))
        )

    def make(self, seat: int, moves: list[Move]) -> bool:
        """Plays these moves, and says whether there were any."""
        for move in moves:
            play(self.game, seat, move)
        return bool(moves)

    def follow_a_person(self, seat: int) -> None:
        """S5: an open team may whisper, and a person's target or ballot counts as a whisper."""
        game, me = self.game, self.game[seat]
        people = [game[mate] for mate in teammates(game, me) if mate not in self.styles and game[mate].alive]
        if game.phase is Phase.NIGHT and not me.trapped:
            orders = [person.order for person in people if person.order]
            self.make(seat, black_night.follow(self.mind(seat), orders[0]) if orders else [])
        elif game.phase in BALLOTS and not me.silenced:
            ballots = [person.ballot for person in people if person.ballot and person.ballot != seat]
            self.make(seat, [Move(Verb.VOTE, target=target) for target in ballots[:1]])

    def take_over(self, seat: int) -> None:
        """A stand-in whose person has already spoken today says a line of its own.

        R6: if only one that owed a lie did so, the line would give away both the lie and its victim.
        """
        mind = self.mind(seat)
        if mind.me.said and is_open(mind.view, Verb.STATE):
            self.make(seat, talk.speak_again(mind))

    def roll(self, seat: int) -> bool:
        """The turn of a seat that plays at random."""
        game, player = self.game, self.game[seat]
        chance: Random = game.chance("computer", game.serial, seat)
        is_fresh = not (player.said if game.phase is Phase.DAY else player.order or player.ballot is not None)
        view, moved = view_of(game, seat), False
        whims = random_player.whims(view, chance) if is_fresh and not is_sealed(view.village) else []
        while move := random_player.duty(view_of(game, seat), chance):
            moved = self.make(seat, [move])
        for verb in whims:
            if is_open(view := view_of(game, seat), verb):
                moved = self.make(seat, [random_player.random_move(view, verb, chance)])
        return moved


def act_all(game: Game, styles: Mapping[int, Style]) -> None:
    """Has these seats act in the open phase, with no memory kept between calls."""
    Computers(game, styles).act()


def play_game(game: Game) -> Game:
    """Plays a game to its end with a thinking computer in every seat."""
    computers = Computers(game, {player.seat: Style.THINKING for player in game.players})
    while game.phase is not Phase.OVER:
        computers.play_phase()
    return game
