"""Lengths, times of day and time zones are read as people type them, or not at all."""

import pytest

from bot.screens.time_span import duration, time_of_day
from bot.screens.wording import Wording
from bot.text.time_zones import known_zones, read_zone, zone_named
from bot.text.typed_times import HOUR, read_duration, read_time_of_day
from data.kinds import Language

LENGTHS = {
    10: ["10", "十秒", "ten seconds"],
    30: ["半分钟", "half a minute"],
    90: ["1.5 min", "1m30", "一分半", "九十秒", "1分30"],
    105: ["一百零五秒"],
    60: ["a minute"],
    120: ["2 Minutes.", "两分钟"],
    150: ["2分30秒", "一百五"],
    300: ["五分钟", "５分鐘", "five minutes"],
    1800: ["半小时", "半个小时", "半個鐘頭", "half an hour"],
    3900: ["1 hour and 5 minutes"],
    5400: ["1h30", "1h30m", "1 hour, 30 min", "一个半小时", "一小时半", "an hour and a half"],
    9000: ["2 h 30 min", "2 and a half hours", "两个半小时"],
    12 * HOUR: ["１２小時", "十二个小时", "半天"],
    36 * HOUR: ["1d12", "一天半"],
}
TIMES = {
    "09:00": ["9", "09:00", "900", "9am", "9 A.M.", "九点", "早上9点整", "９：００", "9h", "nine o'clock"],
    "18:30": ["18:30", "1830", "18.30", "18h30", "6:30 pm", "晚上六点半", "下午6點30分", "晚上18:30"],
    "12:00": ["12", "12pm", "noon", "中午十二点"],
    "13:05": ["中午一点零五"],
    "00:00": ["0", "24:00", "12am", "midnight", "晚上十二点", "零点"],
}
ZONES = {
    "Asia/Shanghai": ["Asia/Shanghai", "asia/shanghai", "Beijing time", "北京时间", "China Standard Time"],
    "America/New_York": ["new york", "America/New York", "EST", "Eastern Time", "美东时间"],
    "America/Sao_Paulo": ["Sao Paulo"],
    "Europe/Berlin": ["CET", " berlin "],
    "UTC": ["utc", "GMT"],
    "UTC+08:00": ["UTC+8", "gmt +8", "+08:00", "ＵＴＣ＋８"],
    "UTC-03:30": ["UTC−3:30", "-0330"],
}


@pytest.mark.parametrize(("seconds", "ways"), LENGTHS.items())
def test_a_length_is_read_and_what_is_written_can_be_typed_back(seconds, ways):
    ways = [*ways, *(duration(seconds, Wording([language])) for language in Language)]
    assert {way: read_duration(way) for way in ways} == dict.fromkeys(ways, seconds)


def test_a_long_length_is_written_in_hours():
    assert [duration(33236, Wording([language])) for language in Language] == ["9 小时 14 分", "9 h 14 min"]


@pytest.mark.parametrize(("time", "ways"), TIMES.items())
def test_a_time_of_day_is_read(time, ways):
    assert {way: time_of_day(read_time_of_day(way)) for way in ways} == dict.fromkeys(ways, time)


@pytest.mark.parametrize(("zone", "ways"), ZONES.items())
def test_a_zone_is_read_and_its_name_can_be_typed_back(zone, ways):
    assert {way: read_zone(way) for way in [*ways, zone]} == dict.fromkeys([*ways, zone], zone)


def test_every_zone_that_can_be_named_has_its_rules():
    assert all(zone_named(zone) for zone in set(known_zones().values()))
    assert zone_named("UTC-03:30").utcoffset(None).total_seconds() == -3.5 * HOUR


@pytest.mark.parametrize(
    ("read", "unclear"),
    [
        (read_duration, ["", "-30", "1:30", "1,5h", "1e3", "nan", "9" * 20, "10 20", "30s5", "半", "一会儿"]),
        (read_time_of_day, ["", "25", "24:01", "9:60", "9:5", "-9", "soon", "晚上", "上午9pm", "12345"]),
        (read_zone, ["", "CST", "IST", "UTC+15", "Mars/Olympus", "../UTC", "localtime", "Asia", "time"]),
    ],
)
def test_what_is_unclear_is_not_guessed(read, unclear):
    assert {typed: read(typed) for typed in unclear} == dict.fromkeys(unclear)
