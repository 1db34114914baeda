import json

import numpy as np
import pytest

from gemyahoo.sound.chip import TICK_RATE, TICKS_A_MS, perform
from gemyahoo.sound.dosound import RegisterWrite, Script, read_script
from gemyahoo.sound.errors import BadSound
from gemyahoo.sound.output import render
from gemyahoo.sound.resample import thin_out
from gemyahoo.sound.speaker import RATE

A_MS = RATE // 1000
CASES = 39


def span(signal, check):
    part = signal[check["span"][0] * A_MS : check["span"][1] * A_MS].astype(float)
    return part - part.mean()


def spectrum(signal, check):
    """Frequencies, with the power at each."""
    part = span(signal, check)
    window, size = np.blackman(len(part)), 8 * len(part)
    power = 2 * abs(np.fft.rfft(part * window, size)) ** 2 / (size * window @ window)
    return np.fft.rfftfreq(size, 1 / RATE), power


def mean(signal, check):
    start, step, width, count = check["windows"]
    return np.array([signal[(start + at * step) * A_MS :][: width * A_MS].mean() for at in range(count)])


def level_db(signal, check):
    return 20 * np.log10(np.maximum(mean(signal, check), 0.01))


def falls(signal, check):
    return (np.diff(20 * np.log10(mean(signal, check))) < -0.5).sum()


def bits(signal, check):
    places = np.rint((np.arange(check["count"]) + 0.5) * check["bit_ms"] * A_MS).astype(int)
    return "".join(str(int(value > 0.5)) for value in signal[places])


def peak_hz(signal, check):
    hertz, power = spectrum(signal, check)
    return hertz[(power * (hertz >= check.get("from_hz", 20))).argmax()]


def band_db(signal, check):
    hertz, power = spectrum(signal, check)
    return 10 * np.log10(np.histogram(hertz, check["edges"], weights=power)[0] + 1e-30)


def spur_db(signal, check):
    hertz, power = spectrum(signal, check)
    stray = (abs(hertz % (2 * check["f0"]) - check["f0"]) > 20) & (hertz >= 20) & (hertz <= 15_000)
    return 10 * np.log10(power[stray].max() / power.max())


def repeat_ms(signal, check):
    part = span(signal, check)
    likeness = np.fft.irfft(abs(np.fft.rfft(part, 2 * len(part))) ** 2)[: len(part)]
    return 10 + likeness[10 * A_MS :].argmax() / A_MS


MEASURES = {
    each.__name__: each for each in (mean, level_db, falls, bits, peak_hz, band_db, spur_db, repeat_ms)
}


@pytest.mark.parametrize("number", range(CASES))
def test_the_chip_sounds_as_a_reference_emulator_does(shared, number):
    cases = json.loads((shared / "sound" / "ym-reference.json").read_text())["cases"]
    assert len(cases) == CASES
    case = cases[number]
    writes = tuple(RegisterWrite(*write) for write in case["writes"])
    if "dosound" in case:
        assert read_script(bytes.fromhex(case["dosound"])).writes == writes
    signal = np.concatenate(list(thin_out(perform(Script(writes, case["ms"])), TICK_RATE)))
    for check in case["checks"]:
        measured = MEASURES[check["measure"]](signal, check)
        if "max" in check:
            assert np.all(measured <= check["max"]), case["name"]
        elif "tol" in check:
            assert measured == pytest.approx(check["expect"], abs=check["tol"]), case["name"]
        else:
            assert measured == check["expect"], case["name"]


def chip_output(writes, ms):
    return np.concatenate(list(perform(Script(tuple(RegisterWrite(0, *write) for write in writes), ms))))


@pytest.mark.parametrize(("voice", "period"), [(0, 284), (1, 71), (2, 4095)])
def test_a_voices_pitch_is_the_clock_over_16_times_its_period(voice, period):
    writes = [(2 * voice, period % 256), (2 * voice + 1, period // 256), (7, 63 - 2**voice), (8 + voice, 15)]
    edges = np.flatnonzero(np.diff(chip_output(writes, 100)))
    assert {TICK_RATE / (2 * ticks) for ticks in np.diff(edges)} == {2_000_000 / (16 * period)}


def test_each_volume_is_3_db_above_the_one_below():
    levels = [chip_output([(7, 63), (8, volume)], 1).mean() for volume in range(1, 16)]
    assert levels[-1] == pytest.approx(1)
    assert np.diff(20 * np.log10(levels)) == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize(
    ("shape", "ramps"),
    [
        (0, "down low low"),
        (4, "up low low"),
        (8, "down down down"),
        (9, "down low low"),
        (10, "down up down"),
        (11, "down high high"),
        (12, "up up up"),
        (13, "up high high"),
        (14, "up down up"),
        (15, "up low low"),
    ],
)
def test_the_envelope_has_the_data_sheets_shapes(shape, ramps):
    ticks = 256 * 10 * TICK_RATE // 2_000_000
    signal = chip_output([(7, 63), (8, 16), (11, 10), (13, shape)], 4)[: 3 * ticks].reshape(3, ticks)
    names = {(0, 1): "up", (1, 0): "down", (0, 0): "low", (1, 1): "high"}
    assert " ".join(names[round(ramp[5]), round(ramp[-5])] for ramp in signal) == ramps


def test_noise_is_even_and_changes_only_at_its_period():
    signal = chip_output([(6, 5), (7, 55), (8, 15)], 2000)
    assert signal.mean() == pytest.approx(0.5, abs=0.02)
    assert np.gcd.reduce(np.diff(np.flatnonzero(np.diff(signal)))) == 16 * 5 * TICK_RATE // 2_000_000


@pytest.mark.parametrize("period", [13, 52, 284, 1911])
def test_a_tone_at_the_socket_has_neither_aliases_nor_seams_between_blocks(period):
    writes = [(0, period % 256), (1, period // 256), (7, 62), (8, 15)]
    signal = render(Script(tuple(RegisterWrite(0, *write) for write in writes), 1200))[:, 0]
    assert spur_db(signal, {"span": [100, 1100], "f0": 125_000 / period}) < -70


def test_writes_that_change_nothing_leave_tone_noise_and_envelope_running():
    setup = [
        RegisterWrite(0, *write)
        for write in [(0, 91), (6, 5), (7, 0x2E), (8, 16), (9, 12), (11, 37), (13, 10)]
    ]
    idle = [RegisterWrite(ms / 3, 0, 91) for ms in range(1, 300, 7)]
    whole, cut = (np.concatenate(list(perform(Script(tuple(each), 100)))) for each in (setup, setup + idle))
    assert whole.std() > 0.1
    assert np.array_equal(whole, cut)


def test_an_envelope_rings_on_after_its_script_has_ended():
    script = read_script(bytes.fromhex("0034 07fe 0810 0c10 0d09 ff00"))
    assert script.ms == 0
    assert sum(map(len, perform(script))) / TICKS_A_MS == pytest.approx(524, abs=1)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("", "cut short"),
        ("080f 8204", "cut short"),
        ("8108", "cut short"),
        ("2001 ff00", "not a Dosound script"),
        ("8000 81080203 ff00", "never ends"),
        ("82ff" * 12 + "ff00", "longer than 60 seconds"),
    ],
)
def test_a_damaged_script_is_refused_with_the_reason(script, reason):
    with pytest.raises(BadSound, match=reason):
        read_script(bytes.fromhex(script))
