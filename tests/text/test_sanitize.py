import pytest

from bot.text.sanitize import clean, clean_name, escape

CODER, FAMILY, RAINBOW = "👩\u200d💻", "👨\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("nickname", "shown"),
    {
        "Bo · 3 Cy": "Bo3Cy",
        "Bo•3 Cy": "Bo3Cy",
        "Bo, 3 Cy": "Bo3Cy",
        "小波、3号 小西": "小波3小西",
        "Bo → 3 Cy": "Bo3Cy",
        "Bo (💬Police)": "Bo",
        "Bo（🗨\ufe0f警察）": "Bo",
        "Bo = 👮 Police": "Bo Police",
        "🤖Moss": "Moss",
        "\u200b🤖\ufe0f Moss": "Moss",
        "👑 Bo": "Bo",
        "🛡\ufe0f Mod": "Mod",
        "Bo ⚡": "Bo",
    }.items(),
)
def test_a_name_reads_as_no_second_player_claim_or_computer(nickname, shown):
    assert clean_name(nickname) == shown


@pytest.mark.parametrize(
    "name",
    [
        f"Bo {CODER}",
        FAMILY,
        RAINBOW,
        SCOTLAND,
        "👩🏽\u200d🚀",
        "约翰·史密斯",
        "Sam (she/her)",
        "Agent 47",
        "R2-D2",
    ],
)
def test_an_honest_name_stays_whole(name):
    assert clean_name(name) == name


def test_a_joiner_that_joins_no_emoji_is_dropped():
    assert clean("B\u200do\u200d 👩\u200d") == "Bo 👩"


def test_a_name_is_never_cut_inside_an_emoji():
    assert escape(FAMILY * 3, 9) == FAMILY + "…"
