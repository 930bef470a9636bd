"""Plays a scenario's steps through the engine."""

from collections.abc import Iterator

from bot.scenarios.expectations import unmet
from bot.scenarios.format import MOST_STEPS, Scenario, ScenarioStep, SeatAction
from bot.text.lie_matching import said_in
from data.kinds import Item, Verb, Weather
from engine.cards import WEAPONS, give
from engine.day import roll_call
from engine.day.events import Story
from engine.day.stories import MOST_SIGHTINGS, answer_of
from engine.deal import MOST, begin
from engine.forms.building_blocks import require
from engine.game import close_phase, play
from engine.moves import Grounds, Manner, Move, Reason, RefusedError, Saying, Statement, Trace
from engine.state import BALLOTS, DARK, Game, HouseRules, Phase, Player
from engine.story.own_night import Sighting

# No step passes more than one night, and so these outlast any scenario.
KNIVES = (Item.KNIFE,) * (MOST * MOST_STEPS)
SUNSHINE = (Weather.SUNNY,) * (MOST_STEPS + 1)
ONES = (1,) * (MOST * MOST_STEPS)

WHY = {
    Reason.GAME_OVER: "the game is over",
    Reason.DEAD: "that player is dead",
    Reason.TRAPPED: "that player is trapped",
    Reason.WRONG_PHASE: "it does not belong in this phase",
    Reason.NOT_OPEN: "that player cannot do this now",
    Reason.NOT_A_CHOICE: "it names a seat, house, card or option that is not allowed",
    Reason.NO_BALLOT: "that player has no ballot",
    Reason.ALREADY_READ: "that player's answer has been read out",
}


def failures_of(scenario: Scenario) -> Iterator[str]:
    """One line for each expectation that fails."""
    playthrough = Playthrough(scenario)
    for number, step in enumerate(scenario.step, start=1):
        told = len(playthrough.game.chronicle.entries)
        try:
            playthrough.take(step)
        except RefusedError as refusal:
            if not step.refused:
                yield f"step {number}: {playthrough.doing} was refused: {WHY[refusal.reason]}"
                return
        else:
            if step.refused:
                yield f"step {number}: expected a refusal, but every action was accepted"
        if step.expect:
            yield from (f"step {number}: {line}" for line in unmet(step.expect, playthrough.game, told))
        if step.refused:
            return


def lay_out(scenario: Scenario) -> Game:
    """The game before its first night, with the scenario's cards, weather and dice."""
    players = []
    for seat, seated in enumerate(scenario.players, start=1):
        players.append(Player(seat, seated.role, alive=not seated.dead, credits=seated.credits))
        give(players[-1], *seated.items)
    return Game(
        seed=0,
        players=tuple(players),
        rules=HouseRules(
            open_team=scenario.black_team == "open",
            free_lies=True,
            reveal_roles=scenario.reveal_roles,
            early_rain=scenario.early_rain,
            black_majority=scenario.black_majority,
            last_words=scenario.last_words,
            ghosts_watch=scenario.ghosts_watch,
        ),
        deck=tuple(card.item for card in scenario.deck) + KNIVES,
        skies=tuple(scenario.weather) + (() if scenario.early_rain else SUNSHINE),
        dice=tuple(scenario.dice) + ONES,
    )


class Playthrough:
    """One scenario's game, and which action is under way, for naming a refusal."""

    def __init__(self, scenario: Scenario) -> None:
        self.game = begin(lay_out(scenario))
        self.sentences: dict[int, str] = {}  # Each Broker's own words, which the engine never holds.
        self.doing = ""

    def take(self, step: ScenarioStep) -> None:
        """Plays one step. Raises at the first action that the engine refuses."""
        self.doing = "the step"
        if step.night is not None:
            self.reach(Phase.NIGHT)
            for order in step.night:
                self.act(order)
            close_phase(self.game)
            if step.omen:
                self.act(step.omen, in_omen=True)
            if self.game.phase in DARK:
                close_phase(self.game)
        elif step.day is not None:
            self.reach(Phase.DAY)
            for action in step.day:
                self.act(action)
            roll_call.read_what_is_left(self.game)
        elif step.vote is not None:
            self.reach(*BALLOTS)
            for voter, target in step.vote.items():
                self.doing = f"seat {voter}'s vote"
                play(self.game, voter, Move(Verb.VOTE, target=target))
            close_phase(self.game)

    def reach(self, *phases: Phase) -> None:
        """The phases in between close with nobody acting. The engine refuses once the game is over."""
        while self.game.phase not in phases:
            close_phase(self.game)

    def act(self, action: SeatAction, *, in_omen: bool = False) -> None:
        """Plays one action."""
        self.doing = f"seat {action.seat}'s {action.do}"
        require(not in_omen or self.game.phase is Phase.OMEN, Reason.WRONG_PHASE)
        if action.do == "say":
            self.say(action.seat, action.text)
            return
        play(self.game, action.seat, move_for(action, self.game.phase))
        if action.lie:
            self.sentences[action.seat] = action.lie

    def say(self, seat: int, text: str) -> None:
        """R6: words that are not an owed lie are only talk."""
        game = self.game
        require(game.phase is Phase.DAY, Reason.WRONG_PHASE)
        require(1 <= seat <= len(game.players), Reason.NOT_A_CHOICE)
        require(game[seat].alive, Reason.DEAD)
        for lie in game.lies:
            if lie.victim == seat and said_in(text, self.sentences[lie.broker]):
                # Only a scenario can have several Brokers, and a recital pays the first lie that is owed.
                game.lies = (lie, *(other for other in game.lies if other != lie))
                play(game, seat, Move(Verb.RECITE, manner=Manner.ALOUD))


def move_for(action: SeatAction, phase: Phase) -> Move:
    """Refuses what no move can hold: a third detail, a second house numbered 0, a lie of no words."""
    require(len(action.details) <= 2 and action.second != 0, Reason.NOT_A_CHOICE)
    if action.saying:
        return Move(Verb.STATE if action.do == "speak" else Verb(action.do), statement=statement_for(action))
    if action.do == Verb.ANSWER:
        saw = tuple(Sighting(*pair) for pair in action.saw or ())
        require(len(saw) <= MOST_SIGHTINGS and all(seat > 0 for seat, _ in saw), Reason.NOT_A_CHOICE)
        return answer_of(Story(action.seat, (action.house, action.second or 0), saw, action.saw == []))
    verb = Verb.EXAMINE if action.do == "investigate" and phase is Phase.DAY else Verb(action.do)
    require(verb is not Verb.IMPLANT or action.lie.strip(), Reason.NOT_A_CHOICE)
    details = iter(action.details)
    return Move(
        verb,
        item=action.item,
        target=action.target,
        house=action.house,
        second=action.second or 0,
        pierce=action.pierce,
        burn=action.burn,
        detail=next(details, None),
        second_detail=next(details, None),
        role=action.role,
        statement=Statement(Saying.FREE) if verb is Verb.IMPLANT else None,
    )


def statement_for(action: SeatAction) -> Statement:
    """One of the bot's templates. A suspicion is a hunch."""
    assert action.saying
    require(action.item is None or action.item in WEAPONS, Reason.NOT_A_CHOICE)
    trace = Trace(action.item) if action.item else None
    grounds = Grounds.HUNCH if action.saying is Saying.SUSPECT else None
    return Statement(action.saying, action.target, action.house, trace, action.role, grounds)
