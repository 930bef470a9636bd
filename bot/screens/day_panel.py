"""What the panel holds by day: the roll call first, and rare things one tap deeper."""

from bot.screens.custom_id import Action, CustomId
from bot.screens.roll_call_words import story_words
from bot.screens.screen import Button, Tint, lines, timestamp
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.catalog import VERB_EMOJI
from data.kinds import Verb
from engine.choices import is_open
from engine.day.clashes import clashes_among
from engine.day.events import Story
from engine.day.stories import MOST_SIGHTINGS, is_sealed, lost_in_fog, may_have_hired, story_of, true_story
from engine.moves import Move
from engine.story.own_night import own_night
from engine.view import View

RARE = (Verb.CLAIM, Verb.OFFER, Verb.WITHDRAW, Verb.PEEK, Verb.SKIP_VOTE)


def is_tucked_away(view: View, verb: Verb) -> bool:
    """Whether a verb is under More. Talk is until the reading, since a witness would tip the liars off."""
    return verb in RARE or (verb in (Verb.STATE, Verb.ASK) and is_sealed(view.village))


def sealed_story(view: View) -> Story | None:
    """The story that this player has handed in for the reading, if any."""
    answer = view.me.answer
    return story_of(view.me.seat, answer) if answer and answer.verb is Verb.ANSWER else None


def roll_call_buttons(view: View, here: CustomId, wording: Wording) -> list[Button]:
    """The same three for everybody. They are blue until there is an answer, and then that one is green."""
    sealed, same = sealed_story(view), {true_story(view): "truth"}
    chosen = sealed and ({Story(view.me.seat): "home"} | same).get(sealed, "other")
    offered = {
        "truth": Button(here.to(Action.TRUTH), wording.label("roll-truth"), "📣"),
        "home": Button(here.to(Action.CONFIRM, Verb.ANSWER), wording.label("roll-home"), "🛏️"),
        "other": Button(
            here.to(Action.DRAFT, Verb.ANSWER), wording.label("form-answer"), VERB_EMOJI[Verb.ANSWER]
        ),
    }
    rest = Tint.PLAIN if view.me.answer else Tint.PRIMARY
    return [button._replace(style=Tint.GO if name == chosen else rest) for name, button in offered.items()]


def roll_call_text(state: TableState, view: View, wording: Wording) -> str | None:
    """The question, what the truth would be, and the answer that stands."""
    if not is_open(view, Verb.ANSWER):
        return None
    night, sealed, due = own_night(view, view.village.night), sealed_story(view), state.timer.cued_at
    size = len(view.village.seats)
    if not is_sealed(view.village):
        standing = wording.say("roll-too-late")
    elif view.me.answer:
        words = story_words(sealed, size, wording) if sealed else wording.label("roll-silent")
        standing = wording.say("roll-sealed", story=words, when=timestamp(due))
    else:
        standing = wording.say("roll-unanswered", when=timestamp(due))
    return lines(
        f"📣 {wording.bold('roll-question')}",
        wording.say("roll-the-truth", seat=view.me.seat, story=story_words(true_story(view), size, wording)),
        wording.say("roll-saw-more") if night and len(night.saw) > MOST_SIGHTINGS else None,
        standing,
        rain_warning(view, sealed, wording) if sealed else None,
    )


def time_to_answer(view: View, wording: Wording) -> str | None:
    """For the page on which an answer is made up, since the heading counts down to the vote."""
    if not is_sealed(view.village):
        return wording.say("roll-too-late")
    due = wording.state and wording.state.timer.cued_at
    return wording.say("roll-confirm-by", when=timestamp(due)) if due else None


def fog_note(view: View, wording: Wording) -> str | None:
    """N8: why the next house up is no alibi after a fog, or only a guard's."""
    lost = lost_in_fog(view.village, view.me.seat)
    return wording.say("roll-fog", house=lost, hired=may_have_hired(view.village, lost)) if lost else None


def preview(view: View, answer: Move, wording: Wording) -> str:
    """A made-up answer as it would be read out."""
    story = story_of(view.me.seat, answer)
    words = story_words(story, len(view.village.seats), wording)
    return lines(f"➡️ {wording.name(story.seat)} {words}", rain_warning(view, story, wording))


def rain_warning(view: View, story: Story, wording: Wording) -> str | None:
    """Says so if the footprints, which everybody has seen, disprove this story."""
    return wording.say("roll-rain-warning") if clashes_among(view.village, [story]) else None
