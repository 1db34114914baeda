"""The two tunes, each for the chip's three voices."""

from tools.sounds.instruments import BASS, CHORDS, DRUMS, HORN, LEAD, TRUMPET
from tools.sounds.tracker import Part, Score

# Inversions, so that the arpeggios stay close together under the tune.
_C, _AM, _F, _G, _E7 = "E4+3+8", "E4+5+8", "F4+4+7", "D4+5+9", "D4+2+6+9"


def _comping(first: str, second: str) -> str:
    """A bar of chords on the off-beats, with one chord for each half."""
    return f". . {first} - . {first} {first} -   . . {second} - . {second} {second} - |"


# 125 beats a minute, a row to a sixteenth. A rising call and its falling answer, the same a fourth higher,
# a turn through E7, and a last "Ya-hoo!". Bass and drums share a voice, as they must on this chip.
TITLE = Score(
    6,
    [
        Part(
            LEAD,
            """
            G4  -  C5 -    E5 - -  G5   -  - E5 -    G5 - A5 G5 |
            E5  -  -  C5   -  - A4 -    C5 - D5 -    E5 - -  .  |
            A4  -  C5 -    F5 - -  A5   -  - F5 -    A5 - C6 A5 |
            G5  -  -  D5   -  - B4 -    D5 - E5 -    D5 - B4 -  |
            G4  -  C5 -    E5 - -  G5   -  - E5 -    G5 - A5 G5 |
            G#5 -  -  E5   -  - B5 -    A5 - -  E5   -  - C6 B5 |
            A5  -  C6 -    A5 - F5 -    G5 - B5 -    D6 - B5 -  |
            C6  -  -  G5   -  - E5 -    C5 - -  .    .  . G5 -  |
            C6  -  -  -    -  - -  -    -  - -  -
            """,
        ),
        Part(
            CHORDS,
            "".join(_comping(chord, chord) for chord in (_C, _AM, _F, _G, _C))
            + _comping(_E7, _AM)
            + _comping(_F, _G)
            + f"{_C} - - {_C}  - - {_C} -  {_C} - - .  . . {_G} - | G4+5+9 - - -  - - - -  - - - -",
        ),
        Part(
            BASS,
            """
            kick  C2 C3 C2     snr - C3   G2   kick C2 C3 C2   snr -   G2  B2  |
            kick  A1 A2 A1     snr - A2   E2   kick A1 A2 A1   snr -   A2  G2  |
            kick  F2 F2 C2     snr - F2   C2   kick F2 A2 F2   snr -   F2  F#2 |
            kick  G2 G2 D2     snr - G2   D2   kick G1 G2 G1   snr snr A1  B1  |
            kick  C2 C3 C2     snr - C3   G2   kick C2 C3 C2   snr -   C2  D2  |
            kick  E2 E2 B1     snr - E2   G#2  kick A1 A2 A1   snr -   A2  G2  |
            kick  F2 F2 C2     snr - F2   F#2  kick G2 G2 D2   snr -   G2  B1  |
            kick  C2 -  kick   G2  - kick E2   C2   -  .  .    snr snr snr snr |
            crash -  -  -      -   - -    -    -    -  -  -
            """,
        ),
    ],
    DRUMS,
)

# In triplets: a bugle call, a roll on the snare, then up through F and G to a shimmering C.
FANFARE = Score(
    6,
    [
        Part(
            TRUMPET, "G4 C5 E5  G5 - E5  G5 - -  - - . | A5 - F5  C6 - A5  B5 - G5  D6 - B5 | C6" + " -" * 12
        ),
        Part(
            HORN, "E4 G4 C5  E5 - C5  E5 - -  - - . | F5 - C5  A5 - F5  G5 - D5  B5 - G5 | C5+4+7" + " -" * 12
        ),
        Part(
            BASS,
            "C2 - -  C3 - G2  C2 - -  snr snr snr | F2 - -  A2 - F2  G2 - -  G1 snr snr | C2 - - crash"
            + " -" * 9,
        ),
    ],
    DRUMS,
)
