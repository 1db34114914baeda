import re
from pathlib import Path

import pytest

from gemyahoo.cli.arguments import COMMANDS, MACHINES, parse
from gemyahoo.gem.vdi import modes
from gemyahoo.rules.game import Player
from tests.cli.command import complaint, output


def test_nothing_given_plays_with_nothing_decided():
    args = parse([])
    assert args.command == "play"
    assert not any(value for name, value in vars(args).items() if name != "command")


def test_options_go_before_or_after_the_command():
    before, after = (
        parse(["--data-dir", "show", "--json", "show", "A.YAH"]),
        parse(["show", "--json", "A.YAH", "--data-dir=show"]),
    )
    assert before == after
    assert (before.command, before.file, before.data_dir) == ("show", Path("A.YAH"), Path("show"))


def test_play_takes_a_file_among_its_options():
    args = parse(
        ["--mode", "800x600", "a.yah", "--machine", "STE", "--seed", "0", "--mute", "--data-dir=~/x"]
    )
    assert (args.file, args.mode, args.machine, args.seed, args.mute) == (
        Path("a.yah"),
        "800x600",
        "ste",
        0,
        True,
    )
    assert args.data_dir == Path.home() / "x"
    assert parse(["show", "--", "-odd.YAH"]).file == Path("-odd.YAH")


def test_the_machines_are_the_vdis():
    assert tuple(modes.MACHINES) == MACHINES


def test_computers_get_names_of_their_own():
    assert parse(["--players", "cpu:expert, CPU:Expert ,expert 2, Zoë"]).players == (
        Player("Expert", "expert"),
        Player("Expert 3", "expert"),
        Player("expert 2"),
        Player("Zoë"),
    )


def test_simulate_has_defaults():
    args = parse(["simulate", "--games", "5"])
    assert (args.game, args.level, args.games, args.seed) == ("triple", "expert", 5, None)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["--players", "a,b,c,d,e"], "Triple Yahoo takes 1 to 4 players, not 5"),
        (["--players", "a,b,c,d,e,f,g,h,i"], "the most is 8"),
        (["--players", "Ann,,Bob"], "can't be empty"),
        (["--players", "A" * 41], "at most 40"),
        (["--players", "cpu:god"], "novice, casual, strong, expert"),
        (["--players"], "expected one argument"),
        (["A.YAH", "--players", "Ann"], "not both"),
        (["--game", "poker"], "triple, top"),
        (["--machine", "amiga"], "st, ste, tt, falcon"),
        (["--seed", "-1"], "whole number from 0"),
        (["--seed", "9" * 5000], "whole number from 0"),
        (["simulate", "--games", "0"], "whole number from 1"),
        (["--data-dir", __file__], "not a folder"),
        (["--data-dir", ""], "not a folder"),
        (["--json"], "not to play"),
        (["scores", "--remove"], "belongs to install-desktop"),
        (["--bogus\n\x1b[2J"], r"--bogus\n\x1b[2J"),
        (["shwo", "A.YAH"], "neither a file nor a command"),
        (["show"], "needs a saved game"),
        (["show", ""], "name is empty"),
        (["show", "A.YAH", "B.YAH"], "no use for 'B.YAH'"),
        (["modes", "all"], "no use for 'all'"),
    ],
)
def test_a_mistake_gets_one_line(argv, cause):
    assert cause in complaint(*argv)


def test_help_and_version():
    assert all(name in output("--help") for name in COMMANDS)
    assert "--level" in output("simulate", "-h") == output("help", "simulate")
    assert "--level" not in output("show", "--help")
    assert re.match(r"gemyahoo \d+\.\d+\.\d+", output("--version"))


def test_the_manual_names_every_command_and_option():
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text("utf-8")
    words = {word for name, command in COMMANDS.items() for word in (name, *command.takes.split())}
    assert [word for word in words if word not in manual] == []
