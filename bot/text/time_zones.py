"""Time zones, by the names that people type. A zone is kept as its IANA name, or as "UTC+05:30"."""

import re
from datetime import datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.text.typed_times import plain
from data.kinds import read

OFFSET = re.compile(r"(?:utc|gmt)?([+-])(0?[0-9]|1[0-4])(?::?(00|30|45))?")
NOISE = re.compile(r"(?: (?:standard|daylight|summer))? time$|(?:标准|標準)?(?:时间|時間|时区|時區)$")
NOT_PLACES = {"localtime", "posixrules", "Factory"}


def spelling(name: str) -> str:
    """What is left of a name when case, spaces and a closing "time" do not count."""
    return re.sub("[ _]", "", NOISE.sub("", plain(name))).replace("−", "-")


@cache
def known_zones() -> dict[str, str]:
    """Each zone by its city, its whole name and its other names. Of equal names, the later stands."""
    zones = sorted(available_timezones() - NOT_PLACES, reverse=True)
    cities = {zone.rpartition("/")[2]: zone for zone in zones if not zone.startswith("Etc/")}
    others = {name: zone for zone, names in read("time_zones.toml").items() for name in names}
    return {spelling(name): zone for name, zone in (cities | {z: z for z in zones} | others).items()}


def read_zone(typed: str) -> str | None:
    """The zone that is meant by "Europe/Paris", "new york", "PST", "北京时间" or "UTC+8", if any."""
    name = spelling(typed)
    if offset := OFFSET.fullmatch(name):
        return f"UTC{offset[1]}{offset[2]:0>2}:{offset[3] or '00'}"
    return known_zones().get(name)


def zone_named(zone: str) -> tzinfo | None:
    """The rules of a zone that `read_zone` gave."""
    return datetime.strptime(zone, "UTC%z").tzinfo if ":" in zone else ZoneInfo(zone)
