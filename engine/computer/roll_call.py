"""What a computer answers at the roll call (D5), under the same seal as anyone."""

from engine.computer.beliefs import Mind
from engine.day.events import Story
from engine.day.stories import answer_of, true_story
from engine.moves import Move

ADMITS_A_WALK = 1 / 3


def answer(mind: Mind) -> Move:
    """Black was at home, unless the rain shows otherwise or its walk led to no death."""
    story, today = true_story(mind.view), mind.record.today
    if mind.me.is_black and not today.rain:
        is_harmless = story.stops and set(story.stops).isdisjoint(today.died)
        if not (is_harmless and mind.sometimes(ADMITS_A_WALK)):
            story = Story(mind.me.seat)
    return answer_of(story)
