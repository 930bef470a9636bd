"""The start of a night."""

from data.catalog import WEATHERS
from data.kinds import Weather
from engine import task_list
from engine.cards import shuffled
from engine.events import Exposure
from engine.skills import skills_of
from engine.state import Game, Phase

SKIES = tuple(weather for weather, facts in WEATHERS.items() for _ in range(facts.copies))
EARLY = 3


def fall(game: Game) -> None:
    """Opens the next night."""
    game.phase = Phase.NIGHT
    game.night += 1
    game.wanted = game.candidates = ()
    for player in game.players:
        player.used, player.said, player.silenced, player.ballot = (), (), False, None
    draw_weather(game)
    for player in game.living:
        for skill in skills_of(player.role):
            skill.at_dusk(game, player)
    name_the_exposed(game)
    task_list.assign(game)


def draw_weather(game: Game) -> None:
    """N1: draws the weather in secret, from eight cards that are reshuffled when all are used."""
    skies = game.skies or shuffle_skies(game)
    game.weather, game.skies = skies[0], skies[1:]


def shuffle_skies(game: Game) -> tuple[Weather, ...]:
    """The eight cards in a new order. Under `early_rain` the rain is among the first three."""
    chance = game.chance("skies")
    skies = list(shuffled(SKIES, chance))
    if game.rules.early_rain:
        skies.remove(Weather.RAIN)
        skies.insert(chance.randrange(EARLY), Weather.RAIN)
    return tuple(skies)


def name_the_exposed(game: Game) -> None:
    """D2: tells every living black player who is exposed tonight."""
    for exposed in game.players:
        if exposed.exposed:
            for player in game.living:
                if player.is_black and player is not exposed:
                    game.tell(player, Exposure(exposed.seat, exposed.role))
