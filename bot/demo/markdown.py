"""Discord's dialect of markdown as HTML, by markdown-it with a few rules of our own.

Unlike CommonMark, Discord ends a quote or a list item with its line, and closes `**` wherever it stands,
which Chinese needs. HTML in the source is always escaped.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

SMALL = "-# "
PAIR = re.compile(r"(\*\*|__|~~|\|\|)((?:\\.|[^\\])+?)\1(?![*_])")
TAGS = {"**": "strong", "__": "u", "~~": "s", "||": "mark"}
MENTION = re.compile(
    r"<(?:(?P<sign>[@#])[!&]?(?P<id>\d+)"
    r"|(?P<command>/[-\w ]+):\d+"
    r"|t:(?P<at>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?)>"
)


class Markdown:
    """`names` has the users and channels that can be mentioned, by id."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._names = names
        parser = MarkdownIt("zero").enable(
            ["autolink", "backticks", "blockquote", "emphasis", "escape", "fence", "heading", "link", "list"]
        )
        parser.block.ruler.at("paragraph", line)
        parser.inline.add_terminator_char("|")
        parser.inline.ruler.before("emphasis", "pair", pair)
        parser.inline.ruler.before("autolink", "mention", self._mention)
        self.render = lru_cache(maxsize=4096)(parser.render)

    def _mention(self, state: StateInline, silent: bool) -> bool:
        """A user, a channel, a command, or a time, which the page words and keeps ticking."""
        found = MENTION.match(state.src, state.pos, state.posMax)
        if not found:
            return False
        if found["at"]:
            html = f'<time data-at="{found["at"]}" data-style="{found["style"] or "f"}"></time>'
        elif command := found["command"]:
            html = f'<button class="mention" data-command="{command}">{command}</button>'
        else:
            name = f"<bdi>{escape(self._names.get(int(found['id']), found['id']))}</bdi>"
            html = f'<span class="mention">@{name}</span>'
            if found["sign"] == "#":
                html = f'<button class="mention" data-channel="{found["id"]}">#{name}</button>'
        if not silent:
            state.push("html_inline", "", 0).content = html
        state.pos = found.end()
        return True


def line(state: StateBlock, number: int, _end: int, _silent: bool) -> bool:
    """Makes each line a paragraph, which is marked if it is small text or follows an empty line."""
    source = state.getLines(number, number + 1, state.blkIndent, False).strip(" ")
    opening = state.push("line_open", "p", 1)
    if source.startswith(SMALL):
        opening.attrJoin("class", "small")
    if number and state.isEmpty(number - 1):
        opening.attrJoin("class", "apart")
    inline = state.push("inline", "", 0)
    inline.content, inline.children = source.removeprefix(SMALL), []
    state.push("line_close", "p", -1)
    state.line = number + 1
    return True


def pair(state: StateInline, silent: bool) -> bool:
    """Bold, underlined, struck or spoiler text, between two doubled marks."""
    found = PAIR.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        tag, end = TAGS[found[1]], state.posMax
        state.push("pair_open", tag, 1)
        state.pos, state.posMax = found.span(2)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push("pair_close", tag, -1)
    state.pos = found.end()
    return True
