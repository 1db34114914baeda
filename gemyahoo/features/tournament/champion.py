"""The announcement of a tournament's champion."""

import random
from collections.abc import Iterator
from functools import cache, partial

from gemyahoo.features.dialogs.stretching import enlarged, stretched
from gemyahoo.features.tournament.board_style import BoardStyle, board_style, entrant_label, medal
from gemyahoo.features.tournament.spoken_standings import spoken_podium
from gemyahoo.features.tournament.words import called, champions, entrant_names, title
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW
from gemyahoo.language import tr
from gemyahoo.rules.tournament import Tournament
from gemyahoo.sound.cues import Cue
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.art import trophy
from gemyahoo.views.style.type_sizes import announcing_font

_STEPS = {1: (1, 0.42), 2: (0, 0.30), 3: (2, 0.21)}
"""By place: a step's position from the left, and its share of the picture's height."""
_CONFETTI = (YELLOW, RED, GREEN, CYAN, MAGENTA, WHITE)
_MOST_NAMES = 3


async def announce_champion(stage: Stage, tournament: Tournament) -> None:
    app, is_shared = stage.app, len(tournament.champions) > 1
    async with app.dialog(enlarged(stretched(app, "champion"), stage.fonts)) as form:
        stage.sound(Cue.FANFARE)
        # Translators: a heading, such as "Yatzy League".
        form.set_label("heading", tr("{game} {kind}", game=tournament.variant.title, kind=title(tournament)))
        font, names = announcing_font(stage.fonts, app.gem.look), champions(tournament)
        # Translators: a line of its own, below the names. It must suit a boy and a girl.
        verdict = tr("share the title!") if is_shared else tr("is the champion!")
        form.drawings["verdict"] = partial(_verdict, stage, font, (names, verdict))
        form.drawings["podium"] = cache(lambda room: tuple(_podium(stage, tournament, font, room)))
        form.readings["podium"] = partial(spoken_podium, tournament)
        await form.do()


def _verdict(stage: Stage, font: Font, lines: tuple[str, str], room: Rect) -> Iterator[Mark]:
    for number, text in enumerate(lines):
        line = room._replace(y=room.y + number * room.h // 2, h=room.h // 2)
        yield marks.fitted(line, text, stage.name_font(font, (text,), room.w), BLACK, Align.CENTRE)


def _podium(stage: Stage, tournament: Tournament, font: Font, room: Rect) -> Iterator[Mark]:
    style = board_style(stage)
    line_h, width = font.height, room.w * 5 // 16
    yield marks.fill(room, style.sky)
    yield from _confetti(style, line_h // 8, room)
    for place, players in enumerate(tournament.podium, 1):
        if not players:
            continue
        position, share = _STEPS[place]
        height = int(room.h * share)
        step = Rect(
            room.centre.x + (2 * position - 3) * width // 2, room.bottom - height, width + 1, height + 1
        )
        yield from _step(style, font, step, place)
        lines = _lines(called(tournament, players))
        top = step.y - len(lines) * (line_h + 1) - line_h // 4
        for index, name in enumerate(lines):
            line = Rect(step.x + 3, top + index * (line_h + 1), step.w - 6, line_h)
            yield marks.fill(line, style.sky)
            ink = BLACK if not style.coloured else YELLOW if place == 1 else WHITE
            effects = marks.bold_if_clear(font) if place == 1 else Effect.NONE
            yield entrant_label(
                style, line, name, entrant_names(tournament), font, ink, effects, Align.CENTRE
            )
        if place == 1:
            yield from trophy(stage.app, step._replace(y=top - 3 * line_h - 2, h=3 * line_h))


def _lines(names: list[str]) -> list[str]:
    most = _MOST_NAMES
    # Translators: under two names on a step of the podium. At most 11 letters.
    return names if len(names) <= most else [*names[: most - 1], tr("and {n} more", n=len(names) - most + 1)]


def _step(style: BoardStyle, font: Font, step: Rect, place: int) -> Iterator[Mark]:
    top = step._replace(h=font.height // 2)
    yield marks.fill(step, style.stripe)
    yield marks.fill(top, style.medals[place - 1])
    yield from (marks.ring(rect, BLACK) for rect in (top, step))
    yield from medal(style, step._replace(y=top.bottom, h=step.h - top.h).grown(-1), place, font)


def _confetti(style: BoardStyle, size: int, room: Rect) -> Iterator[Mark]:
    chance = random.Random(0)
    colours = [colour for colour in _CONFETTI if colour < style.look.mode.pens and colour != style.sky] or [
        BLACK
    ]
    for number in range(room.w // 4):
        x, y = int(chance.random() * room.w), int(chance.random() ** 1.6 * room.h)
        flake = Rect(room.x + x, room.y + y, 2 + number % 2 * size, size + (number + 1) % 2 * size)
        yield marks.fill(flake.clipped(room), colours[number % len(colours)])
