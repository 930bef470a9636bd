"""The bot's registered commands: what Discord accepts as one, and what it sends when one is used."""

from collections import Counter

import regex

from .controls import CannotDoError, Component
from .feed import Feed
from .limits import check_choices, distinct, require, sized

SLASH, ON_USER, ON_MESSAGE = 1, 2, 3
SUBCOMMAND, GROUP = 1, 2
MOST = {SLASH: 100, ON_USER: 15, ON_MESSAGE: 15}
SLASH_NAME = regex.compile(r"[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}")
LOCALE = regex.compile(
    "id|da|de|en-GB|en-US|es-ES|es-419|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg|ru|uk|hi|th"
    "|zh-CN|ja|zh-TW|ko"
)


def _wordings(part, key):
    translations = part.get(f"{key}_localizations") or {}
    require(all(map(LOCALE.fullmatch, translations)), f"an unknown locale is among {list(translations)}")
    return [part.get(key) or "", *translations.values()]


def _check_slash(part):
    """Check a command or an option, and return what it counts towards the 8000 characters."""
    names, descriptions = _wordings(part, "name"), _wordings(part, "description")
    for name in names:
        require(SLASH_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is no name for a command")
    for description in descriptions:
        sized(description, f"the description of {names[0]}", 100, least=1)
    options, choices = part.get("options") or [], part.get("choices") or []
    sized(options, "options", 25)
    distinct([option["name"] for option in options], "an option's name")
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "a required option follows an optional one")
    check_choices(choices)
    require(not (choices and part.get("autocomplete")), "an option has both choices and autocomplete")
    own = max(map(len, names)) + max(map(len, descriptions))
    offered = sum(max(map(len, _wordings(choice, "name"))) + len(str(choice["value"])) for choice in choices)
    return own + offered + sum(map(_check_slash, options))


def _check(command):
    if command["type"] == SLASH:
        require(_check_slash(command) <= 8000, f"{command['name']} holds over 8000 characters")
        return
    for name in _wordings(command, "name"):
        sized(name, "a context command's name", 32, least=1)
    require(not command.get("description"), "a context command has a description")


class Commands:
    def __init__(self, world):
        self.world = world
        self.registered = {}  # by (type, name)
        self.syncs = 0

    def get(self, call):
        commands = list(self.registered.values())
        localized = call.request.query.get("with_localizations") in ("1", "true", "True")
        return commands if localized else _without_translations(commands)

    def put(self, call):
        commands = [{"type": SLASH, "description": ""} | command for command in call.body]
        for command in commands:
            _check(command)
        distinct([(command["type"], command["name"]) for command in commands], "a command")
        for kind, count in Counter(command["type"] for command in commands).items():
            require(count <= MOST[kind], f"{count} commands of type {kind} are too many")
        before, self.registered = self.registered, {}
        for command in commands:
            key, version = (command["type"], command["name"]), str(self.world.snowflake())
            ids = {"id": before[key]["id"] if key in before else version, "version": version}
            self.registered[key] = command | ids | {"application_id": str(self.world.bot_id)}
        self.syncs += 1
        return list(self.registered.values())

    def has(self, words, command_id):
        """Whether a mention of this command, with this id, can be tapped."""
        name, *path = words.split()
        command = self.registered.get((SLASH, name))
        if not command or command["id"] != command_id:
            return False
        return all(any(option["name"] == word for option in command.get("options", ())) for word in path)

    def _offered(self, person, channel, kind, name):
        command = self.registered.get((kind, name))
        if not command:
            raise CannotDoError(f"{name!r} is not among the registered {list(self.registered)}")
        contexts = command.get("contexts") or ((0, 1) if command.get("dm_permission", True) else (0,))
        if (0 if channel.guild else 1) not in contexts:
            raise CannotDoError(f"{name!r} is not offered in {channel}")
        needed = int(command.get("default_member_permissions") or 0)
        if needed and channel.guild and needed & ~channel.guild.members[person].permissions.value:
            raise CannotDoError(f"{name!r} is not offered to {person}")
        return command, {"id": command["id"], "name": name, "type": kind}

    def slash(self, person, channel, words, given, typing=None):
        name, *path = words.removeprefix("/").split()
        command, data = self._offered(person, channel, SLASH, name)
        level = data
        for word in path:
            command = _option(command, word)
            level["options"] = [{"name": word, "type": command["type"], "options": []}]
            level = level["options"][0]
        for option in command.get("options") or ():
            is_missing = option.get("required") and option["name"] not in given and not typing
            if is_missing or option["type"] in (SUBCOMMAND, GROUP):
                raise CannotDoError(f"/{words} needs more, such as {option['name']}")
        level["options"] = [_filled(_option(command, key), given[key], key == typing) for key in given]
        if picks := [value for value in given.values() if isinstance(value, Feed)]:
            data["resolved"] = self.resolve(person, channel, picks)
        return data

    def on_message(self, person, message, name):
        _, data = self._offered(person, message.channel, ON_MESSAGE, name)
        target = str(message.id)
        return data | {"target_id": target, "resolved": {"messages": {target: message.payload()}}}

    def resolve(self, person, channel, picks):
        """The details of the people and channels that someone picked."""
        members = channel.guild.members if channel.guild else {}
        resolved = {}
        for pick in picks:
            if pick.select_type == Component.CHANNEL_SELECT:
                permissions = {"permissions": members[person].payload["permissions"]}
                resolved.setdefault("channels", {})[str(pick.id)] = pick.payload() | permissions
                continue
            resolved.setdefault("users", {})[str(pick.id)] = pick.user
            if pick in members:
                resolved.setdefault("members", {})[str(pick.id)] = members[pick].payload
        return resolved


def _option(command, name):
    for option in command.get("options") or ():
        if option["name"] == name:
            return option
    raise CannotDoError(f"{command['name']} has no {name!r}")


def _filled(option, value, is_focused):
    if is_focused and not option.get("autocomplete"):
        raise CannotDoError(f"{option['name']} has no autocomplete")
    if choices := option.get("choices"):
        fitting = [choice["value"] for choice in choices if value in (choice["value"], choice["name"])]
        if not fitting:
            raise CannotDoError(f"{value!r} is not a choice for {option['name']}")
        value = fitting[0]
    filled = {"name": option["name"], "type": option["type"]}
    filled["value"] = str(value.id) if isinstance(value, Feed) else value
    return filled | {"focused": True} if is_focused else filled


def _without_translations(part):
    if isinstance(part, list):
        return [_without_translations(each) for each in part]
    if isinstance(part, dict):
        kept = (key for key in part if not key.endswith("_localizations"))
        return {key: _without_translations(part[key]) for key in kept}
    return part
