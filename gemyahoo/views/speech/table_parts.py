"""One screen's view of a table, as the parts that a narrator tells, and the keys that repeat them."""

from collections.abc import Callable, Iterator

from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.gem.aes.speech.parts import Part, joined, listed
from gemyahoo.language import tr, worded
from gemyahoo.views.screen import narration
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.speech import sentences
from gemyahoo.views.style.seat_names import seat_names


def table_parts(view: TableView) -> Iterator[Part]:
    """A new sentence cuts the last one off, so the others' moves wait for this screen's turn."""
    table, game = view.table, view.table.game
    if game.finished:
        yield Part("result", joined([tr("Game over."), sentences.result(game)]))
    elif not table.live:
        yield Part("turn", tr("No game is on."), is_focus=True)
    else:
        yield from _scores(view)
        yield _turn(view)
        if view.my_turn and game.dice and not view.tumble:
            yield from _throw(view)
    if not table.computers_turn:
        yield Part(("said", len(game.turns)), view.said)


def answer_key(view: TableView, key: Key) -> bool:
    """Say what D, B or T asks for; False for any other key."""
    answer = _ANSWERS.get(key.name) if key.mods in (Mod.NONE, Mod.SHIFT) else None
    if answer and not key.repeat:
        is_on = view.table.live or view.table.game.finished
        view.gem.narrator.say(answer(view) if is_on else tr("No game is on."))
    return answer is not None


def dice(view: TableView) -> str:
    """In the order shown, with the throws left."""
    table, game = view.table, view.table.game
    if game.dice is None:
        return tr("The dice have not been thrown.")
    if view.tumble:
        return tr("The dice are rolling.")
    shown = sentences.faces(game.dice[place] for place in view.order)
    return joined([shown, sentences.throws_left(table.throws_left)])


def picked(view: TableView) -> str:
    lying, patterned = view.table.game.dice, view.table.patterned
    if not (lying and patterned):
        return ""
    faces = sentences.faces(lying[place] for place in view.order if place in patterned)
    # Translators: read aloud. {faces} are those of the dice that are picked, such as "2, 5".
    return tr("Throw again {faces}.", faces=faces)


def open_boxes(view: TableView) -> str:
    """Of this screen's player who is next; with their points, best first, if the dice are theirs."""
    game = view.table.game
    if game.finished:
        return tr("Every box is filled.")
    if view.my_turn and game.dice and not view.tumble:
        return joined(sentences.box_name(game, cell) for cell in sentences.best_first(game))
    cells = game.cards[own_seat(view)].legal_cells
    return joined(sentences.cell_name(game.variant, cell) for cell in cells) or tr("Every box is filled.")


def own_seat(view: TableView) -> int:
    """The next that is played on this screen, or else the one on turn."""
    seats, first = view.table.seats, view.table.game.seat
    in_turn = ((first + step) % len(seats) for step in range(len(seats)))
    return next((seat for seat in in_turn if seats[seat].screen == view.screen), first)


def _scores(view: TableView) -> Iterator[Part]:
    """This screen's last, and once its turn has come, all that have been made since."""
    game, seats = view.table.game, view.table.seats
    recent = range(max(0, len(game.turns) - len(seats)), len(game.turns))
    own = [turn for turn in recent if seats[turn % len(seats)].screen == view.screen][-1:]
    others = [turn for turn in recent if view.my_turn and turn > max(own, default=-1)]
    # With dice on the table they are no news, but an undo or a resumed game.
    if not (view.my_turn and game.dice):
        yield from (Part(("scored", turn), sentences.scored(game, turn)) for turn in (*own, *others))


def _turn(view: TableView) -> Part:
    game = view.table.game
    if view.table.computers_turn:
        return Part("turn", tr("The computer is playing."), is_focus=True)
    name = seat_names(game)[game.seat]
    whose = tr("{name}'s turn, round {round} of {rounds}.", name=name, round=game.round, rounds=game.rounds)
    is_first = view.my_turn and game.round == 1 and not game.dice
    advice = tr("Space throws. D, B and T tell the dice, the boxes and the totals.") if is_first else ""
    return Part(("turn", game.id, len(game.turns)), whose, joined([whose, advice]), is_focus=True)


def _throw(view: TableView) -> Iterator[Part]:
    table, game = view.table, view.table.game
    assert game.dice
    throw = len(game.turns), len(game.throws)
    yield Part(("dice", throw), dice(view), is_focus=True)
    yield Part(("picked", throw), picked(view) or tr("No die is picked."), picked(view), is_focus=True)
    if view.die_cursor is not None:
        place = view.order[view.die_cursor]
        name = sentences.die_name(view.die_cursor, game.dice[place])
        yield Part(("die", view.die_cursor), "", listed(name, tr("picked") * (place in table.patterned)))
    if cell := view.cursor if view.cursor in game.worths else None:
        name = joined([sentences.box_name(game, cell), worded(narration.gain(game, cell))])
        yield Part("box", name, is_focus=True)


_ANSWERS: dict[str, Callable[[TableView], str]] = {
    "d": lambda view: joined([dice(view), "" if view.tumble else picked(view)]),
    "b": open_boxes,
    "t": lambda view: sentences.totals(view.table.game),
}
