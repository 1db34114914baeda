"""Kills the playing program at random moments, and checks what each kill leaves. Run as a script.

Every life is a forked copy of this process, so that it need not import everything again.
"""

import gc
import json
import os
import signal
import sys
import time
from pathlib import Path
from random import Random

from gemyahoo.apps.catalogue import FILES
from gemyahoo.record.entrants import Entrant
from gemyahoo.rules.record import to_record
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.folder import DataFolder
from tests.games import played, saved, statistics_of
from tools.pilot import Pilot


def live(data, game, rng, shown, alive):
    """Play for ever, writing down every position that reaches the screen."""
    pilot = Pilot(data, "--game", game, "--mode", "st-low")

    def present(*_):
        os.write(alive, b"!")
        table = pilot.app.table
        if table.in_progress:
            os.write(shown, json.dumps([table.game.id, moves(table.game)]).encode() + b"\n")

    if game == "top" and not pilot.form:
        pilot.key("f3")
    pilot.host.present = present
    while True:
        busy = pilot.form or not pilot.app.table.live
        pilot.key(
            *["return"] if busy else rng.choice([["space", "down", "return"]] * 9 + [["ctrl-d", "f8", "f9"]])
        )


def moves(game):
    record = to_record(game)
    return [
        *(throw for turn in record["turns"] for throw in [*turn["throws"], turn["box"]]),
        *record["throws"],
    ]


def check(data, game, last_shown):
    folder = DataFolder(data, FILES)
    store = folder.game(VARIANTS[game])
    resumed = store.resume()
    store.preferences(), statistics_of(store), folder.settings()
    if last_shown:
        id, seen = last_shown
        kept = resumed if resumed and resumed.id == id else store.history.game(id)
        assert kept and moves(kept)[: len(seen)] == seen, f"lost from the screen: {game} {last_shown}"
    assert folder.take_notices() == [], "a file is damaged"
    folder.close()
    entries = [(score.game_id, score.seat) for score in store.history.scores.table() if score.game_id]
    assert len(set(entries)) == len(entries), "a game is twice in the high scores"
    assert all(store.history.archive.game(id) for id, _ in entries), "a high score has lost its game"


def warm_up(root, game):
    """Import and draw, once for all lives, what a game's start, turns and end need."""
    for arguments in (["--game", game], [saved(root, played(-3, variant=VARIANTS[game]))]):
        pilot = Pilot(root / "warm", *arguments, "--mode", "st-low")
        pilot.key(*["space", "down", "return"] * 6)
        pilot.kill()


def main(root, kills):
    rng, data, log = Random(1), root / "data", root / "shown"
    ids = {game: set() for game in VARIANTS}
    for game in VARIANTS:
        warm_up(root, game)
        # Alone, so that even the longest game comes to its end.
        DataFolder(data, FILES).game(VARIANTS[game]).save_players([Entrant("Ann", playing=True)])
    # A child's collector would otherwise touch, and so copy, all that it has inherited.
    gc.collect()
    gc.freeze()
    for kill in range(kills):
        game = list(VARIANTS)[kill % len(VARIANTS)]
        reader, writer = os.pipe()
        with log.open("wb") as shown:
            if (child := os.fork()) == 0:
                live(data, game, Random(kill), shown.fileno(), writer)
        os.close(writer)
        # Counted in pictures, so that a busy machine plays as far as a quick one.
        for _ in range(rng.randrange(14)):
            os.read(reader, 1)
        time.sleep(rng.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "the program ended by itself"
        os.close(reader)
        lines = [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1]]
        ids[game] |= {id for id, _ in lines}
        check(data, game, lines[-1] if lines else None)
    print(json.dumps({game: len(seen) for game, seen in ids.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
