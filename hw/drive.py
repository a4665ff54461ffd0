"""Lets the console write to its own drive."""

import storage


def share_drive() -> None:
    """A computer may still write too. That is safe because the console only overwrites its spare, in place."""
    storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
