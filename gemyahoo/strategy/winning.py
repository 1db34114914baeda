"""The end of a game against others, played for the win rather than for points. A tie counts as its share."""

import numpy as np

from gemyahoo.rules.card import Card
from gemyahoo.rules.game import Game
from gemyahoo.strategy.arrays import Floats, Ints, States
from gemyahoo.strategy.endgame import batches, keys
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.position import open_boxes, plan_for
from gemyahoo.strategy.turn import TurnPlan

DUEL_ROUNDS = 2


def win_is_exact(game: Game) -> bool:
    """For two players in the last two rounds, and in the game's last turn with any number."""
    left = [open_boxes(card) for card in game.cards]
    return max(left) <= DUEL_ROUNDS if len(left) == 2 else len(left) > 2 and sum(left) == 1


def plays_to_win(game: Game) -> bool:
    """Where the chance is exact, and by an estimate in the rest of the last round."""
    return win_is_exact(game) or (len(game.players) > 1 and open_boxes(game.card) == 1)


def plan_to_win(model: Model, game: Game) -> TurnPlan:
    """The plan whose values are chances to win, where the player on turn `plays_to_win`."""
    rivals = game.cards[: game.seat] + game.cards[game.seat + 1 :]
    if len(rivals) > 1:
        return _last_round(model, game.card, rivals)
    duel = np.hstack([model.state(game.card), model.state(rivals[0]), [[game.card.total - rivals[0].total]]])
    return _duel_plans(model, duel.astype(np.int32))[0]


def _duel_plans(model: Model, duels: States) -> list[TurnPlan]:
    """A duel is a row of the mover's position, the other's, and the mover's lead. A plan for each batch."""
    width = model.columns + 1
    parts = [(batch, model.successors(batch[:, :width])) for batch in batches(duels)]
    replies = []
    for batch, ways in parts:
        before = batch[ways.places % len(batch)]
        lead = before[:, -1] + ways.gains
        replies.append(np.column_stack([before[:, width:-1], ways.states[ways.leads_to], -lead]))
    chances = 1 - _duel_chances(model, np.concatenate(replies))
    ends = np.cumsum([len(reply) for reply in replies])
    return [
        TurnPlan.of_ways(model, len(batch), ways, worth)
        for (batch, ways), worth in zip(parts, np.split(chances, ends[:-1]), strict=True)
    ]


def _duel_chances(model: Model, duels: States) -> Floats:
    """The chance of the player about to throw, in duels that have equally many turns left."""
    width = model.columns + 1
    if not model.turns_left(duels[:1, :width])[0]:
        return _share(duels[:, -1])
    if not model.turns_left(duels[:1, width:-1])[0]:
        chances = np.zeros(len(duels))
        _, first, same_as = np.unique(keys(duels[:, :width]), return_index=True, return_inverse=True)
        for number, state in enumerate(duels[first, :width]):
            alike = same_as == number
            chances[alike] = _last_turn(model, state[None], duels[alike, -1])
        return chances
    _, first, same_as = np.unique(keys(duels), return_index=True, return_inverse=True)
    return np.concatenate([plan.start for plan in _duel_plans(model, duels[first])])[same_as]


def _last_turn(model: Model, state: States, leads: Ints | Floats) -> Floats:
    """The chance of a player with one box left to end ahead, from each of those leads."""
    ways = model.successors(state)
    gains = np.unique(ways.gains)
    # Leads that the same gains make up for have the same chance, so one of each kind is solved.
    kinds = np.searchsorted(gains, -leads, "left") + np.searchsorted(gains, -leads, "right")
    _, first, same_as = np.unique(kinds, return_index=True, return_inverse=True)
    worth = np.full((model.columns * model.slots, len(first)), -np.inf)
    worth[ways.places] = _share(ways.gains[:, None] + leads[first])
    return TurnPlan(model, worth.reshape(model.columns, model.slots, -1)).start[same_as]


def _last_round(model: Model, card: Card, rivals: tuple[Card, ...]) -> TurnPlan:
    """Each rival who is still to play is taken to aim at this card's total alone."""
    worth = plan_for(model, card, exact_from=1).worth
    legal = np.isfinite(worth)
    totals = card.total + worth[legal]
    chances, ties = np.ones(len(totals)), np.zeros(len(totals))
    for rival in rivals:
        if open_boxes(rival):
            chances *= 1 - _last_turn(model, model.state(rival), rival.total - totals)
        else:
            chances *= totals >= rival.total
            ties += totals == rival.total
    worth[legal] = chances / (1 + ties)
    return TurnPlan(model, worth)


def _share(leads: Ints | Floats) -> Floats:
    share: Floats = (1 + np.sign(leads)) / 2
    return share
