"""Windows under the mouse, and that the screen is always what a full redraw would give."""

from random import Random

import pytest

from gemyahoo.gem.aes.events import Button, FocusLost, Key, Mod, Motion, Press, Release, Wheel
from gemyahoo.gem.aes.graf import DottedRects
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.geometry import Point, Rect
from tests.gem.program import SamplePilot


@pytest.fixture
def lower(pilot):
    return pilot.open("A", (20, 40, 220, 200))


@pytest.fixture
def page(pilot, lower):
    return pilot.open("B", (200, 100, 260, 220))


def beside(point, dx, dy):
    return Point(point.x + dx, point.y + dy)


def outlines(pilot):
    return [rect for layer in pilot.gem.overlays if isinstance(layer, DottedRects) for rect in layer.rects]


def test_a_click_on_a_lower_window_tops_it_and_is_used_up(pilot, lower, page):
    assert "closer" not in frame_parts(lower)
    pilot.click(Point(25, 45))
    assert pilot.gem.top_window is lower and lower.is_open
    pilot.click(page.work.centre)
    assert pilot.gem.top_window is page and not pilot.app.log


def test_spots_and_the_right_button_work_without_topping(pilot, lower, page):
    pilot.click("A spot")
    pilot.press(lower.work.centre, Button.RIGHT)
    pilot.click(lower.work.centre)
    pilot.release(button=Button.RIGHT)
    pilot.click(pilot.gadget(page, "closer"), Button.RIGHT)
    assert [entry[1:3] for entry in pilot.app.log] == [
        ("A spot", Button.LEFT),
        (None, Button.RIGHT),
        (None, Button.LEFT),
    ]
    assert pilot.gem.top_window is page


@pytest.mark.parametrize(("pause", "slip", "clicks"), [(0.39, 8, 2), (0.41, 0, 1), (0.1, 9, 1)])
def test_the_first_press_acts_at_once_and_the_second_is_counted(pilot, page, pause, slip, clicks):
    pilot.click(at := page.work.centre)
    assert len(pilot.app.log) == 1
    pilot.advance(pause)
    pilot.post(Press(beside(at, slip, 0)))
    assert [entry[3] for entry in pilot.app.log] == [1, clicks]


def test_hovering(pilot, lower, page):
    pilot.move("A spot")
    assert lower.hover == "A spot"
    pilot.move("B spot")
    assert (lower.hover, page.hover) == (None, "B spot")
    pilot.post(FocusLost())
    assert page.hover is None


def test_the_closer_is_like_a_button_and_the_next_window_is_topped(pilot, lower, page):
    before = pilot.screen
    pilot.press(closer := pilot.gadget(page, "closer"))
    assert (pilot.screen != before).any()
    pilot.release(page.work.centre)
    assert (pilot.screen == before).all()
    pilot.click(closer)
    assert pilot.gem.windows == [lower] and pilot.gem.top_window is lower


def test_closing_keeps_the_menu_bar_with_the_owner_of_the_top_window(pilot, lower, page):
    pilot.key("ctrl-2")
    pilot.open("C", (400, 30, 200, 200), pilot.gem.front)
    pilot.click(page.work.centre)
    pilot.click(pilot.gadget(page, "closer"))
    assert pilot.gem.top_window is lower


def test_the_fuller_toggles(pilot, page):
    before = page.rect
    pilot.click(pilot.gadget(page, "fuller"))
    assert page.rect == Rect(0, 19, 638, 379)
    pilot.click(pilot.gadget(page, "fuller"))
    assert page.rect == before


def test_a_window_moves_by_its_outline(pilot, page):
    before = page.rect
    pilot.press(title := pilot.gadget(page, "name"))
    pilot.move(beside(title, 30, -20))
    assert page.rect == before and outlines(pilot) == [before.moved(30, -20)] and pilot.shows_pointer("hand")
    pilot.release()
    assert page.rect == before.moved(30, -20) and not outlines(pilot) and pilot.shows_pointer("arrow")
    pilot.drag(pilot.gadget(page, "name"), Point(0, 0))
    assert page.rect[:2] == (0, 19)
    pilot.drag(Point(25, 25), Point(639, 399))
    assert page.rect.right > 640 and pilot.gem.look.desktop.clipped(frame_parts(page)["name"]).w >= 19


def test_a_window_is_sized_by_two_outlines_down_to_seven_gadgets(pilot, page):
    pilot.press(sizer := pilot.gadget(page, "sizer"))
    pilot.move(beside(sizer, 10, 20))
    assert outlines(pilot) == [Rect(200, 100, 270, 240), page.work._replace(w=250, h=202)]
    pilot.release(Point(0, 30))
    assert page.rect == Rect(200, 100, 7 * 19, 7 * 19)


@pytest.mark.parametrize("part", ["name", "sizer", "vslider", "closer"])
def test_losing_focus_calls_off_a_drag(pilot, page, part):
    before = pilot.screen
    pilot.press(at := pilot.gadget(page, part))
    pilot.move(beside(at, 3, 5))
    pilot.post(FocusLost())
    assert (pilot.screen == before).all() and not pilot.gem.grabs


def test_an_arrow_acts_on_the_press_and_repeats_twenty_times_a_second(pilot, page):
    pilot.press(pilot.gadget(page, "down"))
    pilot.advance(0.39)
    assert page.offset.y == 16
    pilot.advance(1)
    pilot.release()
    assert page.offset.y == 21 * 16 and pilot.deadline is None
    for part in ("up", "right", "right", "left"):
        pilot.click(pilot.gadget(page, part))
    assert page.offset == (16, 20 * 16)


def test_paging_keeps_its_direction_past_the_pointer(pilot, page):
    pilot.press(pilot.gadget(page, "vtrack"))
    assert page.offset.y == page.work.h
    pilot.advance(2)
    pilot.release()
    assert page.offset.y == 1200 - page.work.h
    pilot.click(pilot.gadget(page, "vtrack"))
    pilot.click(pilot.gadget(page, "htrack"))
    assert page.offset == (page.work.w, 1200 - 2 * page.work.h)


def test_a_slider_is_dragged_inside_its_track(pilot, page):
    assert page.sliders[1] == (1000 * page.work.h // 1200, 0)
    pilot.press(pilot.gadget(page, "vslider"))
    pilot.move(Point(5, 399))
    assert page.offset.y == 0 and frame_parts(page)["vtrack"].covers(*outlines(pilot))
    pilot.release()
    pilot.drag(pilot.gadget(page, "hslider"), pilot.gadget(page, "htrack"))
    assert page.sliders[1].position == 1000 and 490 < page.sliders[0].position < 510


def test_the_wheel_scrolls_the_window_under_the_pointer(pilot, lower, page):
    pilot.wheel(lower.work.centre, 2, 1)
    assert (lower.offset, page.offset) == ((48, 96), (0, 0)) and pilot.gem.top_window is page


def test_gadgets_of_a_lower_window_work_in_the_3d_look():
    pilot = SamplePilot("falcon-16", "falcon")
    lower, page = pilot.open("A", (20, 40, 220, 200)), pilot.open("B", (300, 100, 260, 220))
    pilot.click(pilot.gadget(lower, "down"))
    assert lower.offset.y == 16 and pilot.gem.top_window is page


def test_windows_stay_live_behind_a_dialog_and_an_unchanged_screen_is_not_presented(pilot, lower):
    pilot.key("ctrl-p")
    frames = pilot.host.frames
    pilot.move(Point(600, 390))
    assert pilot.host.frames == frames
    lower.scroll_by(0, 8)
    pilot.post()
    assert pilot.host.frames == frames + 1 and pilot.repaint_agrees()


def random_events(pilot, random):
    gem = pilot.gem
    anywhere = Point(random.randrange(gem.look.mode.width), random.randrange(gem.look.mode.height))
    part = random.choice(list(frame_parts(random.choice(gem.windows)).values())).centre
    on_part = part if gem.look.mode.rect.holds(part) else anywhere
    if Button.LEFT in gem.mouse.held:
        return random.choice([[Motion(anywhere)], [Release(gem.mouse.at)], [Release(gem.mouse.at)]])
    keys = Key("tab", Mod.CONTROL), Key("p", Mod.CONTROL), Key("f10"), *[Key("escape")] * 4
    choices = [Press(anywhere), Wheel(on_part, 0, random.randint(-3, 3)), random.choice(keys), Key("escape")]
    return [random.choice([*choices, *[Press(on_part)] * 5, FocusLost()])]


@pytest.mark.parametrize(
    ("mode", "machine"), [("st-low", "st"), ("st-low", "falcon"), ("st-high", "st"), ("falcon-256", "falcon")]
)
def test_any_sequence_of_operations_leaves_the_screen_as_a_full_redraw(mode, machine):
    pilot, random = SamplePilot(mode, machine), Random(mode + machine)
    gem, places = pilot.gem, set()
    for step in range(200):
        if len(gem.windows) < 4:
            pilot.open(f"W{step}", [random.randrange(300) for _ in range(4)], random.choice(gem.apps))
        pilot.post(*random_events(pilot, random))
        pilot.advance(random.choice((0, 0.05, 0.5)))
        assert pilot.repaint_agrees(), step
        places |= {(window.rect, window.offset) for window in gem.windows}
        if not gem.mouse.held and step % 5 == 0:
            pilot.advance(0.25)
            assert pilot.deadline is None, step
    assert len(places) > 10
