"""The host in this process, on SDL's dummy driver."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pygame
import pytest

from gemyahoo.gem.aes.events import Dropped, Key, Mod, Modifiers, Motion, Press, Text
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.host.pygame_host import AWAKE_SECONDS
from gemyahoo.host.window import Window
from tests.host.echo import ARROW, PALETTE, card
from tests.systems import unix_only
from tests.xserver import CHECKOUT, PATIENCE, until

WHITE, BLACK, RED, GREEN = PALETTE.tolist()
ST_LOW = mode_named("st-low")


def pixels_of(window):
    return pygame.surfarray.array3d(window.surface).swapaxes(0, 1)


def resize(window, size):
    window._pane.frame.size = size


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def test_a_frame_that_is_drawn_into_again_is_shown_again(host, window):
    pixels = card(ST_LOW)
    host.present(pixels)
    pixels[0, 0] = pixels[199, 319] = 0
    host.present(pixels)
    assert np.array_equal(pixels_of(window), PALETTE[pixels].repeat(2, 0).repeat(2, 1))


def test_a_host_with_16_bit_pixels_gets_the_same_picture(host, window, monkeypatch):
    surface = pygame.Surface((320, 200), 0, 16)
    monkeypatch.setattr(Window, "surface", surface)
    host.present(card(ST_LOW))
    assert np.array_equal(pixels_of(window) >> 3, PALETTE[card(ST_LOW)] >> 3)


def test_a_new_mode_is_letterboxed_with_nothing_left_of_the_old(host, window):
    host.present(card(ST_LOW))
    mode = mode_named("tt-low")
    host.set_mode(mode, PALETTE)
    host.present(card(mode))
    assert pixels_of(window)[0, [52, 53, 585, 586]].tolist() == [BLACK, RED, RED, BLACK]


def test_a_new_palette_shows_on_an_unchanged_frame(host, window):
    host.present(card(ST_LOW))
    host.set_mode(ST_LOW, PALETTE[::-1])
    host.present(card(ST_LOW))
    assert pixels_of(window)[-1, -1].tolist() == WHITE


def test_scanlines_dim_the_lower_part_of_each_line_until_turned_off(host, window):
    host.present(card(ST_LOW))
    plain = pixels_of(window)
    host.set_picture("fill", frozenset({"scanlines"}))
    assert np.array_equal(pixels_of(window)[::2], plain[::2])
    assert 100 < pixels_of(window)[1::2].max() < 200
    host.set_picture("fill", frozenset())
    assert np.array_equal(pixels_of(window), plain)


@pytest.mark.parametrize(("name", "tinted"), [("st-high", True), ("st-low", False)])
def test_paper_white_is_for_monochrome_modes(host, window, name, tinted):
    mode = mode_named(name)
    host.set_picture("fill", frozenset({"paper"}))
    host.set_mode(mode, PALETTE[: mode.colours])
    host.present(np.zeros((mode.height, mode.width), np.uint8))
    assert pixels_of(window).min() > 200
    assert (pixels_of(window)[0, 0].tolist() != WHITE) == tinted


def test_the_border_shows_colour_0_and_the_mouse_follows_the_picture(host, window):
    host.present(card(ST_LOW))
    host.set_picture("fill", frozenset({"border"}))
    assert pixels_of(window)[[24, 25], [39, 40]].tolist() == [WHITE, RED]
    post(pygame.MOUSEMOTION, pos=(42, 27))
    assert host.wait(0) == [Motion(Point(1, 1))]


def test_scanlines_run_on_through_the_border(host, window):
    host.set_picture("fill", frozenset({"border", "scanlines"}))
    resize(window, (1120, 700))
    host.present(np.zeros((200, 320), np.uint8))
    assert pixels_of(window)[350].min() > 0
    assert (pixels_of(window) == pixels_of(window)[:, 560:561]).all()
    assert len(np.unique(pixels_of(window)[5:20])) > 1


def test_any_look_survives_any_window_size(host, window):
    host.set_picture("integer", frozenset({"border", "scanlines", "paper"}))
    for size in [(1, 1), (2, 300), (300, 2), (319, 201), (801, 499)]:
        resize(window, size)
        host.present(card(ST_LOW))
        assert pixels_of(window).any(), size


def test_the_cursor_is_scaled_like_the_picture(host, monkeypatch):
    cursors = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", lambda *cursor: cursors.append(cursor))
    host.set_pointer(Pointer(Point(7, 3), ARROW.mask, ARROW.data))
    host.set_mode(mode_named("st-medium"), PALETTE)
    host.present(np.zeros((200, 640), np.uint8))
    assert [(hot_spot, form.get_size()) for hot_spot, form in cursors] == [
        ((15, 7), (32, 32)),
        ((7, 7), (16, 32)),
    ]
    form = cursors[0][1]
    assert np.array_equal(pygame.surfarray.array_alpha(form).T, 255 * ARROW.mask.repeat(2, 0).repeat(2, 1))
    assert [form.get_at(at)[:3] for at in [(0, 30), (4, 30)]] == [(255, 255, 255), (0, 0, 0)]


def test_motion_is_coalesced_but_never_across_a_click(host):
    for x in (10, 20, 30):
        post(pygame.MOUSEMOTION, pos=(x, 0))
    post(pygame.MOUSEBUTTONDOWN, pos=(30, 0), button=1)
    for x in (40, 50, 51):
        post(pygame.MOUSEMOTION, pos=(x, 0))
    assert host.wait(None) == [Motion(Point(15, 0)), Press(Point(15, 0)), Motion(Point(25, 0))]


def test_a_key_that_was_let_go_while_we_were_busy_has_not_repeated(host):
    key = {"key": pygame.K_DOWN, "scancode": pygame.KSCAN_DOWN, "mod": 0}
    post(pygame.KEYDOWN, **key)
    assert host.wait(0) == [Key("down")]
    for kind in (pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP, pygame.KEYDOWN):
        post(kind, **key)
    assert host.wait(0) == [Key("down")]


def test_a_dropped_file_arrives(host):
    post(pygame.DROPFILE, file="/games/Zoë 1.YAH")
    assert host.wait(None) == [Dropped(Path("/games/Zoë 1.YAH"))]


def test_altgr_as_windows_reports_it_still_types(host):
    post(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    post(pygame.TEXTINPUT, text="@")
    assert host.wait(None) == [Key("q"), Text("@")]


def test_command_is_control_on_a_mac(host, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LGUI)
    assert host.wait(None) == [Modifiers(Mod.CONTROL), Key("z", Mod.CONTROL)]


def test_a_wait_lasts_until_its_deadline_whatever_is_ignored_meanwhile(host):
    deadline = host.now() + 0.05
    post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=4)
    assert host.wait(deadline) == []
    assert host.now() >= deadline


def test_offloaded_work_runs_beside_the_loop_and_ends_the_wait(host):
    go, done = threading.Event(), []
    host.offload(lambda: done.append(go.wait(PATIENCE)))
    assert not done
    go.set()
    deadline = host.now() + PATIENCE
    host.wait(deadline)
    assert done == [True]
    assert host.now() < deadline


@unix_only("xdg-open")
def test_a_document_goes_to_the_viewer_without_waiting_for_it(host, tmp_path, monkeypatch, capfd):
    viewer, told = tmp_path / "xdg-open", tmp_path / "told"
    viewer.write_text(
        '#!/bin/sh\necho noise; echo noise >&2\necho "$$ $1" >new; mv new told\nexec sleep 99\n'
    )
    viewer.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.chdir(tmp_path)
    assert host.open_document(Path("-my $card.pdf"))
    until(told.exists, "the viewer to start")
    process, document = told.read_text().strip().split(" ", 1)
    session = os.getsid(int(process))
    os.kill(int(process), signal.SIGTERM)
    assert document == str(tmp_path / "-my $card.pdf")
    assert session != os.getsid(0)
    assert capfd.readouterr() == ("", "")


def test_without_a_viewer_the_caller_is_told(host, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not host.open_document(tmp_path / "card.pdf")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "nonesuch"}])
def test_no_display_is_an_error_and_not_an_unseen_game(tmp_path, driver):
    done = subprocess.run(
        [sys.executable, "-m", "tests.host.echo", "st-low"],
        env={"XDG_RUNTIME_DIR": str(tmp_path), **driver},
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert "DisplayError: cannot open a window: " in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("player", ["guest", "gamepad"])
def test_the_screen_saver_waits_for_a_guest_or_a_gamepad_and_then_may_start(host, monkeypatch, player):
    assert pygame.display.get_allow_screensaver()
    if player == "guest":
        host.stay_awake()
    else:
        post(pygame.CONTROLLERBUTTONDOWN, button=0, instance_id=0)
    host.wait(0)
    assert not pygame.display.get_allow_screensaver()
    later = host.now() + AWAKE_SECONDS
    monkeypatch.setattr(host, "now", lambda: later)
    host.wait(0)
    assert pygame.display.get_allow_screensaver()
