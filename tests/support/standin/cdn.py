"""Avatars, and the ways that fetching one goes wrong."""

import colorsys
import io
from enum import Enum, auto
from functools import cache

from aiohttp import web
from PIL import Image, ImageDraw

HUES = 23


class Avatar(Enum):
    PICTURE = auto()
    NONE = auto()  # they never set one
    MISSING = auto()
    RUBBISH = auto()
    HANGS = auto()


@cache
def _portrait(hue):
    colour = tuple(int(255 * part) for part in colorsys.hsv_to_rgb(hue / HUES, 0.55, 0.85))
    picture, file = Image.new("RGB", (128, 128), colour), io.BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.ellipse((42, 24, 86, 68), "white")
    pen.ellipse((22, 76, 106, 170), "white")
    picture.save(file, "PNG")
    return file.getvalue()


async def serve_avatar(world, call):
    if call.route.startswith("/cdn/embed"):
        avatar = _portrait(0)
    else:
        person = world.people.get(int(call.ids[0]))
        avatar = person.avatar if person else Avatar.MISSING
    match avatar:
        case Avatar.HANGS:
            await world.closing.wait()
            return call.hang_up()
        case Avatar.MISSING | Avatar.NONE:
            return call.refuse(404, 0, "Not Found")
        case Avatar.RUBBISH:
            avatar = b"<html>This is no picture.</html>"
        case Avatar.PICTURE:
            avatar = _portrait(person.id % HUES)
    call.status = 200
    return web.Response(body=avatar, content_type="image/png")
