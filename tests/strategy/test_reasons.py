"""The coach's reasons, each checked through the rules alone in random positions."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy import reasons
from gemyahoo.strategy.moves import Keep
from tests.solver import advise, expected, judge
from tests.strategy.positions import PlainTurn, card_with, game_with, keeps, outcomes, played


def positions(chance):
    """Cards from a computer's play with fresh dice; then bonuses and last turns that hang in the balance."""
    for variant in VARIANTS.values():
        game = played(variant, "casual")
        for _ in range(30):
            yield thrown(game.before_score(chance.randrange(game.rounds)), chance)
        for _ in range(5):
            upper = {Cell("sixes", 0): 24, Cell("fives", 0): 20, Cell("fours", 0): 16}
            cells = [Cell(box, 0) for box in ("twos", "threes", "three-kind")]
            yield thrown(game_with(card_with(variant, cells, upper)), chance)
            cell = Cell(chance.choice(["three-kind", "sixes", "large-straight"]), min(2, variant.columns[-1]))
            rival = card_with(variant, [], {Cell("four-kind", 0): chance.randrange(5, 20)})
            duel = Game.new(variant, [Player("Ann")] * 2)
            yield thrown(replace(duel, cards=(card_with(variant, [cell]), rival)), chance)


def thrown(game, chance):
    faces = chance.choice([range(1, 7), chance.sample(range(1, 7), 3)])
    dice = Throw(tuple(chance.choices(faces, k=5)))
    return replace(game, throws=(dice,) * chance.randint(1, 3))


@cache
def odds(box, keep, throws_left):
    def chance(dice):
        if dice.count(box.face) >= 3 if box.face else box.points(dice):
            return 1
        return max(odds(box, each, throws_left - 1) for each in keeps(dice)) if throws_left > 1 else 0

    return sum(share * chance(dice) for dice, share in outcomes(keep))


def win_chance(game, choice):
    rival = game.cards[1].total
    plain = PlainTurn(game.card, lambda card: (card.total > rival) + (card.total == rival) / 2)
    throws = len(game.throws)
    return (
        plain.keep(choice.faces, throws)
        if isinstance(choice, Keep)
        else plain.score(choice, game.dice, throws)
    )


def is_true(reason, game, mine, better):
    card, variant = game.card, game.variant
    mine_after, better_after = (
        card.filled(each, game.entry(each)) if isinstance(each, Cell) else card for each in (mine, better)
    )

    def bonuses(card):
        return sum(sums.bonus for sums in card.sums)

    match reason:
        case reasons.EnoughToWin():
            return win_chance(game, better) > 1 - 1e-9 > win_chance(game, mine)
        case reasons.LastHope():
            return win_chance(game, better) > 0 == win_chance(game, mine)
        case reasons.BetterOdds(box, low, high):
            due = odds(box, mine.faces, game.throws_left) if isinstance(mine, Keep) else 0
            is_open = any(cell.box == box.key for cell in card.legal_cells)
            return (
                is_open
                and low < high
                and abs(low - due) + abs(high - odds(box, better.faces, game.throws_left)) < 1e-9
            )
        case reasons.HandIsMade(box):
            return box.points(game.dice) > 0 and better.box == box.key != getattr(mine, "box", None)
        case reasons.FreeThrow(cell):
            later = [game.after(Throw(dice)) for dice, _ in outcomes(better.faces)]
            return cell == mine and all(each.worths.get(cell, 0) >= game.entry(cell).points for each in later)
        case reasons.WinsBonus():
            return bonuses(better_after) > bonuses(mine_after) == bonuses(card)
        case reasons.LosesBonus():
            return [each.bonus_needs(mine.column) is None for each in (card, better_after, mine_after)] == [
                0,
                0,
                1,
            ]
        case reasons.ShortOfBonus(box, dice):
            return (
                mine.box == box.key
                and dice == game.dice.count(box.face) < 3
                and mine_after.bonus_needs(mine.column)
            )
        case reasons.TowardsBonus(needs):
            on_par = game.entry(better).points >= 3 * variant.box(better.box).face > 0
            return on_par and needs == 63 - better_after.sums[better.column].subtotal
        case reasons.SaveForLater(cell, most):
            totals = expected(advise(game))
            ahead = totals[better] - better_after.total > totals[mine] - mine_after.total
            pays = {variant.entry(better_after, cell, dice, 1).points for dice, _ in outcomes(())}
            return cell == mine and ahead and most in pays and most > game.entry(cell).points
        case reasons.MorePoints(points):
            return better_after.total - mine_after.total == points > 0


def test_every_reason_is_true_of_its_position():
    chance, given = random.Random(1), Counter()
    for game in positions(chance):
        best, *others = advise(game)
        assert judge(game, best.choice).reason is None
        cells = [move for move in others if isinstance(move.choice, Cell)]
        for move in chance.sample(others[:8], min(2, len(others))) + cells[:2]:
            verdict = judge(game, move.choice)
            if verdict.loss.weight(game.variant) >= 1:
                given[type(verdict.reason)] += 1
                assert not verdict.reason or is_true(verdict.reason, game, move.choice, best.choice), (
                    verdict.reason
                )
    assert set(given) == {*get_args(reasons.Reason), type(None)}, given
    assert given[type(None)] < given.total() / 3, given
