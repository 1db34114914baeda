"""Self-play that teaches the net the value of each position's exactly solved turn.

That value holds no dice luck, as the scores of games would.
"""

import numpy as np

from gemyahoo.strategy.arrays import Floats
from gemyahoo.strategy.decisions import play_turn
from gemyahoo.strategy.learned import LearnedModel
from gemyahoo.strategy.net import Net
from gemyahoo.strategy.turn import TurnPlan
from tools.train.optimiser import Optimiser

GAMES = 128
KEPT_ROUNDS = 256
STEPS, BATCH = 4, 512
RATE, REFINING_RATE, WARM_UP = 0.003, 0.001, 100
TRACE, TRACE_TURNS = 0.7, 20
"""The share of an error that is passed back to the turn before, and how far back it goes."""
EXPLORERS, WILD_TURNS = 0.75, 0.01
NOISE, WILD_NOISE = (0.005, 0.15), 10.0
"""In the net's units."""


class Trainer:
    def __init__(self, model: LearnedModel, rounds: int, seed: int, refine: Net | None = None) -> None:
        """Starts from nothing, or goes on more gently with a net that is trained already."""
        self._rate = REFINING_RATE if refine else RATE
        self._model, self._rounds = model, rounds
        self._chance = np.random.default_rng(seed)
        self.net = refine or Net(model)
        for matrix in () if refine else self.net.matrices[:-1]:
            matrix[...] = self._chance.normal(0, (2 / len(matrix)) ** 0.5, matrix.shape)
        self._optimiser = Optimiser(self.net)
        self._round = 0
        self._states, self._noise = model.empty(GAMES), self._new_noise()
        self._inputs = np.zeros((KEPT_ROUNDS, GAMES, self.net.inputs.count), np.float32)
        self._targets = np.zeros((KEPT_ROUNDS, GAMES), np.float32)

    def round(self) -> None:
        """Plays a turn of every game, and learns from the turns that it remembers."""
        plan = TurnPlan.solve(self._model, self._states, self.net)
        self._remember(plan.start)
        self._play(plan)
        self._round += 1
        if self._round >= KEPT_ROUNDS:
            self._learn()

    def _remember(self, solved: Floats) -> None:
        model, states = self._model, self._states
        self._inputs[self._round % KEPT_ROUNDS] = self.net.inputs(states)
        self._targets[self._round % KEPT_ROUNDS] = (solved - self.net.inputs.baseline(states)) / model.scale
        back = np.arange(1, TRACE_TURNS + 1)
        same_game = back[:, None] <= model.turns - model.turns_left(states)
        error = (solved - self.net(states)) / model.scale
        self._targets[(self._round - back) % KEPT_ROUNDS] += same_game * TRACE ** back[:, None] * error

    def _play(self, plan: TurnPlan) -> None:
        model = self._model
        noise = np.where(self._chance.random(GAMES) < WILD_TURNS, WILD_NOISE, self._noise) * model.scale
        self._states = play_turn(plan, self._states, noise, self._chance).states
        # Each game starts afresh in rounds of its own, so that all stages of the game are always in play.
        over = np.arange(GAMES) * model.turns // GAMES == self._round % model.turns
        self._states[over] = model.empty()
        self._noise[over] = self._new_noise()[over]

    def _new_noise(self) -> Floats:
        low, high = np.log(NOISE)
        noise: Floats = np.exp(self._chance.uniform(low, high, GAMES))
        return noise * (self._chance.random(GAMES) < EXPLORERS)

    def _learn(self) -> None:
        warmth = min(1, (self._round - KEPT_ROUNDS + 1) / WARM_UP)
        rate = self._rate * warmth * (1 - self._round / self._rounds) ** 1.5
        inputs, targets = self._inputs.reshape(KEPT_ROUNDS * GAMES, -1), self._targets.ravel()
        for batch in self._chance.integers(len(targets), size=(STEPS, BATCH)):
            self._optimiser.step(inputs[batch], targets[batch], rate)
