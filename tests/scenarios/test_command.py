"""`vk scenario`, as someone at a terminal meets it."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli.main import app
from bot.scenarios.format import KEYS, MOST_STEPS, Scenario
from bot.scenarios.playthrough import failures_of
from bot.scenarios.reading import MOST_MEGABYTES, BadScenarioError, parse
from data.kinds import Item, Role
from engine.moves import Detail, Saying

ROOT = Path(__file__).parents[2]
VILLAGE = """\
[[scenario]]
name = "I3 小刀"
players = [
  { role = "killer", items = ["knife"] },
  { role = "villager" },
  { role = "medium", items = ["lock"] },
  { role = "detective" },
]
"""
NIGHT = """\
[[scenario.step]]
night = [
  { seat = 1, do = "attack", house = 2, item = "knife" },
  { seat = 3, do = "vision", target = 2, item = "lock" },
  { seat = 4, do = "investigate", house = 3, details = ["outing"] },
]
"""
GOOD = VILLAGE + NIGHT + "expect = { dead = [2] }\n"
quick = settings(max_examples=150)


@pytest.fixture
def vk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *other_files):
        Path("a.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(app, ["scenario", "a.toml", *other_files], catch_exceptions=False)
        return result.exit_code, result.output.splitlines()

    return run


@pytest.mark.parametrize("content", [GOOD, "\ufeff" + GOOD, GOOD.replace("\n", "\r\n"), GOOD.rstrip()])
def test_a_file_as_people_save_it(vk, content):
    assert vk(content) == (0, ["1 passed, 0 failed"])


@pytest.mark.parametrize(
    ("expect", "line"),
    [
        ("dead = []", "dead: expected [], got [2]"),
        ("wounded = [2]", "wounded: expected [2], got []"),
        ("exposed = [2]", "exposed: expected [2], got []"),
        ("winners = [1]", "winners: expected [1], got []"),
        ("over = true", "over: expected true, got false"),
        ('hands = { 1 = ["axe:2"] }', 'hands.1: expected ["axe:2"], got ["knife"]'),
        ("hands = { 9 = [] }", "hands.9: expected [], got nothing"),
        ("trapped = { 1 = 2 }", "trapped: expected {1 = 2}, got {}"),
        ("footprints = [[1, 2]]", "footprints: expected [[1, 2]], got []"),
        ("barked = [3]", "barked: expected [3], got []"),
        ("wanted = 1", "wanted: expected 1, got 0"),
        ("must_say = 3", "must_say: expected 3, got 0"),
        ('vision = "no"', 'vision: expected "no", got "yes"'),
        ("found = {}", "found: expected {}, got {outing = false}"),
        ("found = { outing = true }", "found.outing: expected true, got false"),
        ("found = { items = [] }", "found.items: expected [], got nothing"),
        ("tally = { 1 = 1 }", "tally: expected {1 = 1}, got {}"),
        ("runoff = [1, 3]", "runoff: expected [1, 3], got []"),
    ],
)
def test_every_expectation_can_fail(vk, expect, line):
    assert vk(f"{VILLAGE}{NIGHT}expect = {{ {expect} }}") == (
        1,
        [f"a.toml: I3 小刀: step 1: {line}", "0 passed, 1 failed"],
    )


def test_each_failure_has_a_line_and_each_scenario_counts_once(vk):
    code, lines = vk(GOOD + VILLAGE + NIGHT + "expect = { dead = [], over = true }")
    assert (code, len(lines), lines[-1]) == (1, 3, "1 passed, 1 failed")


@pytest.mark.parametrize(
    ("ending", "line"),
    [
        ("refused = true", "step 1: expected a refusal, but every action was accepted"),
        ("[[scenario.step]]\nvote = { 2 = 1 }", "step 2: seat 2's vote was refused: that player is dead"),
        (
            "[[scenario.step]]\nvote = { 3 = 1 }\n[[scenario.step]]\nday = []",
            "step 3: the step was refused: the game is over",
        ),
    ],
)
def test_a_refusal_must_be_expected_and_an_expected_one_must_come(vk, ending, line):
    assert vk(VILLAGE + NIGHT + ending) == (1, [f"a.toml: I3 小刀: {line}", "0 passed, 1 failed"])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (GOOD.encode("utf-16"), "line 1: not UTF-8"),
        (GOOD.encode("gbk"), "line 2: not UTF-8"),
        (GOOD.replace('"I3 小刀"', "“I3”"), "not valid TOML: Invalid value (at line 2"),
        ("a = " + "[" * 5000, "not valid TOML"),
        (GOOD.replace("players", "player"), "scenario 1, player: no such key"),
        (GOOD.replace("dead =", "died ="), "scenario 1, step 1, expect, died: no such key"),
        (GOOD.replace('"medium"', '"witch"'), "scenario 1, players 3, role: Input should be 'villager'"),
        (GOOD.replace('["lock"]', '["lock:3"]'), "scenario 1, players 3, items 1: a card is one of"),
        (GOOD.replace('"attack"', '"stab"'), "scenario 1, step 1, night 1, do: an action is one of"),
        (GOOD.replace("house = 2, ", ""), "scenario 1, step 1, night 1: attack needs house"),
        (GOOD.replace("target = 2", "target = 2, house = 2"), "scenario 1, step 1, night 2: vision takes no"),
        (GOOD.replace("seat = 1", "seat = true"), "scenario 1, step 1, night 1, seat: Input should be"),
        (GOOD + "vote = {}", "scenario 1, step 1: a step holds exactly one of night, day and vote"),
        (VILLAGE + "dice = [7]\n" + NIGHT, "scenario 1, dice 1: Input should be less than or equal to 6"),
        (VILLAGE + 'deck = ["axe:1"]\n' + NIGHT, "scenario 1, deck 1: cards in the deck are at full"),
        (GOOD.replace('{ role = "villager" },', ""), "scenario 1, players: List should have at least 4"),
        (GOOD.replace('{ role = "villager" },', '{ role = "villager" },' * 17), "scenario 1, players: List"),
        (VILLAGE + NIGHT * (MOST_STEPS + 1), "scenario 1, step: List should have at most 200"),
        (b"#" * (MOST_MEGABYTES * 2**20 + 1), "larger than the limit of 8 MB"),
        ('"a\\nb\\u001b" = 1', "a b : no such key"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 80 and value.isascii() else "",
)
def test_a_bad_file_gets_one_line_with_the_place_and_the_cause(vk, content, complaint):
    code, (line,) = vk(content)
    assert code == 2
    assert line.startswith(f"a.toml: {complaint}")


def test_nothing_is_played_if_a_file_is_missing(vk):
    code, (missing, folder) = vk(GOOD, "b.toml", ".")
    assert (code, missing) == (2, "b.toml: No such file or directory")
    assert folder.startswith(".: ")


def test_the_longest_scenario_has_knives_and_sunshine_to_its_end(vk):
    """Every night a Villager is killed and the last one revived, so the game never ends."""
    elixirs = ", ".join(['"elixir"'] * 100)
    text = f"""[[scenario]]
        name = "for ever"
        players = [{{ role = "killer", items = ["knife"] }}, {{ role = "villager" }},
            {{ role = "villager", dead = true }}, {f'{{ role = "villager", items = [{elixirs}] }},' * 2}]
        """
    for night in range(MOST_STEPS):
        text += f"""[[scenario.step]]
            night = [{{ seat = 1, do = "attack", house = {2 + night % 2}, item = "knife" }},
                {{ seat = {4 + night % 2}, do = "revive", target = {3 - night % 2} }}]
            expect = {{ dead = [{2 + night % 2}], footprints = [], hands = {{ 1 = ["knife"] }} }}
            """
    assert vk(text) == (0, ["1 passed, 0 failed"])


def test_the_example_in_the_docs_passes(vk):
    example = re.search(r"```toml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text("utf-8"), re.DOTALL)
    assert vk(example[1]) == (0, ["1 passed, 0 failed"])


def test_the_command_starts_without_discord():
    check = "import sys, bot.cli.main, bot.cli.scenario; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=False).returncode == 0


@quick
@given(
    st.integers(0, len(GOOD)), st.integers(0, 12), st.binary(max_size=4) | st.text(max_size=4).map(str.encode)
)
def test_a_damaged_file_is_played_or_refused(start, length, rubbish):
    content = GOOD.encode()
    try:
        scenarios = parse(content[:start] + rubbish + content[start + length :])
    except BadScenarioError as error:
        assert str(error)  # noqa: PT017
    else:
        assert all(line.startswith("step ") for scenario in scenarios for line in failures_of(scenario))


def any_action(size, chance):
    values = {
        "saying": [*Saying],
        "saw": [[], [[1, 2]], [[0, 0]], [[2, 3], [3, 2]], [[1, 2]] * 3],
        "item": [*Item],
        "role": [*Role],
        "details": [chance.choices([*Detail], k=count) for count in (0, 1, 1, 1, 2, 3)],
        **dict.fromkeys(("lie", "text"), ("It was 3", "？", "")),
        **dict.fromkeys(("pierce", "burn"), (False, True)),
        **dict.fromkeys(("seat", "house", "target", "second"), range(-1, size + 2)),
    }
    do = chance.choice([*KEYS])
    needed, optional = KEYS[do]
    keys = ["seat", *sorted(needed), *(key for key in sorted(optional) if chance.random() < 0.3)]
    return {"do": do} | {key: chance.choice(values[key]) for key in keys}


@settings(quick, max_examples=25)
@given(st.lists(st.sampled_from(Role), min_size=4, max_size=7), st.integers().map(Random))
def test_any_mix_of_roles_and_actions_is_played_or_refused(roles, chance):
    """Grows a scenario by random actions, and keeps each one that the engine accepts."""
    players = [
        {"role": r, "items": chance.choices([*Item], k=7), "dead": chance.random() < 0.15} for r in roles
    ]
    steps = []

    def failures(*more):
        return list(failures_of(Scenario(name="", players=players, step=[*steps, *more])))

    for phase in ("night", "day", "night"):
        actions = []
        for _ in range(25):
            action = any_action(len(roles), chance)
            if lines := failures({phase: [*actions, action]}):
                assert "was refused" in lines[0]
            else:
                actions.append(action)
        steps.append({phase: actions})
