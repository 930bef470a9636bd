"""A role made of existing skills, and a plain weapon, need only data and texts.

The data is read once, on import. So a copy of it is extended, and `made_up_roles` runs on that in a process
of its own.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from data.catalog import ROLES
from data.kinds import Language, Role, Side, Trait, Verb
from engine.choices import ROLE_SKILLS
from engine.copying import copy_of
from engine.skills import Count
from engine.state import Player

ROOT = Path(__file__).parents[2]


def made_up_roles():
    """A twin of every role, and on each side a role for every single skill and one with all of them."""
    for role, facts in ROLES.items():
        yield f"twin_{role}", facts.side, facts.skills, None
    for side in Side:
        for skill in sorted(ROLE_SKILLS):
            yield f"{side}_{skill}", side, {skill, Verb.VISION} if skill is Verb.FALLBACK else {skill}, None
        yield f"{side}_all", side, ROLE_SKILLS, "dog"


def test_made_up_roles_and_a_made_up_weapon_play(tmp_path):
    data = shutil.copytree(ROOT / "data", tmp_path / "data")
    roles, names = "", ["made_up_spear"]
    for name, side, skills, card in made_up_roles():
        listed, start = [str(skill) for skill in skills], f', starts_with = "{card}"' if card else ""
        roles += f'{name} = {{ side = "{side}", emoji = "🎩", skills = {listed}{start} }}\n'
        names.append(name)
    spear = 'made_up_spear = { use = "weapon", emoji = "🔱", copies = 9, durability = 2, worth = 3 }\n'
    game = (data / "game.toml").read_text("utf-8")
    game = game.replace("[roles]\n", f"[roles]\n{roles}").replace("\nknife =", f"\n{spear}knife =")
    (data / "game.toml").write_text(game, "utf-8")
    texts = "".join(f"{kind}-{name} = {name}\n" for name in names for kind in ("name", "hint", "rules"))
    for language in Language:
        (data / "locales" / language / "made_up.ftl").write_text(texts, "utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "tests.engine.made_up_roles"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr


def test_every_skill_that_a_role_has_is_declared_and_every_declared_one_is_dealt():
    assert {skill for facts in ROLES.values() for skill in facts.skills} == ROLE_SKILLS >= set(Trait)


def test_a_new_skill_can_keep_a_count_with_no_field_of_its_own():
    player, potions = Player(1, Role.VILLAGER), Count("potions")
    before = copy_of(player)
    potions.add(player, 2)
    potions.add(player, -1)
    assert (potions.of(before), potions.of(player), Count("traps").of(player)) == (0, 1, 0)
