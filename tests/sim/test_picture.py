"""The picture of the table shows what the chips show."""

import functools
import itertools

import numpy as np
import pytest
from PIL import ImageColor

from twinplay_host.picture import case, dimensions, lights
from twinplay_host.picture.consoles import TablePainter, draw_table
from twinplay_host.picture.layout import LAYOUTS, PixelBox
from twinplay_host.picture.layout import TRUE_TO_SCALE as layout
from twinplay_host.tiers.board.build import Build
from twinplay_host.tiers.board.unit import BoardUnit

RACK, BAR = layout.box(dimensions.RACK), layout.box(dimensions.BAR)
PIXELS = [layout.box(pixel).grown(-4) for pixel in dimensions.PIXELS]


def piece(picture, box, index=0):
    box = box.within(layout.case_box(index))
    return np.asarray(picture.crop((box.left, box.top, box.right, box.bottom)))


def test_the_screen_is_drawn_pixel_for_pixel_and_a_console_that_is_off_is_dark(alone):
    parts = alone.table.parts("a")
    parts.set_backlight(1)
    picture = draw_table(alone.table)
    assert np.array_equal(piece(picture, layout.screen), parts.screen())
    assert piece(picture, RACK.grown(-4)).max() > 200
    for box in (layout.screen, RACK, BAR, *PIXELS):
        assert piece(picture, box.grown(-4), index=1).max() < 70

    parts.set_backlight(0.1)
    assert 40 < piece(draw_table(alone.table), layout.screen).max() < 128


def test_each_light_is_where_a_player_would_see_it(alone):
    parts = alone.table.parts("a")
    parts.strip.write(bytes(6) + bytes((0, 40, 0)) + bytes(18))  # the third pixel, red
    parts.i2c_write(0x72, bytes((0, 0, 1)) + bytes(14))  # the first segment, green
    picture = draw_table(alone.table)
    assert [index for index, box in enumerate(PIXELS) if piece(picture, box)[..., 0].max() > 180] == [2]
    green = piece(picture, BAR.grown(-3))[..., 1]
    assert np.nonzero(green > 180)[1].max() < green.shape[1] / 20


@pytest.mark.parametrize("each", LAYOUTS, ids=lambda each: f"{each.scale:.1f}")
def test_at_every_scale_the_screen_is_whole_and_no_part_covers_another(each):
    def meet(one: PixelBox, other: PixelBox):
        return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom

    lit = [each.box(part) for part in (dimensions.RACK, dimensions.BAR, dimensions.PIEZO, *dimensions.PIXELS)]
    boxes = [each.screen.grown(4), each.power, *each.keys.values(), *lit]
    assert each.screen.size == (320, 240)
    assert not any(meet(*pair) for pair in itertools.combinations(boxes, 2))


def test_the_fourteen_segments_lie_as_on_the_real_display():
    def position(bit):
        down, across = np.nonzero(np.asarray(lights.character(1 << bit))[..., 0] * 1 > 240)
        width, height = lights.CHARACTER_SIZE
        return round((across.mean() - width / 2 + 1) / 6), round((down.mean() - height / 2) / 10)

    ring = [(0, -2), (2, -1), (2, 1), (0, 2), (-2, 1), (-2, -1)]
    inside = [(-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (1, 1)]
    assert [position(bit) for bit in range(14)] == ring + inside


def test_parts_that_are_not_fitted_are_left_out_even_with_the_power_off(sit):
    live = sit(("a",), functools.partial(BoardUnit, build=Build(missing_backpacks=(0x70, 0x71, 0x72))))
    live.type()
    painter = TablePainter(live.table, live.names)
    for _ in ("on", "off"):
        picture = painter.paint()
        for box in (RACK, BAR):
            assert (piece(picture, box) == ImageColor.getrgb(case.CASE_COLOURS["a"][0])).all()
        live.flip_power("a")
