"""The script lines that mistreat the cable and the power."""

import random

from twinplay.link.frames import FLAG
from twinplay_host.errors import BadInput
from twinplay_host.script.lines import Action, Tear
from twinplay_host.script.look import other
from twinplay_host.tiers.interface import Table
from twinplay_host.tiers.local import LocalTable
from twinplay_host.tiers.virtual.flash import FlashWrite


def carry_out(table: Table, action: Action, rng: random.Random) -> None:
    verb, name = action.verb, action.console or ""
    if verb == "plug":
        table.plug()
    elif verb == "unplug":
        table.unplug(action.console)
    elif verb == "loop":
        table.loop_back()
    elif verb == "noise":
        table.set_noise(action.number)
    elif verb == "junk":
        table.inject(name, rng.randbytes(int(action.number)))
    elif verb == "stale":
        frames = [frame for frame in table.sent(other(name)).split(FLAG) if frame]
        if frames:
            table.inject(name, FLAG + frames[-min(int(action.number), len(frames))] + FLAG)
    elif verb == "off":
        table.switch_off(name)
    elif verb == "swap":
        if not isinstance(table, LocalTable):
            raise BadInput("'swap' is for the simulator; with --uf2, use 'P wipe'")
        table.swap(name, int(action.number))
    elif table.is_on(name):
        raise BadInput(f"console {name} must be off to be wiped")
    else:
        table.wipe(name)


def arm_tear(table: Table, tear: Tear) -> None:
    if not isinstance(table, LocalTable):
        raise BadInput("'tear' is for the simulator; with --uf2, use 'in MS P off'")
    flash, count = table.kits[tear.console].flash, tear.count

    def cut_during(write: FlashWrite) -> None:
        nonlocal count
        count -= write.erases == tear.is_erase
        if not count:
            flash.on_write = None
            (seat,) = (each for each, kit in table.kits.items() if kit.flash is flash)  # it may have been swapped
            table.switch_off_at(seat, write.start_us + round(tear.share * (write.end_us - write.start_us)))

    flash.on_write = cut_during
