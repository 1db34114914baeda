"""What only Windows can show."""

import os
import sys
from pathlib import Path

import pytest

from gemyahoo.gem.aes import file_listing
from gemyahoo.gem.aes.drives import Drives
from gemyahoo.host import launcher_windows
from gemyahoo.storage.disk.atomic import write_atomically
from tests.systems import windows_only

pytestmark = windows_only


def test_the_shortcut_keeps_names_outside_the_code_page(tmp_path, monkeypatch):
    home = tmp_path / "Łukasz 李 & 100%"
    monkeypatch.setenv("APPDATA", str(home))
    arguments = f'--data-dir "{home}"'
    for _ in range(2):
        launcher_windows._make_shortcut(sys.executable, arguments, home / "GEMYAHOO.ICO")
    (shortcut,) = home.rglob("*.lnk")
    assert arguments.encode("utf-16-le") in shortcut.read_bytes()


@pytest.mark.parametrize(
    ("typed", "meant"), [("C:", "C:/"), (" c:users", "C:/users"), ("C:*.YAH", "C:/*.YAH")]
)
def test_a_drive_letter_means_the_top_of_that_drive(typed, meant):
    drives, here = Drives(), Path("C:/windows")
    assert drives.typed(typed, here, drives.drive_of(here))[0] == Path(meant)


def test_a_drive_with_nothing_on_it_is_an_empty_folder(tmp_path, monkeypatch):
    def no_first_file(folder):
        raise FileNotFoundError

    monkeypatch.setattr(os, "scandir", no_first_file)
    root = Path(tmp_path.anchor)
    assert file_listing.read_folder(Drives().drive_of(root), root, "*.*") == file_listing.FolderContents()


def test_nothing_is_written_to_a_device(tmp_path):
    with pytest.raises(OSError, match="for a device"):
        write_atomically(tmp_path / "nul.YAH", b"game")
