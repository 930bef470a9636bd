"""One version of one message, as a person reads it."""

from dataclasses import dataclass

from tests.support.seated import as_read

BUTTON, EPHEMERAL = 2, 64


@dataclass
class Shown:
    payload: dict
    owner: int | None  # The one person who can see it, or None for the channel.
    at: float
    pinged: list
    pictures: list

    @property
    def id(self):
        return int(self.payload["id"])

    @property
    def channel(self):
        return int(self.payload["channel_id"])

    @property
    def ephemeral(self):
        return bool(self.payload.get("flags", 0) & EPHEMERAL)

    @property
    def is_card(self):
        """Made for a table, which in practice may be a DM."""
        return any(control["custom_id"].startswith("vk:") for control in self.controls)

    @property
    def is_roll_call(self):
        return self.is_card and any(box.get("title", "").startswith("📣") for box in self.payload["embeds"])

    def stands_for(self, card):
        """Whether this is that card, or the roll call of its day."""

        def phase_of(message):
            return message.controls[0]["custom_id"].split(":")[1:3]

        return self.id == card.id or (self.is_roll_call and phase_of(self) == phase_of(card))

    @property
    def text(self):
        boxes = [part for e in self.payload["embeds"] for part in (e.get("title"), e.get("description"))]
        return as_read("\n".join(part for part in (self.payload["content"], *boxes) if part))

    @property
    def controls(self):
        """Those that tell the bot something, which a link does not."""
        return [
            control
            for row in self.payload["components"]
            for control in row["components"]
            if "url" not in control
        ]

    @property
    def buttons(self):
        """By label, or by emoji for one that has no label."""
        return {c.get("label") or c["emoji"]["name"]: c for c in self.controls if c["type"] == BUTTON}

    def button_for(self, action):
        """The label of the button that does this, in whichever language."""
        return next(label for label, c in self.buttons.items() if c["custom_id"].split(":")[3] == action)

    @property
    def menus(self):
        return [control for control in self.controls if control["type"] != BUTTON]

    def offers(self, label):
        return any(label in option["label"] for menu in self.menus for option in menu.get("options", ()))

    def __str__(self):
        rows = [
            " ".join(f"[{c.get('emoji', {}).get('name', '')}{c.get('label', '')}]" for c in row["components"])
            if (first := row["components"][0])["type"] == BUTTON
            else f"<{first.get('placeholder')}> "
            + " | ".join("✓" * bool(o.get("default")) + o["label"] for o in first.get("options", ()))
            for row in self.payload["components"]
        ]
        return "\n".join([self.text, *["(picture)"] * len(self.pictures), *rows])

    __repr__ = __str__
