"""Guests on loopback: a tap's wait, bytes, memory, and what they cost the host. Needs Linux."""

import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from statistics import median
from typing import NamedTuple

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.views.style.spots import ROLL, Die
from tools.bench.figure import Figure
from tools.bench.process import cpu_used
from tools.guest_pilot import GuestPilot, Page, links_of
from tools.pilot import Pilot

_GUESTS = 7
_TAPS, _TURNS = 60, 6
_IDLE_SECONDS = 15
_BYTES_RECEIVED = 128
"""Where Linux's `tcp_info` has them."""

# It presses each key named on its standard input, and answers with the milliseconds until that was shown.
_HOST = """
import sys, threading, time
from gemyahoo.cli import main
from gemyahoo.gem.aes.events import Key
from gemyahoo.host.pygame_host import PygameHost
keys, asked, hosts = [], [], []
poll, present = PygameHost._poll, PygameHost.present
def polled(host):
    hosts[:] = [host]
    if not keys:
        return poll(host)
    name, since = keys.pop()
    asked.append(since)
    return [*poll(host), Key(name)]
def presented(*frame):
    present(*frame)
    if asked:
        print(1000 * (time.perf_counter() - asked.pop()), flush=True)
def listen():
    for line in sys.stdin:
        keys.append((line.strip(), time.perf_counter()))
        hosts[0].wake()
PygameHost._poll, PygameHost.present = polled, presented
threading.Thread(target=listen, daemon=True).start()
sys.exit(main.main(sys.argv[1:]))
"""


class _Table(NamedTuple):
    process: subprocess.Popen[str]
    links: list[str]

    def key(self, name: str) -> float:
        assert self.process.stdin and self.process.stdout
        print(name, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())

    def memory(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def figures() -> Iterator[Figure]:
    for game in GAMES:
        yield from _one_guest(game)
    others = [f"Player {n}" for n in range(_GUESTS)]
    with _table("classic", "Ann", *others) as table:
        alone, resting = _own_input(table), _resting(table)
    with _table("classic", "Ann", *(f"guest:{name}" for name in others)) as table:
        time.sleep(2)
        empty = table.memory()
        pages = [_joined(link) for link in table.links]
        yield (
            f"the host's key to its pixels with {_GUESTS} guests, beside none",
            _own_input(table),
            alone,
            "ms",
        )
        yield "memory for each of them, beside the aim", (table.memory() - empty) / _GUESTS, 3, "MiB"
        time.sleep(1)
        for page in pages:
            page.frame_came.clear()
        yield "CPU while all wait, beside no guests", _resting(table), resting, "ms/s"
        yield "guests who were sent a frame meanwhile", sum(page.frame_came.is_set() for page in pages), 0, ""


@contextmanager
def _table(game: str, *players: str) -> Iterator[_Table]:
    with tempfile.TemporaryDirectory() as data:
        options = "--data-dir", data, "--listen", "127.0.0.1:0", "--mute", "--seed", "1", "--game", game
        command = [sys.executable, "-c", _HOST, *options, "--players", ",".join(players)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                lines = [process.stdout.readline() for each in players if each.startswith("guest:")]
                time.sleep(3)
                yield _Table(process, [line.split()[-1] for line in lines])
            finally:
                process.kill()


def _joined(link: str) -> Page:
    (page := Page(link)).frame_came.wait()
    return page


def _one_guest(game: str) -> Iterator[Figure]:
    """Each turn has three throws, six picks and a score, and every animation is played out."""
    with tempfile.TemporaryDirectory() as data, redirect_stdout(None):
        pilot = Pilot(Path(data), "--game", game, "--players", "guest:Bob")
        find = GuestPilot(pilot, links_of(pilot)["Bob"]).sight.find
        roll, dice = find(ROLL), [find(Die(position)) for position in range(3)]
        pilot.kill()
    with _table(game, "guest:Bob") as table:
        page, waits = _joined(table.links[0]), []
        before = _received(page)
        for _ in range(_TURNS):
            for picked in ([], dice, dice):
                waits += [_tap(page, die) for die in picked]
                _tap(page, roll)
                time.sleep(0.8)
            for name in ("down", "return"):
                page.send("key", name=name, mods=0, repeat=False)
                time.sleep(0.1)
            time.sleep(1)
        yield f"a tap to the guest's pixels, {game}, beside a bare echo", median(waits), _echo(), "ms"
        yield f"sent for a turn, {game}, beside the aim", (_received(page) - before) / _TURNS / 1000, 75, "KB"


def _tap(page: Page, at: Point) -> float:
    page.frame_came.clear()
    start = time.perf_counter()
    page.send("tap", **at._asdict(), held=False, seen=page.frames)
    page.frame_came.wait(5)
    waited = time.perf_counter() - start
    time.sleep(0.15)
    return 1000 * waited


def _received(page: Page) -> int:
    info = page.socket.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _BYTES_RECEIVED + 8)
    return int(struct.unpack_from("Q", info, _BYTES_RECEIVED)[0])


def _echo() -> float:
    """A byte to another thread and back, after the same pause."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as near,
    ):
        far, waits = listener.accept()[0], []

        def answer() -> None:
            with far:
                while byte := far.recv(1):
                    far.send(byte)

        threading.Thread(target=answer).start()
        for _ in range(10):
            time.sleep(0.1)
            start = time.perf_counter()
            near.send(b".")
            near.recv(1)
            waits.append(1000 * (time.perf_counter() - start))
    return median(waits)


def _own_input(table: _Table) -> float:
    """Picking dice, which every guest is shown too."""
    table.key("space")
    time.sleep(1)
    waits = []
    for n in range(_TAPS):
        waits.append(table.key(str(n % 5 + 1)))
        time.sleep(0.1)
    return median(waits)


def _resting(table: _Table) -> float:
    before = cpu_used(table.process.pid)
    time.sleep(_IDLE_SECONDS)
    return (cpu_used(table.process.pid) - before) / _IDLE_SECONDS
