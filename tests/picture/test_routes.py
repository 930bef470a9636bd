from itertools import combinations, pairwise

import pytest

from bot.picture.anchors import HEAD_WIDTH
from bot.picture.emblems import place_emblems
from bot.picture.layout import CENTRE, SIDE, Ring
from bot.picture.routes import Route, plan_routes
from bot.picture.scene import Arrow, Ending
from tests.picture.samples import walks

SIZES = range(4, 20)


def side_by_side(one, other):
    return all(other.gap(point) > (one.width + other.width) / 2 for point in one.points[::2])


def heads_are_apart(routes):
    return all(
        abs(one.points[-1] - other.points[-1]) >= (one.width + other.width) * HEAD_WIDTH / 2
        for one, other in combinations(routes, 2)
    )


@pytest.mark.parametrize("count", SIZES)
def test_houses_stand_apart_and_clockwise_from_the_top(count):
    ring = Ring(count)
    places = [ring.place(seat) for seat in range(1, count + 1)]
    assert places[0] == min(places, key=lambda place: place.imag)
    for place, following in pairwise([*places, places[0]]):
        assert ((following - CENTRE) / (place - CENTRE)).imag > 0
        assert abs(following - place) > ring.house_width
        assert all(ring.house_width / 2 < at < SIDE - ring.house_width / 2 for at in (place.real, place.imag))


@pytest.mark.parametrize("count", [4, 9, 19])
@pytest.mark.parametrize("back", [True, False], ids=["there and back", "twice"])
def test_two_walks_between_the_same_houses_never_touch(count, back):
    for start, end in combinations(range(1, count + 1), 2):
        if start in (1, 3, 6):
            second = Arrow(end, start) if back else Arrow(start, end)
            assert side_by_side(*plan_routes(Ring(count), [Arrow(start, end), second])), (start, end)


@pytest.mark.parametrize("count", SIZES)
def test_when_everyone_comes_to_one_house_each_has_a_head_that_points_at_it(count):
    ring = Ring(count)
    routes = plan_routes(ring, [Arrow(seat, 3) for seat in range(1, count + 1) if seat != 3])
    assert len(routes) == count - 1
    assert heads_are_apart(routes)
    for route in routes:
        aim = (ring.place(3) - route.tip) / (route.tip - route.points[-1])
        assert aim.real > 100 * abs(aim.imag)


@pytest.mark.parametrize("count", SIZES)
def test_on_a_busy_night_each_arrow_joins_its_own_two_houses(count):
    ring = Ring(count)
    routes = plan_routes(ring, walks(count, count + 2, seed=count))

    def nearest(point):
        return min(range(1, count + 1), key=lambda seat: abs(ring.place(seat) - point))

    assert heads_are_apart(routes)
    for route in routes:
        assert Arrow(nearest(route.points[0]), nearest(route.tip)) == route.arrow


def test_most_of_every_arrow_is_in_the_clear_with_19_houses():
    routes = plan_routes(Ring(19), walks(19, 21, seed=0))
    for one, other in combinations(routes, 2):
        samples = one.points[::4]
        assert sum(other.gap(point) < other.width / 2 for point in samples) < len(samples) / 3


def test_a_gap_is_measured_to_the_nearest_part_of_the_shaft():
    route = Route(Arrow(1, 2), [0j, 10 + 0j, 10 + 10j], tip=10 + 15j, width=2)
    assert [route.gap(point) for point in (5 - 3j, 12 + 5j, -3 - 4j)] == pytest.approx([3, 2, 5])


def test_even_a_walk_straight_across_the_green_is_curved():
    (route,) = plan_routes(Ring(4), [Arrow(1, 3)])
    assert max(abs(point.real - CENTRE.real) for point in route.points) > 15


def test_the_emblems_of_a_crowd_do_not_cover_each_other():
    routes = plan_routes(Ring(19), [Arrow(seat, 1, Ending.GUARDED) for seat in (6, 8, 10, 11, 13, 15)])
    spots = [spot for _, spot in place_emblems(routes, radius=20)]
    assert len(spots) == 6
    assert all(abs(one - other) > 36 for one, other in combinations(spots, 2))
