"""Games that computers play by themselves."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from gemyahoo.rules.dice import Dice, places_to_throw
from gemyahoo.rules.game import Game
from gemyahoo.strategy.decisions import Played, play_turn
from gemyahoo.strategy.levels import choose
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Keep
from gemyahoo.strategy.position import EXACT_PLAY, values_after
from gemyahoo.strategy.turn import TurnPlan

_BATCH = 100


class Simulation(NamedTuple):
    games: int
    mean: float
    stdev: float
    min: int
    max: int
    corrected: float
    """The mean with the dice's luck taken out. It estimates the same figure, from far fewer games."""
    mean_error: float
    corrected_error: float
    """Standard errors. Like `stdev`, they are 0 for a single game."""


def simulate(
    model: Model,
    level: str,
    games: int,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda games: None,
) -> Simulation:
    """Plays solitaire games; `progress` hears how many more are done. Raises `AssetError`."""
    chance = np.random.default_rng(seed)

    def batches() -> Iterator[Iterable[Played]]:
        for done in range(0, games, _BATCH):
            size = min(_BATCH, games - done)
            yield play_batch(model, level, size, chance)
            progress(size)

    return summarise(batches())


def play_batch(model: Model, level: str, games: int, chance: np.random.Generator) -> Iterator[Played]:
    """Solitaire games side by side, turn after turn."""
    states, noise = model.empty(games), np.full(games, model.noise[level])
    for turns_left in range(model.turns, 0, -1):
        if turns_left >= EXACT_PLAY:
            values = values_after(model, states, EXACT_PLAY)
        played = play_turn(TurnPlan.solve(model, states, values), states, noise, chance)
        states = played.states
        yield played


def summarise(batches: Iterable[Iterable[Played]]) -> Simulation:
    sums = [np.sum([(turn.gains, turn.luck) for turn in batch], axis=0) for batch in batches]
    totals, luck = np.hstack(sums)
    games, corrected = len(totals), totals - luck
    stdev, corrected_stdev = (float(each.std(ddof=1)) if games > 1 else 0.0 for each in (totals, corrected))
    return Simulation(
        games,
        float(totals.mean()),
        stdev,
        int(totals.min()),
        int(totals.max()),
        float(corrected.mean()),
        stdev / games**0.5,
        corrected_stdev / games**0.5,
    )


def play_out(model: Model, game: Game, fresh: Callable[[int, int], Dice]) -> Game:
    """The game once the computers have played on to its end, or until a person is on turn.

    `fresh` gives five faces for the number of turns completed and of throws already made in this one.
    """
    while not game.finished and (level := game.player.computer):
        choice = choose(model, game, level) if game.dice else Keep(())
        if isinstance(choice, Keep):
            faces = fresh(len(game.turns), len(game.throws))
            game = game.after(game.throw_of(faces, places_to_throw(game.dice or faces, choice.faces)))
        else:
            game = game.after(choice)
    return game
