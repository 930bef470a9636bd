"""One file for each role, which declares the skills that the role brought to the game (see `engine.skills`).

Every file here is loaded, so a new one needs no entry anywhere else in the engine. game.toml says who has
which skill, and may give one to any role.
"""

from importlib import import_module
from pkgutil import iter_modules

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
