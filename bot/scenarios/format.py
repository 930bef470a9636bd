"""What a scenario file can say. Whether the rules allow it is for the engine to decide."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StrictBool,
    field_validator,
    model_validator,
)

from data.kinds import Item, Role, Verb, Weather
from engine.cards import fresh
from engine.choices import EXTRAS, MAIN_ORDERS
from engine.deal import FEWEST, MOST
from engine.moves import Detail, Saying, Trace
from engine.roles.medium import Omen
from engine.state import Card

MOST_STEPS = 200
MOST_ACTIONS = 200  # In one step.
MOST_CARDS = 100  # In one hand.
LONGEST_PILE = 1000  # The deck, the weather and the dice.

# The keys that each action must have, and those that it may have.
KEYS: dict[str, tuple[set[str], set[str]]] = {
    "home": (set(), {"item"}),
    "visit": ({"house"}, set()),
    "attack": ({"house", "item"}, {"second", "pierce"}),
    "burn": ({"house"}, set()),
    "investigate": ({"house", "details"}, set()),
    "implant": ({"house", "item", "lie"}, set()),
    "puppet": ({"target", "house"}, set()),
    "warrant": ({"target"}, set()),
    "vision": ({"target", "item"}, set()),
    "hire": ({"target"}, set()),
    "command": ({"target", "house"}, {"burn"}),
    "boost": ({"item"}, set()),
    "revive": ({"target"}, set()),
    "claim": ({"role"}, set()),
    "say": ({"text"}, set()),
    "speak": ({"saying"}, {"target", "house", "item", "role"}),
    "answer": (set(), {"house", "second", "saw"}),
    "last_words": ({"saying"}, {"target", "house", "item", "role"}),
    "pass_on": (set(), set()),
}
# Any other skill of the night may have the usual keys. A fallback is written as `omen`.
KEYS |= {
    verb: (set(), {"item", "target", "house", "second"})
    for verb in (*MAIN_ORDERS, *EXTRAS)
    if verb not in KEYS and verb is not Verb.FALLBACK
}


def spelling_of(card: Card) -> str:
    """A card as a file writes it: "axe", or "axe:2" if it is worn."""
    return str(card.item) if card == fresh(card.item) else f"{card.item}:{card.left}"


CARDS = {item.value: fresh(item) for item in Item} | {
    f"{item}:{left}": Card(item, left) for item in Item for left in range(1, (fresh(item).left or 0) + 1)
}


def card_spelt(spelling: object) -> Card:
    """The card that a file means."""
    if isinstance(spelling, str) and spelling in CARDS:
        return CARDS[spelling]
    raise ValueError(f'a card is one of {", ".join(Item)}, or like "axe:2", from 1 up to its durability')


def unworn(card: Card) -> Card:
    """Refuses a worn card."""
    if card != fresh(card.item):
        raise ValueError("cards in the deck are at full durability")
    return card


Number = Annotated[int, Field(strict=True, ge=-(2**63), lt=2**63)]  # TOML's own range.
Seat = int  # As a key, which TOML always gives as text.
Spelt = Annotated[Card, PlainValidator(card_spelt)]


class Section(BaseModel):
    """A TOML table. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class SeatAction(Section):
    """What one seat does."""

    seat: Number
    do: str
    item: Item | None = None
    house: Number = 0
    target: Number = 0
    second: Number | None = None
    pierce: StrictBool = False
    burn: StrictBool = False
    details: list[Detail] = Field(default_factory=list)
    role: Role | None = None
    lie: str = ""
    text: str = ""
    saying: Saying | None = None
    saw: list[tuple[Number, Number]] | None = None

    @field_validator("do")
    @classmethod
    def is_known(cls, do: str) -> str:
        if do not in KEYS:
            raise ValueError(f"an action is one of {', '.join(KEYS)}")
        return do

    @model_validator(mode="after")
    def has_its_keys(self) -> Self:
        needed, optional = KEYS[self.do]
        if missing := needed - self.model_fields_set:
            raise ValueError(f"{self.do} needs {' and '.join(sorted(missing))}")
        if stray := self.model_fields_set - needed - optional - {"seat", "do"}:
            raise ValueError(f"{self.do} takes no {' or '.join(sorted(stray))}")
        return self


class Findings(Section):
    """What the Detective is expected to find."""

    items: list[Item] | None = None
    traces: list[Trace] | None = None
    visitors: Number | None = None
    outing: StrictBool | None = None


class Expect(Section):
    """What must hold after a step. A key that is left out is not checked."""

    dead: list[Number] | None = None
    wounded: list[Number] | None = None
    exposed: list[Number] | None = None
    winners: list[Number] | None = None
    over: StrictBool | None = None
    hands: dict[Seat, list[Spelt]] | None = None
    trapped: dict[Seat, Number] | None = None
    weather: Weather | None = None
    footprints: list[tuple[Number, Number]] | None = None
    saw: dict[Seat, list[tuple[Number, Number]]] | None = None
    barked: list[Number] | None = None
    wanted: Number | None = None
    must_say: Number | None = None
    vision: Omen | None = None
    found: Findings | None = None
    tally: dict[Seat, Number] | None = None
    runoff: list[Number] | None = None
    clashes: list[tuple[Number, Number]] | None = None


class ScenarioStep(Section):
    """One phase's actions, and what is expected of them."""

    night: list[SeatAction] | None = Field(None, max_length=MOST_ACTIONS)
    omen: SeatAction | None = None
    day: list[SeatAction] | None = Field(None, max_length=MOST_ACTIONS)
    vote: dict[Seat, Number] | None = Field(None, max_length=MOST_ACTIONS)
    refused: StrictBool = False
    expect: Expect | None = None

    @model_validator(mode="after")
    def has_one_phase(self) -> Self:
        if sum(phase is not None for phase in (self.night, self.day, self.vote)) != 1:
            raise ValueError("a step holds exactly one of night, day and vote")
        if self.omen and self.night is None:
            raise ValueError("omen belongs with night")
        return self


class Seated(Section):
    """A player as the scenario begins."""

    role: Role
    items: list[Spelt] = Field(default_factory=list, max_length=MOST_CARDS)
    dead: StrictBool = False
    credits: Annotated[Number, Field(ge=0)] = 0


class Scenario(Section):
    """A set-up with its luck fixed, and the steps played from it."""

    name: str
    players: list[Seated] = Field(min_length=FEWEST, max_length=MOST)
    deck: list[Annotated[Spelt, AfterValidator(unworn)]] = Field(
        default_factory=list, max_length=LONGEST_PILE
    )
    weather: list[Weather] = Field(default_factory=list, max_length=LONGEST_PILE)
    dice: list[Annotated[Number, Field(ge=1, le=6)]] = Field(default_factory=list, max_length=LONGEST_PILE)
    black_team: Literal["cell", "open"] = "cell"
    reveal_roles: StrictBool = False
    early_rain: StrictBool = False
    black_majority: StrictBool = False
    last_words: StrictBool = False
    ghosts_watch: StrictBool = False
    step: list[ScenarioStep] = Field(min_length=1, max_length=MOST_STEPS)
