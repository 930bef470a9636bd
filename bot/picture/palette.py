"""The colours that houses, arrows and emblems share."""

INK = "#33242b"
CREAM = "#fff4dc"
GOLD = "#ffcd3c"
BLOOD = "#d61f35"
TIMBER = "#8a5a3c"

# Neighbours differ most, and none is the green of the grass that its arrow has to cross.
_ROOFS = (
    "#f0503f",
    "#3d9bf5",
    "#ffcb2e",
    "#a872f0",
    "#ff8d2b",
    "#25d0c5",
    "#ff7fb8",
    "#bde63c",
    "#6675f5",
    "#f7f1e6",
    "#dd3fc0",
    "#9fdfff",
    "#bd7440",
    "#9df5bd",
    "#d92f62",
    "#fff08a",
    "#1596b0",
    "#ffb699",
    "#d3bcff",
)


def roof_colour(seat: int) -> str:
    """The colour of a house's roof, and of the arrows that leave it."""
    return _ROOFS[seat - 1]
