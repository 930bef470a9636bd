"""Draws a scene. All that is cached depends only on weather, house width and seat, so it is bounded."""

from functools import cache

from bot.picture.arrows import draw_arrows
from bot.picture.emblems import draw_emblems
from bot.picture.houses import draw_houses
from bot.picture.jpeg import encode
from bot.picture.landscape import landscape, old_tree
from bot.picture.layout import CENTRE, Ring
from bot.picture.pen import stamp
from bot.picture.routes import plan_routes
from bot.picture.scene import House, Scene, Standing
from data.kinds import Weather

MAX_BYTES = 150_000


def draw(scene: Scene) -> bytes:
    """The scene as a JPEG. The same scene always gives the same bytes."""
    ring = Ring(len(scene.houses))
    picture = landscape(scene.weather, scene.night)
    draw_houses(picture, ring, scene.houses)
    if routes := plan_routes(ring, scene.arrows):
        draw_arrows(picture, routes)
        draw_emblems(picture, ring, routes)
    else:
        stamp(picture, old_tree(scene.weather, scene.night), CENTRE)
    return encode(picture, MAX_BYTES, qualities=(75, 60, 40))


@cache
def fill_caches(count: int) -> None:
    """Fills the caches for a dawn with so many houses, in every weather."""
    houses = tuple(House(seat, Standing.ALIVE) for seat in range(1, count + 1))
    for weather in Weather:
        draw(Scene(weather, houses))
