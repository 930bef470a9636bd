"""Reads lengths of time and times of day as people type them. What is unclear gives None, never a guess."""

import re
import unicodedata

MINUTE, HOUR, DAY = 60, 3600, 86400
UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "秒", "秒钟", "秒鐘"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "时", "時", "小时", "小時", "钟头", "鐘頭"), HOUR),
    **dict.fromkeys(("d", "day", "days", "天"), DAY),
}
NEXT_SMALLER = {DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2, "兩": 2}
PLACES = {"十": 10, "百": 100}
ENGLISH = "one two three four five six seven eight nine ten eleven twelve"
CHINESE_NUMBER = re.compile(f"[{''.join([*DIGITS, *PLACES])}]+")
AMOUNT = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?) ?([^0-9 ]*) ?")
# Other ways to say an amount, each with its rewriting as digits and a unit.
IDIOMS = (
    (r"([0-9]+)[个個]半|([0-9]+) and a half", r"\1\2.5"),
    (r"^半(?=.)|^half an?(?= )", "0.5"),
    (r"[个個]", ""),
    (r"^an? ", "1 "),
    (r"^([0-9]+) ?([^0-9 ]+)(?:半| and a half)$", r"\1.5\2"),
    (r",? and |, |[.。]$", " "),
)
TIME_OF_DAY = re.compile(
    r"(?P<part>[^0-9]*)(?P<hour>[0-9]{1,2}?)"
    r"(?:[:.h]?(?P<minute>[0-9]{2})|[点點时時](?:(?P<half>半)|(?P<past>[0-9]{1,2})分?|[整钟鐘])?|h|o'clock)?"
    r"(?P<meridiem>[ap]\.?m\.?)?"
)
NAMED_TIMES = {"noon": "12:00", "中午": "12:00", "midnight": "0:00", "午夜": "0:00"}
# The earliest hour that each part of the day can mean. It covers the twelve from there.
PARTS = {
    **dict.fromkeys(("am", "凌晨", "早", "早上", "早晨", "上午"), 0),
    **dict.fromkeys(("pm", "下午", "傍晚"), 12),
    **dict.fromkeys(("晚", "晚上", "夜里", "夜裡", "半夜"), 17),
    "中午": 10,
}


def plain(typed: str) -> str:
    """In lower case, with single spaces, and with no full-width forms."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())


def in_digits(typed: str) -> str:
    """Plain, and with its numbers as digits."""
    text = CHINESE_NUMBER.sub(lambda found: str(chinese_number(found[0])), plain(typed))
    for value, word in enumerate(ENGLISH.split(), 1):
        text = re.sub(rf"\b{word}\b", str(value), text)
    return text


def chinese_number(word: str) -> int:
    """Such as 十二, 九十, 一百零五, or 一百五 for 150."""
    total = digits = 0
    for character in word:
        if character in PLACES:
            total, digits = total + (digits or 1) * PLACES[character], 0
        else:
            digits = digits * 10 + DIGITS[character]
    return total + digits * (10 if word[-2:-1] == "百" else 1)


def read_duration(typed: str) -> int | None:
    """The seconds in "90", "2m", "1h30", "half an hour", "五分钟" or "一个半小时"."""
    text = in_digits(typed)
    for idiom, rewritten in IDIOMS:
        text = re.sub(idiom, rewritten, text)
    amounts = AMOUNT.findall(text)
    if not amounts or AMOUNT.sub("", text):
        return None
    seconds, implied = 0.0, 1
    for place, (number, word) in enumerate(amounts, 1):
        unit = UNITS.get(word) if word or place < len(amounts) else implied
        if not unit:
            return None
        seconds, implied = seconds + float(number) * unit, NEXT_SMALLER.get(unit, 0)
    return round(seconds)


def read_time_of_day(typed: str) -> int | None:
    """The seconds after midnight in "9", "09:00", "2130", "6:30 pm" or "晚上九点半"."""
    text = in_digits(typed).replace(" ", "")
    found = TIME_OF_DAY.fullmatch(NAMED_TIMES.get(text, text))
    if not found:
        return None
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or found["past"] or 0)
    part = found["part"] + (found["meridiem"] or "").replace(".", "")
    if (hour, minute) > (24, 0) or minute >= MINUTE or (part and part not in PARTS):
        return None
    if part and hour <= 12:
        hour = PARTS[part] + (hour - PARTS[part]) % 12
    return hour % 24 * HOUR + minute * MINUTE
