"""Who is coached, and how. It goes with the person, into every game and onto a phone."""

from gemyahoo.record.people import Coaching
from gemyahoo.views.screen.table_view import TableView

_NEWS = {
    Coaching.OFF: "The coach is off for {name}.",
    Coaching.GENTLE: "The gentle coach is on for {name}.",
    Coaching.FULL: "The coach is on for {name}.",
}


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
        view.say(_NEWS[level].format(name=name))
