"""The command that opens the screen."""

import argparse
import gc
from contextlib import ExitStack, suppress

from gemyahoo.assets import RESOURCES
from gemyahoo.cli.arguments import UsageError
from gemyahoo.cli.terminal import errors_go_unseen
from gemyahoo.cli.window_memory import WindowMemory, stored_placement
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.host.sdl import show_error_box
from gemyahoo.host.window import Placement, Window
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.storage.settings.location import peek_settings

_TITLE = "gemyahoo"


class _Bombed(GemYahooError):
    """The player has seen the bombs already."""


def run(args: argparse.Namespace) -> None:
    unseen = args.no_terminal or errors_go_unseen()
    _check(args, unseen)
    try:
        with ExitStack() as ending:
            _play(args, _open_window(args, ending), ending)
    except GemYahooError as error:
        if unseen and not isinstance(error, _Bombed):
            show_error_box(_TITLE, str(error))
        raise


def _check(args: argparse.Namespace, unseen: bool) -> None:
    """What is wrong with the command line is said in the terminal, before any window opens.

    A file decides the game. Where nobody would see the terminal, a bad one is left for the game's alert.
    """
    if args.mode is not None:
        mode_named(args.mode)
    if args.file:
        with suppress(*([FileError] if unseen else [])):
            args.game = read_game(args.file).variant.key
    if args.players and any(variant.refusal_of_players(len(args.players)) for variant in VARIANTS.values()):
        # Slow to import, and so left for the larger tables, which not every game can seat.
        from gemyahoo.cli.boot import first_game

        if refusal := first_game(args).refusal_of_players(len(args.players)):
            raise UsageError(f"--players: {refusal}")


def _open_window(args: argparse.Namespace, ending: ExitStack) -> Window:
    window = ending.enter_context(Window(_TITLE, *_placement(args)))
    window.set_icon(RESOURCES / "GEMYAHOO.PNG")
    window.cover_screen()
    return window


def _placement(args: argparse.Namespace) -> Placement:
    """As it was left, unless the command line says otherwise."""
    placement = Placement()
    with suppress(FileError):  # The game reports that, and a setting that makes no sense, once it is up.
        placement = stored_placement(peek_settings(args.data_dir), lambda complaint: None)
    return placement._replace(windowed=(args.windowed or placement.windowed) and not args.fullscreen)


def _play(args: argparse.Namespace, window: Window, ending: ExitStack) -> None:
    """Most of the program is imported here, while the window is on its way to the screen."""
    from gemyahoo.cli.boot import boot
    from gemyahoo.host.pygame_host import PygameHost
    from gemyahoo.host.speaker import PygameSpeaker

    speaker = None if args.mute else PygameSpeaker(held=True)
    host = ending.enter_context(PygameHost(window))
    gem, system = boot(args, host, speaker)
    memory = WindowMemory(
        window, system.folder, stored_placement(system.folder.settings(), system.troubles.note)
    )
    gem.spawn(memory.follow(gem))
    for end in (system.folder.close, system.wind_up, memory.write, system.sound.close, gem.shut_down):
        ending.callback(end)
    try:
        gem.settle()
        _collect_as_usual()
        host.set_text_cursor(gem.typing.cursor)
        gem.typing.on_move = host.set_text_cursor
        if speaker:
            host.on_sound_lost = speaker.device_lost
            speaker.release()
        gem.run()
    except GemYahooError:
        raise
    except Exception as bug:
        from gemyahoo.cli.bombs import report

        raise _Bombed(report(gem, system.folder, bug)) from bug


def _collect_as_usual() -> None:
    """What the start has made is there to stay, but a guest's screen, say, must not outlast the guest."""
    gc.freeze()
    gc.set_threshold(2000)
