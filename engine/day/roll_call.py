"""D5: the roll call. An answer stays with its seat until the reading, and a later one is told at once."""

from data.kinds import Verb
from engine.day.clashes import clashes_among
from engine.day.events import AnsweredLate, RollCalled, Story
from engine.day.stories import is_sealed, story_of, todays_reading
from engine.day.talk import pay_lies
from engine.forms.building_blocks import require
from engine.moves import Move, Reason, Saying, Statement
from engine.state import Game, Player
from engine.view import village_of


def answer(game: Game, player: Player, move: Move) -> None:
    """Seals an answer or a silence, in place of any earlier one. After the reading it is told as late."""
    village = village_of(game)
    if (reading := todays_reading(village)) is None:
        player.answer = move
        return
    story = story_of(player.seat, move)
    clashes = clashes_among(village, [*reading.stories.values(), story])
    game.announce(AnsweredLate(story, tuple(clash for clash in clashes if clash not in reading.clashes)))
    pay_lies(game, player, statements_in(story))


def read_out(game: Game) -> None:
    """Breaks the seals. The engine has no clock, so whoever runs the game says when."""
    village = village_of(game)
    require(is_sealed(village), Reason.WRONG_PHASE)
    stories = {
        player.seat: story_of(player.seat, player.answer)
        for player in game.living
        if player.answer and player.answer.verb is Verb.ANSWER
    }
    silent = tuple(seat for seat in village.living if seat not in stories)
    game.announce(RollCalled(tuple(stories.values()), silent, clashes_among(village, stories.values())))
    for player in game.living:
        player.answer = None
    for seat, story in stories.items():
        pay_lies(game, game[seat], statements_in(story))


def read_what_is_left(game: Game) -> None:
    """No answer is lost to a day that closes before its reading."""
    if any(player.answer for player in game.players):
        read_out(game)


def statements_in(story: Story) -> list[Statement]:
    """R6: the sentences that count as said by this story."""
    said = [Statement(Saying.WENT, where=stop) for stop in story.stops]
    if not story.stops:
        said += [Statement(Saying.STAYED), Statement(Saying.WAS_IN, story.seat)]
    for walker, house in story.walks:
        said += [Statement(Saying.SAW, walker, house), Statement(Saying.WAS_OUT, walker)]
    return said
