"""Sample files as other programs write them."""

import struct

import numpy as np


def tone(rate, hertz=440, seconds=0.3):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(rate * seconds)) / rate)


def pcm(wave, bits, order, signed):
    values = np.rint(np.ravel(wave) * 2 ** (bits - 1)).astype(int) + (0 if signed else 2 ** (bits - 1))
    raw = values.astype("<i4").view(np.uint8).reshape(-1, 4)[:, : bits // 8]
    return (raw if order == "little" else raw[:, ::-1]).tobytes()


def wav(wave, rate, bits=16, coding=1, extensible=False, size=None):
    channels = wave.size // len(wave)
    data = wave.astype(f"<f{bits // 8}").tobytes() if coding == 3 else pcm(wave, bits, "little", bits > 8)
    frame = channels * bits // 8
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else coding, channels, rate, rate * frame, frame, bits)
    if extensible:
        form += struct.pack("<HHIH", 22, bits, 0, coding) + bytes.fromhex("000000001000800000aa00389b71")
    body = b"WAVELIST\3\0\0\0odd\0fmt " + struct.pack("<I", len(form)) + form
    body += b"data" + struct.pack("<I", len(data) if size is None else size) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def avr(wave, rate, bits=8, signed=True, length=None):
    flags = (0xFFFF * (wave.ndim == 2), bits, 0xFFFF * signed, 0, 0xFFFF)
    length = len(wave) if length is None else length
    header = b"2BIT" + bytes(8) + struct.pack(">5H2I", *flags, 0xFF00_0000 | rate, length)
    return header.ljust(128, b"\0") + pcm(wave, bits, "big", signed)
