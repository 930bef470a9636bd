import pytest

from bot.demo.markdown import Markdown
from bot.text.sanitize import escape

render = Markdown({7: "<Bo>"}).render


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("**今晚：**你在家", "<p><strong>今晚：</strong>你在家</p>"),
        ("***a*** __b__ ||c||", "<p><strong><em>a</em></strong> <u>b</u> <mark>c</mark></p>"),
        ("> told\nnot quoted", "<blockquote><p>told</p></blockquote><p>not quoted</p>"),
        ("a\n\n-# b", '<p>a</p><p class="small apart">b</p>'),
        ("\xa04\xa0Bo", "<p>\xa04\xa0Bo</p>"),
        ("<@7>", '<p><span class="mention">@<bdi>&lt;Bo&gt;</bdi></span></p>'),
        ("</vk me:1>", '<p><button class="mention" data-command="/vk me">/vk me</button></p>'),
        ("<t:60:R>", '<p><time data-at="60" data-style="R"></time></p>'),
        ("`<t:60>` <script>", "<p><code>&lt;t:60&gt;</code> &lt;script&gt;</p>"),
        ("[a](javascript:b)", "<p>[a](javascript:b)</p>"),
    ],
)
def test_discords_dialect(source, html):
    assert render(source).replace("\n", "") == html


@pytest.mark.parametrize("name", ["**Bo**", "*", "||Bo||", "[a](b)", "`Bo`", "Bo\\"])
def test_a_name_that_the_bot_has_escaped_stays_text(name):
    assert render(f"**{escape(name)}**").strip() == f"<p><strong>{name}</strong></p>"
