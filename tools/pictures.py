"""Remakes the pictures of the docs by playing the game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from io import StringIO
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.gem.aes.window import SHADOW
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.dice import fresh_faces, places_to_throw
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.top import TOP
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.games.saved_game import write_game
from gemyahoo.views.die.picture import DiceStyle
from gemyahoo.views.style.spots import ROLL, Die
from tools.bootstrap import CHECKOUT
from tools.guest_pilot import GuestPilot, links_of
from tools.pilot import Pilot, Target
from tools.terminal import chosen

FOLDER = CHECKOUT / "docs" / "pictures"
_TODAY = date(1995, 6, 1)
_PLAYERS = tuple(map(Player, ("Ann", "Bob", "Carla", "Dev", "Erin", "Finn")))
_LEVELS = "strong", "casual", "strong", "novice"
"""How well each seat's moves are chosen."""
_SEED = 1
_FRAME = 0.05
_GAP = 8

Frames = list[Image.Image]


def _played(game: Game, seed: int, turns: int | None = None) -> Game:
    """The game after so many turns in all, or at its end."""
    computers = tuple(Player(player.name, level) for player, level in zip(game.players, cycle(_LEVELS)))
    whole = replace(
        strategy_of(game.variant).play_out(replace(game, players=computers), partial(fresh_faces, seed)),
        players=game.players,
    )
    return whole if turns is None else replace(whole.before_score(turns), throws=())


def _turns(variant: Variant, seats: int) -> int:
    """Those of the rounds before the middle one."""
    return (len(variant.cells) // 2 - 1) * seats


def _new(number: int, variant: Variant = TRIPLE, seats: int = 2) -> Game:
    return Game.new(variant, _PLAYERS[:seats], id=f"{number:016x}")


@contextmanager
def _started(*arguments: str) -> Iterator[Pilot]:
    with TemporaryDirectory() as folder:
        pilot = Pilot(Path(folder), *arguments)
        pilot.system.today = lambda: _TODAY
        try:
            yield pilot
        finally:
            pilot.kill()


@contextmanager
def _in_play(
    mode: str = "falcon-256", variant: Variant = TRIPLE, seats: int = 2, keys: Sequence[str] = ("space",)
) -> Iterator[Pilot]:
    """In the middle of a game, after those keys."""
    game = replace(_played(_new(0, variant, seats), _SEED, _turns(variant, seats)), seed=_SEED)
    names = ",".join(player.name for player in game.players)
    with _started("--mode", mode, "--game", variant.key, "--players", names) as pilot:
        pilot.app.table.start(game)
        pilot.post()
        for key in keys:
            pilot.key(key)
            pilot.rest()
        yield pilot


def _shot(pilot: Pilot, part: Rect | None = None, pointer: bool = False) -> Image.Image:
    """In the mode's true proportions, and at least 640 pixels wide if it is the whole screen."""
    pixels, mode = pilot.screen, pilot.host.mode
    if pointer and (form := pilot.host.pointer):
        x, y = pilot.gem.mouse.at.x - form.hot_spot.x, pilot.gem.mouse.at.y - form.hot_spot.y
        for bits, colour in (form.mask, WHITE), (form.data, BLACK):
            rows, columns = np.nonzero(bits)
            pixels[rows + y, columns + x] = colour
    x, y, w, h = part or mode.rect
    across, down = (side * (2 if mode.width * mode.shape[0] < 640 else 1) for side in mode.shape)
    image = Image.fromarray(pixels[y : y + h, x : x + w].repeat(down, axis=0).repeat(across, axis=1))
    image.putpalette(pilot.host.palette.tobytes())
    return image


def _five_alike() -> Frames:
    with _in_play(keys=()) as pilot:
        game = pilot.app.table.game
        lucky = next(seed for seed in count() if len(set(fresh_faces(seed, len(game.turns), 0))) == 1)
        pilot.app.table.start(replace(game, seed=lucky))
        pilot.key("space")
        pilot.advance(1.4)
        return [_shot(pilot)]


def _phone(variant: Variant, seats: int) -> Image.Image:
    """A guest in mid-turn, who has held a die."""
    players = (_PLAYERS[0]._replace(guest=_PLAYERS[0].name), *_PLAYERS[1:seats])
    game = _played(replace(_new(0, variant, seats), players=players), _SEED, len(variant.cells) // 2 * seats)
    with _started("--game", variant.key, "--players", "guest:Ann") as pilot:
        # With the same id it is the game to which the guest was invited.
        pilot.app.table.start(replace(game, seed=_SEED, id=pilot.app.table.game.id))
        pilot.post()
        guest = GuestPilot(pilot, links_of(pilot)["Ann"])
        guest.tap(ROLL)
        guest.tap(Die(0), hold=True)
        guest.rest()
        return Image.fromarray(guest.app.gem.palette[guest.pixels])


def _dialog(pilot: Pilot) -> Frames:
    assert pilot.form
    return [_shot(pilot, pilot.form.root.rect.grown(3))]


def _side_by_side(images: Frames, columns: int) -> Frames:
    w = max(image.width for image in images) + _GAP
    rows = [images[first : first + columns] for first in range(0, len(images), columns)]
    heights = [max(image.height for image in row) + _GAP for row in rows]
    sheet = Image.new("RGBA", (columns * w - _GAP, sum(heights) - _GAP))
    for number, row in enumerate(rows):
        for column, image in enumerate(row):
            sheet.paste(image, (column * w, sum(heights[:number])))
    return [sheet]


class _Film:
    """The screen, frame by frame, while the mouse goes about its work."""

    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self.frames = pilot, Frames()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self._pilot.advance(_FRAME)
            self.frames.append(_shot(self._pilot, pointer=True))

    def glide(self, target: Target, steps: int = 7) -> None:
        start, end = np.array(self._pilot.gem.mouse.at), np.array(self._pilot.find(target))
        for share in np.sin(np.linspace(0, np.pi / 2, steps + 1)[1:]) ** 2:
            self._pilot.move(Point(*map(int, start + share * (end - start))))
            self.wait(_FRAME)

    def click(self, target: Target, then: float) -> None:
        self._pilot.press(target)
        self.wait(2 * _FRAME)
        self._pilot.release()
        self.wait(then)


def _play() -> Frames:
    with _in_play(keys=()) as pilot:
        film, table = _Film(pilot), pilot.app.table
        pilot.move(ROLL)
        film.wait(0.5)
        film.click(ROLL, then=1.1)
        while not isinstance(choice := table.strategy.choose(table.game, "expert"), Cell):
            assert table.game.dice
            for place in sorted(places_to_throw(table.game.dice, choice.faces)):
                film.glide(Die(place), steps=5)
                film.click(Die(place), then=0.1)
            film.glide(ROLL)
            film.click(ROLL, then=1.1)
        film.glide(choice, steps=10)
        film.wait(0.4)
        film.click(choice, then=1.6)
        return film.frames


def _screen(mode: str, variant: Variant, seats: int, *keys: str) -> Frames:
    with _in_play(mode, variant, seats, ("space", *keys)) as pilot:
        return [_shot(pilot)]


def _modes() -> Frames:
    seats = {"st-low": 2, "st-medium": 3, "st-high": 4, "tt-medium": 2}
    images = [_screen(mode, TRIPLE, count, "2", "4") for mode, count in seats.items()]
    return _side_by_side([image for (image,) in images], columns=2)


def _first_screen() -> Frames:
    with _started() as pilot:
        return [_shot(pilot)]


def _about() -> Frames:
    with _started("--game", TRIPLE.key) as pilot:
        pilot.advance(3)
        return _dialog(pilot)


def _dice() -> Frames:
    images = []
    for style in DiceStyle:
        with _in_play(keys=("space", "2", "4")) as pilot:
            pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(dice=style))
            pilot.key("f2")
            x, y, w, h = pilot.window("Dice").rect
            images.append(_shot(pilot, Rect(x, y, w + SHADOW, h + SHADOW)))
    return _side_by_side(images, columns=len(images))


def _preferences() -> Frames:
    with _in_play(keys=("ctrl-p",)) as pilot:
        return _dialog(pilot)


def _font() -> Frames:
    with _in_play(keys=("space", "ctrl-p")) as pilot:
        pilot.choose("font", "Yahoo Serif")
        pilot.click("OK")
        return [_shot(pilot)]


def _file_selector() -> Frames:
    with _in_play() as pilot:
        pilot.system.folder.make_folders()
        for name in "ANN.YAH", "HOLIDAY.YAH", "Rainy Sunday.YAH", "REMATCH.YAH":
            write_game(pilot.system.folder.games / name, pilot.app.table.game)
        pilot.key("ctrl-l")
        pilot.click("HOLIDAY.YAH")
        return _dialog(pilot)


def _report(key: str, variant: Variant, games: int) -> Frames:
    with _in_play(variant=variant, keys=()) as pilot:
        for number in range(games):
            players = (_PLAYERS[0], *Random(number).sample(_PLAYERS[1:], 1 + number % 2))
            game = _played(Game.new(variant, players, id=f"{number:016x}"), _SEED + number)
            history = pilot.app.store.history
            history.commit(history.dated(game, _TODAY))
        pilot.app.table.show(game)
        pilot.key(key)
        pilot.rest()
        return [_shot(pilot)]


def _desktop() -> Frames:
    variants = list(VARIANTS.values())
    with _in_play(keys=()) as pilot:
        for number in range(9):
            variant = variants[number % len(variants)]
            game = _played(_new(number, variant, 2 + number % 2), _SEED + number)
            history = pilot.system.folder.game(variant).history
            history.commit(history.dated(game, _TODAY - timedelta(7 * number)))
        pilot.key("ctrl-0", "return", "f3", "end", "return", "end", "delete")
        pilot.double_click("TRASH")
        pilot.rest()
        return [_shot(pilot)]


def _tournament() -> Frames:
    tournament = Tournament(TRIPLE, "cup", Terms(_PLAYERS, "league", 1, False), None)
    while tournament.next and (number := len(tournament.results)) < 10:
        tournament = tournament.after(_played(tournament.game_for(tournament.next), number))
    with _in_play() as pilot:
        pilot.app.store.history.tournament.begin(tournament)
        pilot.key("ctrl-t")
        return _dialog(pilot)


PICTURES: dict[str, Callable[[], Frames]] = {
    "play.gif": _play,
    "first-screen.png": _first_screen,
    "desktop.png": _desktop,
    "modes.png": _modes,
    "topyahtzee.png": lambda: _screen("falcon-256", TOP, 4, "2", "4"),
    "classic.png": lambda: _screen("falcon-256", CLASSIC, 5),
    "review.png": lambda: _report("f5", TRIPLE, games=1),
    "statistics.png": lambda: _report("f6", CLASSIC, games=40),
    "guests.png": lambda: _side_by_side([_phone(TRIPLE, 3), _phone(CLASSIC, 4)], 2),
    "hint.png": lambda: _screen("falcon-256", TRIPLE, 2, "h"),
    "yahoo.png": _five_alike,
    "tournament.png": _tournament,
    "about.png": _about,
    "dice.png": _dice,
    "preferences.png": _preferences,
    "font.png": _font,
    "file-selector.png": _file_selector,
}


def make(name: str, folder: Path = FOLDER) -> Path:
    # Neither pygame's greeting nor a guest's link is of interest here.
    with redirect_stdout(StringIO()):
        first, *others = PICTURES[name]()
    folder.mkdir(parents=True, exist_ok=True)
    if others:
        first.save(folder / name, save_all=True, append_images=others, duration=1000 * _FRAME, loop=0)
    else:
        first.save(folder / name, optimize=True)
    return folder / name


def main() -> None:
    for name in chosen("pictures", __doc__, PICTURES, "picture", "NAME"):
        print(f"wrote {make(name).relative_to(CHECKOUT)}")


if __name__ == "__main__":
    main()
