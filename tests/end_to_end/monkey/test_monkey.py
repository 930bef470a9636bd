"""A short evening in every run, and proof that each check can fail. See CONTRIBUTING.md for a long run."""

import os

import pytest

from bot.delivery.reply import Reply
from bot.screens import panel_text
from bot.screens.custom_id import Action
from bot.tables.rules import phases
from bot.tables.table import OpenPhase
from cogs import router
from tests.end_to_end.monkey.checks import Checks
from tests.end_to_end.monkey.monkey import Monkey

FIRST, _, LAST = os.environ.get("MONKEY_SEEDS", "1").partition("-")
STEPS = int(os.environ.get("MONKEY_STEPS", "200"))


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
async def test_an_evening_of_pressing_everything(village, caplog, seed):
    monkey = Monkey(village, caplog, seed)
    await monkey.play(STEPS)
    print(f"{monkey.used.total()} deeds at {len(monkey.checks.tables)} tables:", dict(monkey.used))
    assert len(monkey.used.keys() & set(Action)) >= 15, "the monkey did not get far"


async def ignore(*_, **__):
    pass


async def fail(*_):
    raise RuntimeError


def leave_unanswered(monkeypatch):
    monkeypatch.setitem(router.CONTROLS, Action.BEGIN, ignore)


def raise_a_fault(monkeypatch):
    monkeypatch.setitem(router.CONTROLS, Action.BEGIN, fail)


def close_no_phase(monkeypatch):
    monkeypatch.setattr(phases, "close_phase", lambda _: None)
    monkeypatch.setattr(phases, "abandon", lambda _: None)


def answer_in_public(monkeypatch):
    monkeypatch.setattr(Reply, "show", lambda reply, screen, *_, **__: reply.publish(screen))


def show_the_neighbours_panel(monkeypatch):
    view = OpenPhase.view
    monkeypatch.setattr(OpenPhase, "view", lambda phase, seat: view(phase, seat % 4 + 1))


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (leave_unanswered, "unanswered"),
        (raise_a_fault, "fault"),
        (close_no_phase, "stuck"),
        (answer_in_public, "leak: private controls"),
        (show_the_neighbours_panel, "leak: another seat's role"),
    ],
)
async def test_a_planted_fault_is_found(village, caplog, monkeypatch, plant, finding):
    monkey = Monkey(village, caplog, seed=1)
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=f"^{finding}"):
        await monkey.play(1, tables=1)
    caplog.clear()


async def test_with_no_fault_planted_that_evening_passes(village, caplog):
    await Monkey(village, caplog, seed=1).play(1, tables=1)


async def test_a_whisper_that_goes_astray_is_found(village, caplog, monkeypatch):
    checks = Checks(village, caplog)
    await village.begin("killer", "accomplice", "villager", "villager", rules=["Open Black team"])
    await village[1].house()
    await village[1].press("Whisper")
    await village[1].submit(checks.marked_words(village[1], village[1].modal))
    await village[3].house()
    checks.after_a_step()
    monkeypatch.setattr(
        panel_text, "whispers", lambda state, *_: [each.text for each in state.words.whispers]
    )
    await village[3].house()
    with pytest.raises(AssertionError, match=r"^leak: a whisper"):
        checks.after_a_step()
