"""The adapters, against a stand-in with AccessKit's documented calls. .ci/orca tries the real one."""

import sys
import threading
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from gemyahoo.host import screen_reader
from gemyahoo.host.screen_reader import ScreenReader

HANDLE = 1234


def arrive(reader, handler):
    changed = threading.Event()
    reader.on_change = changed.set
    assert handler() is None
    assert changed.wait(60)


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_each_sentence_is_a_new_node_with_the_focus(monkeypatch, platform):
    real = pytest.importorskip("accesskit", exc_type=ImportError)
    systems = MagicMock()
    parts = {name: getattr(real, name) for name in ("Node", "Role", "Tree", "TreeUpdate")}
    stand_in = SimpleNamespace(**parts, windows=systems.windows, macos=systems.macos, unix=systems.unix)
    monkeypatch.setitem(sys.modules, "accesskit", stand_in)
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(screen_reader, "native_window", lambda window_id: HANDLE)
    make = {
        "win32": systems.windows.SubclassingAdapter,
        "darwin": systems.macos.SubclassingAdapter.for_window,
        "linux": systems.unix.Adapter,
    }[platform]
    reader, adapter = ScreenReader("Dice"), make.return_value
    for _ in range(2):
        reader.join(1)
    [call] = make.call_args_list
    assert platform == "linux" or call.args[0] == HANDLE

    reader.set_focus(True)
    reader.say("Unheard")
    assert not reader.is_heard and adapter.mock_calls == []

    arrive(reader, call.args[platform != "linux"])
    reader.say("One")
    reader.say("Bad\udcff\0name")
    updates = [each.args[0]() for each in adapter.update_if_active.call_args_list]
    assert [dict(each.nodes)[each.focus].label for each in updates] == ["One", "Bad  name"]
    assert updates[0].focus != updates[1].focus
    assert adapter.update_if_active.return_value.raise_events.call_count == 2
    told = {"darwin": adapter.update_view_focus_state, "linux": adapter.update_window_focus_state}
    assert [system for system, tell in told.items() if tell.called] == [platform] * (platform in told)

    if platform == "linux":
        arrive(reader, call.args[2])
        assert not reader.is_heard


def test_without_accesskit_nobody_listens(monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    reader = ScreenReader("Dice")
    reader.join(1)
    reader.set_focus(True)
    reader.say("Unheard")
    assert not reader.is_heard
