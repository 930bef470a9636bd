"""The task list and its credits (I15)."""

from data.kinds import Item, Verb
from engine.cards import DEFENCES, best, items_of
from engine.choices import ROLE_SKILLS, open_verbs
from engine.events import Task, TaskDone, TaskSet
from engine.state import Game, Phase, Player
from engine.view import View, view_of

OUTINGS = (Verb.VISIT, Verb.ATTACK, Verb.BURN)


def assign(game: Game) -> None:
    """At every dusk and dawn the holder gets one task that they are able to do."""
    for player in game.players:
        player.task = None
    for player in game.living:
        if player.card(Item.TASK_LIST) and (able := within_reach(view_of(game, player.seat))):
            player.task = game.chance("task", game.phase.value, player.seat).choice(able)
            game.tell(player, TaskSet(player.task))


def within_reach(view: View) -> list[Task]:
    """The tasks that this seat is able to do in the open phase."""
    verbs = set(open_verbs(view))
    if view.village.phase is Phase.DAY:
        able = {Task.TRADE: Verb.OFFER in verbs, Task.BALLOT: True, Task.EXILE: True}
    else:
        able = {
            Task.GO_OUT: not verbs.isdisjoint(OUTINGS),
            Task.DEFEND: Verb.HOME in verbs and bool(best(items_of(view.me), DEFENCES)),
            Task.ATTACK: Verb.ATTACK in verbs,
        }
    able[Task.SKILL] = not verbs.isdisjoint(ROLE_SKILLS)
    return [task for task, possible in able.items() if possible]


def fulfil(game: Game, player: Player, task: Task) -> None:
    """Pays a credit if this is the player's task."""
    if player.task is task:
        player.task = None
        player.credits += 1
        game.tell(player, TaskDone(task))
