"""A second scorer for every game, as plain as can be, sharing nothing with the product."""

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
KINDS = ["three-kind", "four-kind"]
STRAIGHTS = ["small-straight", "large-straight"]
BOXES = {
    "triple": [*UPPER, *KINDS, "full-house", *STRAIGHTS, "yahoo", "chance"],
    "top": [*UPPER, "minimum", "maximum", *KINDS, *STRAIGHTS, "yahtzee"],
    "classic": [*UPPER, *KINDS, "full-house", *STRAIGHTS, "yahtzee", "chance"],
    "yatzy": [*UPPER, "one-pair", "two-pairs", *KINDS, *STRAIGHTS, "full-house", "chance", "yatzy"],
}


def points(box, dice):
    a, b, c, d, e = sorted(dice)
    faces = "".join(str(face) for face in sorted(set(dice)))
    if box in UPPER:
        return sum(face for face in dice if face == UPPER.index(box) + 1)
    if box == "three-kind":
        return sum(dice) if a == c or b == d or c == e else 0
    if box == "four-kind":
        return sum(dice) if a == d or b == e else 0
    if box == "full-house":
        return 25 if (a == c != d == e) or (a == b != c == e) else 0
    if box == "small-straight":
        return 30 if "1234" in faces or "2345" in faces or "3456" in faces else 0
    if box == "large-straight":
        return 40 if faces in ("12345", "23456") else 0
    if box in ("yahoo", "yahtzee"):
        return 50 if a == e else 0
    assert box in ("chance", "minimum", "maximum")
    return sum(dice)


def yatzy_points(box, dice):
    a, b, c, d, e = sorted(dice)
    pairs = [high for low, high in ((a, b), (b, c), (c, d), (d, e)) if low == high]
    nordic = {
        "one-pair": 2 * max(pairs, default=0),
        "two-pairs": 2 * (pairs[0] + pairs[-1]) if len(set(pairs)) == 2 else 0,
        "three-kind": 3 * c if points("three-kind", dice) else 0,
        "four-kind": 4 * c if points("four-kind", dice) else 0,
        "small-straight": 15 if (a, b, c, d, e) == (1, 2, 3, 4, 5) else 0,
        "large-straight": 20 if (a, b, c, d, e) == (2, 3, 4, 5, 6) else 0,
        "full-house": sum(dice) if points("full-house", dice) else 0,
        "yatzy": points("yahoo", dice),
    }
    return nordic[box] if box in nordic else points(box, dice)


def column_total(column):
    return sum(column.values()) + (35 if sum(column.get(box, 0) for box in UPPER) > 62 else 0)


def triple_total(turns):
    """Of one player's turns, each (dice, number of throws, box, column from 0)."""
    columns, extras, paid = [{}, {}, {}], [0, 0, 0], 0
    for dice, _, box, at in turns:
        won = points(box, dice)
        if len(set(dice)) == 1 and won and paid < 3 and [each.get("yahoo") for each in columns] == [50] * 3:
            extras[at] += 100
            paid += 1
        columns[at][box] = won
    return sum((column_total(columns[at]) + extras[at]) * (at + 1) for at in range(3))


def top_total(turns):
    columns = [{}, {}, {}, {}]
    for dice, throws, box, at in turns:
        won, column = points(box, dice), columns[at]
        if at == 3 and throws != 1:
            won = 0
        if box == "maximum" and column.get("minimum", 0) != 0 and not won > column["minimum"]:
            won = 0
        if box == "minimum" and column.get("maximum", 0) != 0 and not column["maximum"] > won:
            won = 0
        column[box] = won
    return sum(map(column_total, columns))


TOTAL = {"triple": triple_total, "top": top_total}


def open_cells(game, turns):
    """The (box, column) pairs that may be filled after those turns."""
    filled = {(box, at) for _, _, box, at in turns}
    cells = set()
    for at in range(3 if game == "triple" else 4):
        left = [(box, at) for box in BOXES[game] if (box, at) not in filled]
        cells.update(left if game == "triple" or at > 1 else left[-1:] if at == 0 else left[:1])
    return cells
