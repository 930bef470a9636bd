"""Messages and forms as the page draws them. Only the fields named `html` hold markup."""

from datetime import datetime
from html import escape

import discord
from discord import ComponentType

from bot.demo.commands import localized
from bot.demo.guild import Guild
from bot.demo.people import User
from bot.demo.simulator import Json, Message


def surroundings(guild: Guild, person: User) -> Json:
    """All that a tab shows beside its messages."""
    return {
        "me": author(guild, person.id),
        "people": [author(guild, each.id) for each in guild.people],
        "channel": {"id": str(guild.channel.id), "name": guild.channel.name},
        "dm": {"id": str(person.dm), "name": guild.names[guild.bot]},
        "apps": apps(guild, person),
    }


def apps(guild: Guild, person: User) -> dict[str, str]:
    """The label of each command in the Apps menu, by its name."""
    specs = guild.simulator.commands(guild.channel.id, person.id, discord.AppCommandType.message)
    return {spec["name"]: localized(spec, "name", person.locale) for spec in specs}


def author(guild: Guild, user: int) -> Json:
    """`number` counts people in the order of their coming, and is 0 for the bot."""
    number = next((place for place, each in enumerate(guild.people, 1) if each.id == user), 0)
    return {"name": guild.names[user], "number": number}


def message(guild: Guild, person: User, sent: Message) -> Json:
    """The bot's words are markdown. A person's stay as they were typed."""
    flags = discord.MessageFlags()
    flags.value = sent.flags
    pictures = {
        each["filename"]: {
            "src": f"/pictures/{person.key}/{sent.id}/{each['id']}",
            "alt": each["description"] or "",
        }
        for each in sent.attachments
    }
    embeds = [] if flags.suppress_embeds else [embed(guild, each, pictures) for each in sent.embeds]
    used = None
    if sent.interaction_metadata and (command := guild.commands_used.get(sent.id)):
        used = {"name": guild.names[int(sent.interaction_metadata["user"]["id"])], "command": command}
    from_bot = sent.author_id == guild.bot
    return {
        "id": str(sent.id),
        "dm": sent.channel_id == person.dm,
        "author": author(guild, sent.author_id),
        "at": datetime.fromisoformat(sent.timestamp).timestamp(),
        "used": used,
        "text": sent.content,
        "html": guild.markdown.render(sent.content) if from_bot else f"<p>{escape(sent.content)}</p>",
        "embeds": embeds,
        "pictures": [each for each in pictures.values() if all(each != box["picture"] for box in embeds)],
        "rows": [[control(guild, each) for each in inside(row)] for row in sent.components],
        "ephemeral": flags.ephemeral,
        "silent": flags.silent,
        "thinking": flags.loading,
        "pings": person.id in sent.ping_user_ids,
    }


def embed(guild: Guild, sent: Json, pictures: dict[str, Json]) -> Json:
    render = guild.markdown.render
    title = f"### {sent['title']}\n" if sent.get("title") else ""
    fields = "".join(f"\n\n**{each['name']}**\n{each['value']}" for each in sent.get("fields", ()))
    return {
        "colour": f"#{sent['color']:06x}" if sent.get("color") else None,
        "author": sent.get("author", {}).get("name"),
        "html": render(title + sent.get("description", "") + fields),
        "picture": pictures.get(sent.get("image", {}).get("url", "").rpartition("/")[2]),
        "footer": sent.get("footer", {}).get("text"),
    }


def inside(row: Json) -> list[Json]:
    """The controls of a row, or the one under a form's label."""
    return [row["component"]] if "component" in row else row.get("components", [])


def control(guild: Guild, sent: Json) -> Json:
    """A button, a text box or a menu. A menu of users or channels gets them as its options."""
    kind = ComponentType(sent["type"])
    common = {"id": sent.get("custom_id"), "disabled": sent.get("disabled", False)}
    if kind is ComponentType.button:
        style = discord.ButtonStyle(sent["style"]).name
        return common | {"kind": "button", "label": label(sent), "style": style, "url": sent.get("url")}
    common |= {"placeholder": sent.get("placeholder") or "", "required": sent.get("required", True)}
    if kind is ComponentType.text_input:
        return common | {
            "kind": "text",
            "label": sent.get("label"),
            "value": sent.get("value") or "",
            "long": sent["style"] == discord.TextStyle.paragraph.value,
            "least": sent.get("min_length") or 0,
            "most": sent.get("max_length") or 4000,
        }
    chosen = {str(each["id"]) for each in sent.get("default_values", ())}
    ids = [guild.channel.id] if kind is ComponentType.channel_select else [each.id for each in guild.people]
    options = sent.get("options") or [
        {"value": str(each), "label": guild.names[each], "default": str(each) in chosen} for each in ids
    ]
    return common | {
        "kind": "menu",
        "least": sent.get("min_values", 1),
        "most": sent.get("max_values", 1),
        "options": [
            {
                "value": each["value"],
                "label": label(each),
                "hint": each.get("description"),
                "chosen": each.get("default", False),
            }
            for each in options
        ],
    }


def label(sent: Json) -> str:
    """A control's emoji and words."""
    return " ".join(filter(None, ((sent.get("emoji") or {}).get("name"), sent.get("label"))))


def form(guild: Guild, sent: Json) -> Json:
    """A modal's title and fields."""
    fields: list[Json] = []
    for row in sent["components"]:
        if "content" in row:
            fields.append({"kind": "note", "html": guild.markdown.render(row["content"])})
        labels = {"label": row["label"], "hint": row.get("description")} if "label" in row else {}
        fields += [control(guild, each) | labels for each in inside(row)]
    return {"title": sent["title"], "fields": fields}
