"""How the weather and the hour colour the landscape."""

from dataclasses import dataclass

from PIL import ImageColor

from data.kinds import Weather


@dataclass(frozen=True, slots=True)
class Light:
    """The sky's colours, and a `cast` that is mixed by `strength` into every colour on the ground."""

    zenith: str
    horizon: str
    cloud: str
    cast: str
    strength: float

    def on(self, colour: str) -> str:
        """What a colour of the sunny morning becomes in this light."""
        return mix(colour, self.cast, self.strength)


def mix(colour: str, other: str, part: float) -> str:
    """A colour with this part of another in it."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in channels)


_DAWN = {
    Weather.SUNNY: Light("#58b4f0", "#ffefc4", "#ffffff", "#ffffff", 0),
    Weather.RAIN: Light("#46587a", "#a4bac8", "#5c6d8c", "#2d5a70", 0.45),
    Weather.FOG: Light("#939db3", "#e2e0e0", "#ffffff", "#cdd3d8", 0.55),
}
_NIGHT = {
    Weather.SUNNY: Light("#10143a", "#4a4590", "#4b4f8c", "#0b2a5c", 0.74),
    Weather.RAIN: Light("#0f162e", "#38486e", "#39466b", "#0a2650", 0.78),
    Weather.FOG: Light("#1e2444", "#646b90", "#aab2d4", "#2b3458", 0.8),
}


def light_of(weather: Weather, night: bool) -> Light:
    return (_NIGHT if night else _DAWN)[weather]
