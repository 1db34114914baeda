"""Who is coached. It goes by name, so that it holds for a child in the next game too, in whichever seat."""

from gemyahoo.features.preference_keeper import PreferenceKeeper
from gemyahoo.views.screen.table_view import TableView


def pupil(view: TableView) -> str | None:
    """The one whom the Coach command concerns: the next person to move, at this screen or as a guest."""
    game, seats = view.table.game, view.table.seats
    in_order = ((game.seat + step) % len(seats) for step in range(len(seats)))
    return next((game.players[seat].name for seat in in_order if seats[seat].screen is not None), None)


def is_coached(view: TableView) -> bool:
    return (name := pupil(view)) is not None and view.preferences.coaches(name)


def switch_coach(keeper: PreferenceKeeper) -> None:
    """On or off for that one player; the others stay as they are."""
    view, chosen = keeper.view, keeper.preferences
    if (name := pupil(view)) is None:
        return
    at_table = {player.name for player in view.table.game.players if chosen.coaches(player.name)}
    pupils = {*chosen.pupils, *at_table} ^ {name}
    keeper.change(coach=False, pupils=tuple(sorted(pupils)))
    view.say(f"The coach is on for {name}." if name in pupils else f"The coach is off for {name}.")
