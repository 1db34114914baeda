"""The training tool, in miniature."""

import numpy as np

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.strategy.net import Net
from tools.train import trainer
from tools.train.optimiser import Optimiser
from tools.train.strength import greedy_turns


def test_the_optimiser_fits_the_net_to_its_targets():
    net = trainer.Trainer(strategy_of(TRIPLE).model, rounds=1, seed=1).net
    inputs = net.inputs(np.concatenate([turn.states for turn in greedy_turns(TRIPLE, 2, seed=1)]))
    targets, optimiser = inputs[:, 0] * inputs[:, 20], Optimiser(net)
    for rate in np.linspace(0.02, 0, 40).tolist():
        optimiser.step(inputs, targets, rate)
    assert np.abs(net.layers(inputs)[-1][:, 0] - targets).mean() < 0.2 * np.abs(targets).mean()


def test_a_short_run_learns_that_the_baseline_undervalues_a_game(monkeypatch, tmp_path):
    for name, value in {"GAMES": 6, "KEPT_ROUNDS": 39, "STEPS": 1, "BATCH": 64, "WARM_UP": 1}.items():
        monkeypatch.setattr(trainer, name, value)
    model, rounds = strategy_of(TRIPLE).model, 80
    training = trainer.Trainer(model, rounds, seed=1)
    for _ in range(rounds):
        training.round()
    (tmp_path / "NET").write_bytes(training.net.to_bytes())
    (before,), (after,) = Net(model)(model.empty()), Net.read(model, tmp_path / "NET")(model.empty())
    assert before + 20 < after < 1746
