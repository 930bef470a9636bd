import pytest

from bot.text.lie_matching import said_in


@pytest.mark.parametrize(
    ("message", "sentence"),
    [
        ("I saw 2 go to house 3", "I saw 2 go to house 3"),
        ("well... i SAW 2 go to house3!! honest", "I saw 2 go to house 3."),
        ("Ｉ　ｓａｗ　２", "I saw 2"),
        ("i dont\ntrust **4**", "I don’t trust 4"),
        ("not house 12, I mean house 1", "house 1"),
        ("说真的，我昨晚看到 2 号去了３号家。", "我昨晚看到2号去了3号家"),
        ("我觉得Ana是凶手吧", "ana 是凶手！"),
        ("我昨晚看到2號去了3號家", "我昨晚看到2号去了3号家"),
        ("我懷疑4號是兇手，他沒在家裡看著門", "我怀疑4号是凶手，他没在家里看着门"),
        ("井里没有水，你说的", "井裏沒有水，妳說的"),
        ("I am the killer", "I am the Killer 🔪"),
        ("tr\u200bust me", "trust me"),
        ("what ？！", "?!"),
        ("ok 🔪 🗡", "🔪🗡️"),
    ],
)
def test_the_sentence_is_heard(message, sentence):
    assert said_in(message, sentence)


@pytest.mark.parametrize(
    ("message", "sentence"),
    [
        ("house 12", "house 1"),
        ("12 went out", "2 went out"),
        ("house 1 2", "house 12"),
        ("13号是凶手", "3号是凶手"),
        ("十三号是凶手", "三号是凶手"),
        ("she lied", "he lied"),
        ("I saw 2 not go to house 3", "I saw 2 go to house 3"),
        ("13號是兇手", "3号是凶手"),
        ("我不是凶手", "我是凶手"),
        ("", "hello"),
        ("hello", "?!"),
        ("🐕", "🔪"),
        ("anything", " "),
    ],
)
def test_other_words_are_not_the_sentence(message, sentence):
    assert not said_in(message, sentence)
