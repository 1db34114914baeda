"""What may be typed after `gemyahoo`."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from gemyahoo.cli.network_options import PORT, listen_address, public_url
from gemyahoo.cli.option_values import folder, language_code, one_of, player_list, whole_number
from gemyahoo.errors import GemYahooError
from gemyahoo.rules.game import LEVELS
from gemyahoo.rules.variants import FIRST_VARIANT, VARIANTS

MACHINES = ("st", "ste", "tt", "falcon")
MAX_SEED = 2**64 - 1
MAX_GAMES = 10_000_000
_FIRST_GAME = "game", FIRST_VARIANT.key
_SUMMARY = "Triple Yahoo, TopYahtzee, Classic Yahoo and Yatzy, on a small GEM."


class UsageError(GemYahooError):
    """The command line makes no sense."""


class Subcommand(NamedTuple):
    summary: str
    takes: str
    """The options that matter to it; FILE if it needs one."""
    defaults: tuple[tuple[str, object], ...] = ()


COMMANDS = {
    "play": Subcommand(
        "Opens the game.",
        "--game --language --mode --machine --windowed --fullscreen --no-terminal --players --seed --mute"
        " --data-dir --listen --public-url",
    ),
    "modes": Subcommand("Lists the video modes.", "--json"),
    "show": Subcommand("Prints the score cards of a saved game.", "FILE --json"),
    "scores": Subcommand("Prints the high scores.", "--game --json --data-dir", (_FIRST_GAME,)),
    "stats": Subcommand("Prints everyone's record.", "--game --json --data-dir", (_FIRST_GAME,)),
    "advise": Subcommand("Ranks the moves open to the player on turn.", "FILE --json"),
    "review": Subcommand("Splits each player's result into luck and skill.", "FILE --json"),
    "simulate": Subcommand(
        "Has the computer play solitaire games.",
        "--game --level --games --seed --json",
        (_FIRST_GAME, ("level", "expert"), ("games", 1000)),
    ),
    "install-desktop": Subcommand(
        "Adds the launcher, icon and .YAH association for this user.", "--remove --data-dir"
    ),
}


def parse(argv: Sequence[str]) -> argparse.Namespace | None:
    """Every option by name, with `command` and `file`; None once help or the version is printed.

    Raises `UsageError`.
    """
    parser = _Parser()
    parser.add_argument("words", nargs="*")
    for option, details in _OPTIONS.items():
        parser.add_argument(*option.split(), **details)
    # argparse loses track of "--" when options and words are mixed.
    end = argv.index("--") if "--" in argv else len(argv)
    args = parser.parse_intermixed_args(argv[:end])
    words = [*vars(args).pop("words"), *argv[end + 1 :]]
    if words[:1] == ["help"]:
        args.help, words = True, words[1:]
    args.command = words.pop(0) if words and words[0] in COMMANDS else "play"
    if args.help or args.version:
        print(_help(args.command) if args.help else _version())
        return None
    args.file = _file(args.command, words)
    _check_options(args)
    for name, default in COMMANDS[args.command].defaults:
        if getattr(args, name) is None:
            setattr(args, name, default)
    return args


class _Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        """It prints no help, so it is spared laying out a usage and measuring the terminal."""
        formatter = partial(argparse.HelpFormatter, width=80)
        super().__init__(usage="gemyahoo", formatter_class=formatter, add_help=False, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message.removeprefix('argument ')} (see gemyahoo --help)")


def _file(command: str, words: list[str]) -> Path | None:
    needed = "FILE" in COMMANDS[command].takes
    if command == "play" and words and words[0].replace("-", "").isalpha() and not Path(words[0]).exists():
        raise UsageError(f"{words[0]!r} is neither a file nor a command ({', '.join(COMMANDS)})")
    if needed and not words:
        raise UsageError(f"{command} needs a saved game: gemyahoo {command} FILE.YAH")
    if extra := words[1 if needed or command == "play" else 0 :]:
        raise UsageError(f"{command} has no use for {extra[0]!r} (see gemyahoo {command} --help)")
    if words == [""]:
        raise UsageError("the file's name is empty")
    return Path(words[0]) if words else None


def _check_options(args: argparse.Namespace) -> None:
    # The options of play are let through everywhere, so that they can stand in an alias.
    allowed = f"{COMMANDS['play'].takes} {COMMANDS[args.command].takes}".split()
    for option in ("--json", "--level", "--games", "--remove"):
        if getattr(args, option[2:]) and option not in allowed:
            owners = ", ".join(name for name, command in COMMANDS.items() if option in command.takes.split())
            raise UsageError(f"{option} belongs to {owners}, not to {args.command}")
    if args.windowed and args.fullscreen:
        raise UsageError("give --windowed or --fullscreen, not both")
    if args.command == "play" and args.file and args.players:
        raise UsageError("a saved game has its own players: give a file or --players, not both")


def _switch(help: str) -> dict[str, Any]:
    return {"action": "store_true", "help": help}


def _choice(choices: Sequence[str], help: str) -> dict[str, Any]:
    return {"type": one_of(choices), "metavar": "|".join(choices), "help": help}


_OPTIONS: dict[str, dict[str, Any]] = {
    "--game": _choice(tuple(VARIANTS), ", ".join(variant.title for variant in VARIANTS.values())),
    "--language": {"type": language_code, "metavar": "CODE", "help": "such as en or de; it is remembered"},
    "--mode": {"metavar": "NAME", "help": "a video mode from `gemyahoo modes`, or WIDTHxHEIGHT"},
    "--machine": _choice(MACHINES, "decides chip or DMA sound, and a flat or 3D look"),
    "--windowed": _switch("a resizable window, from now on"),
    "--fullscreen": _switch("the full screen, from now on"),
    "--no-terminal": _switch("show errors in an alert, as a launcher needs"),
    "--players": {
        "type": player_list,
        "metavar": "Ann,guest:Bob,cpu:expert",
        "help": f"start that game at once; computers are {', '.join(LEVELS)}",
    },
    "--listen": {
        "type": listen_address,
        "metavar": "HOST:PORT",
        "help": f"where guests are served, while there are any (default: every interface, port {PORT})",
    },
    "--public-url": {
        "type": public_url,
        "metavar": "URL",
        "help": "the address to put in guests' links, behind a tunnel or proxy",
    },
    "--seed": {"type": whole_number(0, MAX_SEED), "metavar": "N", "help": "repeatable dice"},
    "--mute": _switch("no sound, and no audio device opened"),
    "--data-dir": {
        "type": folder,
        "metavar": "DIR",
        "help": "where your scores, games and preferences live",
    },
    "--json": _switch("print one JSON object"),
    "--level": _choice(LEVELS, "how well the computer plays"),
    "--games": {"type": whole_number(1, MAX_GAMES), "metavar": "N", "help": "how many games"},
    "--remove": _switch("take them away again"),
    "--version": _switch("print the version"),
    "-h --help": _switch("print this help"),
}


def _help(name: str) -> str:
    command = COMMANDS[name]
    parser = argparse.ArgumentParser(add_help=False, formatter_class=argparse.RawDescriptionHelpFormatter)
    takes = command.takes.split()
    if name == "play":
        parser.usage = "gemyahoo [FILE.YAH] [options]\n       gemyahoo COMMAND [options]"
        listing = "".join(f"\n  {name:17}{other.summary}" for name, other in COMMANDS.items())
        parser.description = f"{_SUMMARY}\n\ncommands (play, if none):{listing}"
        parser.epilog = "`gemyahoo COMMAND --help` gives a command's own options."
        takes.append("--version")
    else:
        parser.usage = (
            f"gemyahoo {name} FILE.YAH [options]" if "FILE" in takes else f"gemyahoo {name} [options]"
        )
        parser.description = command.summary
    for option, details in _OPTIONS.items():
        if option in takes:
            default = dict(command.defaults).get(option[2:])
            remark = f" (default: {default})" if default else ""
            parser.add_argument(option, **details | {"help": details["help"] + remark})
    return parser.format_help().rstrip()


def _version() -> str:
    from importlib.metadata import version

    return f"gemyahoo {version('gemyahoo')}"
