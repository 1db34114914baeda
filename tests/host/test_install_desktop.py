import os
import subprocess
import sys
from contextlib import nullcontext

import pytest

from gemyahoo.cli import install_desktop
from gemyahoo.cli.main import main
from gemyahoo.host import launcher_windows
from tests.systems import set_home, unix_only
from tests.xserver import need, until

MIME_TYPE = "application/x-gemyahoo-game"


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    for name in [name for name in os.environ if name.startswith(("XDG_", "KDE_", "GNOME_", "DESKTOP_"))]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("DISPLAY", raising=False)
    set_home(monkeypatch, home)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.setattr(sys, "platform", "linux")
    return home


def ask(*command):
    need(command[0])
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout.strip()


def contents(folder):
    return {path: path.is_dir() or path.read_bytes() for path in folder.rglob("*")}


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def test_the_desktop_knows_the_launcher_and_saved_games(home, tmp_path):
    need("update-mime-database", "mimetype")
    assert main(["install-desktop"]) == 0
    assert ask("desktop-file-validate", home / ".local/share/applications/gemyahoo.desktop") == ""
    assert (home / ".local/share/icons/hicolor/256x256/apps/gemyahoo.png").read_bytes().startswith(b"\x89PNG")
    assert ask("xdg-mime", "query", "default", MIME_TYPE) == "gemyahoo.desktop"
    for name in ("GAME.YAH", "game.yah", "Game.Yah"):
        (tmp_path / name).write_text('{"format": 1}')
        assert ask("xdg-mime", "query", "filetype", tmp_path / name) == MIME_TYPE


@unix_only("desktop files")
@pytest.mark.parametrize("folder", ["plain", "my games", "a=b 100% %f \"q\" 'r' $HOME `id` \\ ;\n\tü"])
def test_the_launcher_starts_the_interpreter_wherever_it_lies(home, tmp_path, monkeypatch, folder):
    told, game = tmp_path / "told", tmp_path / "a game.YAH"
    python = script(tmp_path / folder / "python", f'printf "%s|" "$@" >{told}.new; mv {told}.new {told}')
    monkeypatch.setattr(sys, "executable", str(python))
    assert main(["install-desktop", "--data-dir", str(python.parent)]) == 0
    launcher = home / ".local/share/applications/gemyahoo.desktop"
    assert ask("desktop-file-validate", launcher) == ""
    assert ask("xdg-mime", "query", "default", MIME_TYPE) == "gemyahoo.desktop"
    ask("gio", "launch", launcher, game)
    until(told.exists, "the launcher to start the game")
    assert told.read_text() == f"-P|-m|gemyahoo|--no-terminal|--data-dir|{python.parent}|{game}|"


def test_removing_leaves_no_trace_in_the_folders_that_xdg_names(home, monkeypatch, capsys):
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        (home / variable).mkdir()
        monkeypatch.setenv(variable, str(home / variable))
    before = contents(home)
    assert main(["install-desktop"]) == main(["install-desktop"]) == 0
    assert (home / "XDG_DATA_HOME/applications/gemyahoo.desktop").exists()
    assert main(["install-desktop", "--remove"]) == 0
    assert contents(home) == before
    assert main(["install-desktop", "--remove"]) == 0
    assert capsys.readouterr().out.endswith("There was nothing to remove.\n")


@pytest.mark.parametrize(
    "defaults",
    [
        b"# caf\xe9\n[Added Associations]\ntext/plain=edit.desktop;\n",
        b"[Default Applications]\r\ntext/plain=edit.desktop\r\n\r\n[Added Associations]\r\n",
        f"[Default Applications]\n{MIME_TYPE}=edit.desktop".encode(),
    ],
)
def test_the_players_own_associations_outlive_ours(home, defaults):
    need("update-mime-database")
    kept, other = home / "dotfiles.list", home / ".local/share/mime/packages/other.xml"
    kept.write_bytes(defaults)
    (home / ".config").mkdir()
    (home / ".config/mimeapps.list").symlink_to(kept)
    other.parent.mkdir(parents=True)
    other.write_text(
        '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">'
        '<mime-type type="application/x-other"><glob pattern="*.other"/></mime-type></mime-info>'
    )
    assert main(["install-desktop"]) == 0
    assert f"{MIME_TYPE}=gemyahoo.desktop;".encode() in kept.read_bytes()
    assert main(["install-desktop", "--remove"]) == 0
    assert kept.read_bytes() == defaults
    globs = (home / ".local/share/mime/globs2").read_text()
    assert "*.other" in globs
    assert "gemyahoo" not in globs


def test_a_missing_tool_is_named(home, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(home))
    assert main(["install-desktop"]) == 0
    assert "shared-mime-info" in capsys.readouterr().out


def test_a_folder_that_cannot_be_written_is_named(home, capsys):
    (home / ".local").write_text("in the way")
    assert main(["install-desktop"]) == 1
    assert f"cannot write {home / '.local/share/applications'}" in capsys.readouterr().err


def test_a_missing_icon_is_named_before_anything_is_written(home, monkeypatch, capsys):
    monkeypatch.setattr(install_desktop, "RESOURCES", home)
    assert main(["install-desktop"]) == 1
    assert "GEMYAHOO.PNG is missing" in capsys.readouterr().err
    assert contents(home) == {}


def test_elsewhere_it_says_what_it_cannot_do(home, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["install-desktop"]) == 1
    assert "cannot add a launcher or a .YAH association on macOS" in capsys.readouterr().err
    assert contents(home) == {}


class FakeRegistry:
    """As much of winreg as is used, for the current user only."""

    HKEY_CURRENT_USER, REG_SZ = "user", 1

    def __init__(self, keys):
        self.keys = {path: dict(values) for path, values in keys.items()}

    def CreateKey(self, root, path):
        parts = path.split("\\")
        for length in range(3, len(parts) + 1):
            self.keys.setdefault("\\".join(parts[:length]), {})
        return self.OpenKey(root, path)

    def OpenKey(self, root, path):
        if root != self.HKEY_CURRENT_USER or path not in self.keys:
            raise FileNotFoundError
        return nullcontext(path)

    def DeleteKey(self, root, path):
        with self.OpenKey(root, path) as key:
            if self.QueryInfoKey(key)[0]:
                raise PermissionError
            del self.keys[key]

    def QueryInfoKey(self, key):
        return sum(path.startswith(key + "\\") for path in self.keys), len(self.keys[key]), 0

    def QueryValueEx(self, key, name):
        if name not in self.keys[key]:
            raise FileNotFoundError
        return self.keys[key][name], self.REG_SZ

    def SetValueEx(self, key, name, reserved, kind, value):
        self.keys[key][name] = value

    def DeleteValue(self, key, name):
        del self.keys[key][name]


EXTENSION = r"Software\Classes\.yah"


@pytest.mark.parametrize(
    "before", [{}, {EXTENSION: {"": "editor.file"}}, {EXTENSION: {"Content Type": "text"}}]
)
def test_on_windows_the_registry_and_start_menu_are_set_and_put_back(home, tmp_path, monkeypatch, before):
    registry = FakeRegistry(before)
    shortcut = home / "Microsoft/Windows/Start Menu/Programs/gemyahoo.lnk"
    shortcut.parent.mkdir(parents=True)
    monkeypatch.setattr(launcher_windows, "_make_shortcut", lambda *words: shortcut.write_text(words[1]))
    pythonw = script(tmp_path / "My Python/pythonw.exe", "")
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "My Python/python.exe"))
    monkeypatch.setenv("APPDATA", str(home))

    assert main(["install-desktop"]) == main(["install-desktop"]) == 0
    file_type = "Software\\Classes\\" + registry.keys[EXTENSION][""]
    arguments = "-P -m gemyahoo --no-terminal"
    assert registry.keys[rf"{file_type}\shell\open\command"][""] == f'"{pythonw}" {arguments} "%1"'
    assert registry.keys[rf"{file_type}\DefaultIcon"][""].endswith("GEMYAHOO.ICO")
    assert shortcut.read_text() == arguments

    assert main(["install-desktop", "--remove"]) == 0
    assert registry.keys == before
    assert not shortcut.exists()
