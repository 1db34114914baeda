"""The game's sound through a private PulseAudio server, which restarts."""

import numpy as np

from tests.xserver import COMMAND, XServer, need, until


def test_the_mixer_knows_our_name_and_sound_returns_after_a_restart(tmp_path):
    need("pulseaudio", "pactl", "parec")
    with XServer((640, 480)) as x:
        socket, heard = x.home / "pulse-socket", tmp_path / "heard.raw"
        x.env |= {"PULSE_SERVER": f"unix:{socket}", "XDG_RUNTIME_DIR": str(x.home)}
        del x.env["SDL_AUDIODRIVER"]

        def serve():
            modules = f"module-native-protocol-unix socket={socket} auth-anonymous=1", "module-null-sink"
            server = x.run("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules))
            until(lambda: "null" in x.tool("pactl", "list", "short", "sinks", check=False), "the server")
            heard.write_bytes(b"")
            x.run("parec", "--device=null.monitor", "--latency-msec=50", "--format=s16le", "--raw", heard)
            return server

        def a_click_is_heard():
            x.key("F8", "F9")
            return np.fromfile(heard, np.uint8).any()

        server = serve()
        x.window(game := x.run(*COMMAND, "--data-dir", tmp_path / "data", "--players", "Ann", "--seed", 1))
        until(a_click_is_heard, "sound")
        assert 'application.name = "gemyahoo"' in x.tool("pactl", "list", "sink-inputs")
        server.stop()
        # A sound that finds no server must not put the next try off for long.
        x.xdotool("sleep", 1.5, "key", "space", "sleep", 1.5)
        serve()
        until(a_click_is_heard, "sound after the restart", timeout=20)
        assert game.stop() == 0
