"""The vote and the run-off (D4, R2, I12, I15)."""

from collections import Counter

from data.kinds import Verb
from engine import task_list, victory
from engine.events import Ballot, Counted, Glimpsed, Task, Verdict, Votes, VoteSkipped
from engine.forms.day import PARDON_PRICE
from engine.moves import Move
from engine.night import dusk
from engine.night.dawn import lay_to_rest, show_role
from engine.roles.broker import punish_silence
from engine.state import Game, Phase, Player


def close_day(game: Game) -> None:
    """Judges unsaid lies, lets offers lapse, and opens the vote unless it was bought off."""
    punish_silence(game)
    for player in game.players:
        player.offer = None
    if any(Verb.SKIP_VOTE in player.used for player in game.players):
        game.announce(VoteSkipped())
        dusk.fall(game)
    else:
        open_ballot(game, Phase.VOTE, tuple(player.seat for player in game.living))


def open_ballot(game: Game, phase: Phase, candidates: tuple[int, ...]) -> None:
    """Opens the vote or the run-off. I12: the magnifier can be used again in each."""
    game.phase, game.candidates = phase, candidates
    for player in game.players:
        player.ballot, player.used = None, ()


def cast(game: Game, voter: Player, move: Move) -> None:
    """Keeps a ballot, in place of any earlier one. Target 0 abstains."""
    voter.ballot = move.target


def count(game: Game, player: Player, move: Move) -> None:
    """I12: shows the magnifier's holder one player's votes so far."""
    player.used += (Verb.COUNT,)
    game.tell(player, Glimpsed(move.target, tally(game)[move.target]))


def tally(game: Game) -> Counter[int]:
    """Each player's votes. R2: a warrant adds one, provided that a voter names the wanted player."""
    votes = Counter(player.ballot for player in game.players if player.ballot)
    votes.update([seat for seat in game.wanted if seat in votes])
    return votes


def close_ballot(game: Game) -> None:
    """Counts and announces the ballots, and goes on to a run-off, the night or the end."""
    votes = tally(game)
    most = max(votes.values(), default=0)
    leaders = tuple(sorted(seat for seat in votes if votes[seat] == most))
    verdict = judge(game, leaders)
    ballots = tuple(Ballot(player.seat, player.ballot) for player in game.players if player.ballot)
    game.announce(Counted(ballots, tuple(Votes(*pair) for pair in sorted(votes.items())), verdict, leaders))
    if verdict is Verdict.PARDONED:
        game[leaders[0]].credits -= PARDON_PRICE
    for voter, target in ballots:
        task_list.fulfil(game, game[voter], Task.BALLOT)
        if verdict is Verdict.EXILED and target in leaders:
            task_list.fulfil(game, game[voter], Task.EXILE)
    if verdict is Verdict.RUNOFF:
        open_ballot(game, Phase.RUNOFF, leaders)
    elif verdict is not Verdict.EXILED or not exile(game, game[leaders[0]]):
        dusk.fall(game)


def judge(game: Game, leaders: tuple[int, ...]) -> Verdict:
    """D4: a tie goes to one run-off. I15: three credits cancel an exile."""
    if len(leaders) == 1:
        return Verdict.PARDONED if game[leaders[0]].credits >= PARDON_PRICE else Verdict.EXILED
    return Verdict.RUNOFF if leaders and game.phase is Phase.VOTE else Verdict.NOBODY


def exile(game: Game, player: Player) -> bool:
    """Exiles a player, and says whether that ends the game."""
    lay_to_rest(game, player)
    show_role(game, player)
    game.quiet_dawns = 0
    return victory.settle(game)
