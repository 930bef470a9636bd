import pytest

from bot.demo.commands import flatten, parse

PACES = [
    {"name": "Quick", "name_localizations": {"zh-CN": "快速"}, "value": "quick"},
    {"name": "Slow (over days)", "value": "slow"},
]
OPTIONS = [
    {"name": "pace", "name_localizations": {"zh-CN": "节奏"}, "description": "", "type": 3, "choices": PACES},
    {"name": "seats", "description": "", "type": 4},
]
START = {"name": "start", "description": "", "type": 1, "options": OPTIONS}
COMMANDS = list(flatten([{"name": "vk", "description": "", "options": [START]}], "zh-CN", {}))


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("/vk start", {}),
        ("/vk start 快速", {"pace": "quick"}),
        ("/vk start slow (over days) 9", {"pace": "slow", "seats": 9}),
        ("/vk start seats: 9 节奏：QUICK", {"pace": "quick", "seats": 9}),
        ("/vk start 9 pace:slow", {"pace": "slow", "seats": 9}),
    ],
)
def test_options_are_named_or_bare_in_either_language(typed, values):
    assert parse(typed, COMMANDS).values() == values


@pytest.mark.parametrize("typed", ["/vk start 快", "/vk start pace:快"])
def test_a_picked_value_makes_a_line_that_reads_back(typed):
    line = parse(typed, COMMANDS)
    assert parse(line.with_value(line.being_typed()[0][0], "快速"), COMMANDS).values()["pace"] == "quick"


def test_picking_one_option_keeps_another_that_was_typed_bare():
    line = parse("/vk start 快速 ", COMMANDS)
    [seats], typed = line.being_typed()
    assert (typed, line.with_value(seats, "9")) == ("", "/vk start 节奏:快速 seats:9")
