"""Who is coached, and how. It goes with the person, into every game and onto a phone."""

from gemyahoo.language import Phrase
from gemyahoo.record.people import Coaching
from gemyahoo.views.screen.table_view import TableView


def coaching_of(view: TableView, name: str) -> Coaching:
    usual = Coaching.FULL if view.preferences.coach else Coaching.OFF
    return view.table.store.family.person(name).coach or usual


def coaching(view: TableView) -> Coaching:
    """That of the next person to move."""
    return Coaching.OFF if (name := view.next_person) is None else coaching_of(view, name)


def is_coached(view: TableView) -> bool:
    return coaching(view) is not Coaching.OFF


def switch_coach(view: TableView, level: Coaching) -> None:
    """To that level for the next person to move, or off if they have it already."""
    if (name := view.next_person) is not None:
        level = Coaching.OFF if coaching(view) is level else level
        view.table.store.family.choose(name, coach=level)
        news = {
            Coaching.OFF: Phrase("The coach is off for {name}.", name=name),
            Coaching.GENTLE: Phrase("The gentle coach is on for {name}.", name=name),
            Coaching.FULL: Phrase("The coach is on for {name}.", name=name),
        }
        view.say(news[level])
