"""Switching the Atari on: wires the packages together, on whatever host it is given."""

import argparse
import itertools
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import Protocol

from gemyahoo import assets
from gemyahoo.apps.catalogue import FILES, GAMES
from gemyahoo.apps.desktop.desktop import NAME, Desktop
from gemyahoo.features.machine_settings import MachineSettings, Picture
from gemyahoo.gem.aes.application import Application, Program
from gemyahoo.gem.aes.commands import control
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.host import Host
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.host.outline_fonts import HostOutlines
from gemyahoo.language import Phrase
from gemyahoo.rules.card import Variant
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.shell.description import Description
from gemyahoo.shell.game_app import GameApp
from gemyahoo.shell.system import Monitor, System
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import Speaker
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import Fate, GameStore
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.storage.settings.location import has_been_used, peek_settings
from gemyahoo.views.style.program_files import own_resource, system_fonts

_CHOOSER = Phrase("Choose a Game")
_GAMES_AT_ONCE = 200


class WholeHost(Host, Monitor, Protocol):
    """All that GEM and the games need of a machine."""


def first_game(args: argparse.Namespace) -> Variant:
    """The one that `boot` will start. It changes no file."""
    stored = MachineSettings.from_json(peek_settings(args.data_dir), lambda complaint: None)
    return _first_game(args, stored)


def is_first_start(args: argparse.Namespace) -> bool:
    """Whether nothing says which game to play: neither the command line, nor any earlier use."""
    return not (args.game or args.players or args.file or has_been_used(args.data_dir))


def boot(args: argparse.Namespace, host: WholeHost, speaker: Speaker | None) -> tuple[Gem, System]:
    """A GEM with the first game started, ready to run."""
    offers_games = is_first_start(args)
    folder, fonts = DataFolder(args.data_dir, FILES), system_fonts()
    sound = Sound(speaker, assets.SOUNDS, folder.path, SystemRandom())
    system = System(
        list(GAMES.values()),
        host,
        folder,
        sound,
        FontLibrary(fonts, assets.FONTS, folder.fonts, HostOutlines()),
    )
    system.seeds = None if args.seed is None else itertools.count(args.seed)
    system.players = args.players
    stored = MachineSettings.from_json(folder.settings(), system.troubles.note).with_video(
        args.mode, args.machine
    )
    sound.volume, sound.muted = stored.volume, stored.muted
    system.picture = Picture(stored.scaling, stored.monitor)
    host.set_picture(*system.picture)

    system.language_choice.chosen = args.language or stored.language
    gem = Gem(
        host, stored.mode, stored.machine, fonts, own_resource("GEM.RSC"), system.language_choice.language
    )
    gem.backdrop = desktop = Desktop(gem, system)
    gem.bell, gem.key_click = partial(_sound, desktop, Cue.BELL), partial(_sound, desktop, Cue.KEY_CLICK)
    for number, game in enumerate(GAMES.values(), 1):
        gem.programs.append(
            Program(game.variant.title, control(str(number)), partial(_start, game, gem, system))
        )
    gem.programs.append(Program(_CHOOSER, control("5"), partial(_start_chooser, gem, system), in_turn=False))
    gem.programs.append(Program(NAME, control("0"), partial(_start_desktop, desktop), in_turn=False))
    # A family's usual archive is searched at once, so that the first New Game offers everyone.
    taking_over = folder.family.take_over()
    deque(itertools.islice(taking_over, _GAMES_AT_ONCE), maxlen=0)
    try:
        gem.launch(_CHOOSER if offers_games else _first_game(args, stored).title, args.file)
    except BaseException:
        # Python would add a warning to the error for each task that never ran.
        gem.shut_down()
        raise
    gem.spawn(_remember(gem, folder, args.language))
    gem.spawn(_at_leisure(gem, taking_over))
    for store in folder.stores.values():
        gem.spawn(_keep_up(gem, store))
    gem.on_close = partial(_close, gem, folder)
    gem.spawn(_receive_guests(gem, system, args))
    return gem, system


def _start(game: Description, gem: Gem, system: System) -> Application:
    return game.program()(gem, system, game)


def _start_desktop(desktop: Desktop) -> Application:
    from gemyahoo.apps.desktop.app import DesktopApp
    from gemyahoo.apps.desktop.menus import MENUS

    return DesktopApp(desktop, MENUS)


def _start_chooser(gem: Gem, system: System) -> Application:
    from gemyahoo.apps.chooser.app import Chooser

    return Chooser(gem, _CHOOSER, system)


def _first_game(args: argparse.Namespace, stored: MachineSettings) -> Variant:
    if args.game:
        return VARIANTS[args.game]
    with suppress(FileError):  # Any game can say what is wrong with a file.
        if args.file:
            return read_game(args.file).variant
    return stored.game


def _sound(desktop: Desktop, cue: Cue) -> None:
    """GEM's own sounds follow the preferences of the game that was in front last."""
    if game := desktop.game:
        game.view.sound(cue)


async def _remember(gem: Gem, folder: DataFolder, language: str | None) -> None:
    """Note the mode, the machine and the game in front as they change: nothing waits for the exit."""

    def state() -> dict[str, str]:
        game = {"game": gem.front.variant.key} if isinstance(gem.front, GameApp) else {}
        return {"mode": gem.look.mode.name, "machine": gem.machine.name, **game}

    await gem.first_picture()
    if language:
        folder.update_settings(language=language)
    while True:
        folder.update_settings(**(noted := state()))
        await gem.until(lambda: state() != noted)


async def _at_leisure(gem: Gem, steps: Iterable[None]) -> None:
    await gem.first_picture()
    await gem.take_steps(steps)


async def _keep_up(gem: Gem, store: GameStore) -> None:
    """Take in a game's stray files, and from then on read whatever its archive is behind with."""
    await gem.first_picture()
    store.gather()
    archive = store.history.archive
    while True:
        await gem.until(lambda: archive.is_behind)
        await gem.take_steps(iter(archive.step, False))


def _close(gem: Gem, folder: DataFolder) -> None:
    """The host's window closes at once, unless something would be lost."""

    from gemyahoo.features.leaving import may_lose

    async def ask(app: Application) -> None:
        gem.on_close = lambda: None
        with gem.grab():  # So that the question comes up over any dialog.
            if await may_lose(app, folder.secure):
                gem.shut_down()
        gem.on_close = partial(_close, gem, folder)

    if gem.front and folder.secure() >= Fate.MOVES_LOST:
        gem.spawn(ask(gem.front))
    else:
        gem.shut_down()


async def _receive_guests(gem: Gem, system: System, args: argparse.Namespace) -> None:
    """Until the first guest is seated, nothing that serves them is even imported."""
    await gem.first_picture()
    await gem.until(lambda: any(isinstance(app, GameApp) and app.table.has_guests for app in gem.apps))
    from gemyahoo.cli.guest_service import GuestService

    system.guests = service = GuestService(gem, system, args)
    await service.run()
