"""A disk that takes no more, and a disk as a kill would leave it."""

import contextlib
import errno
import os
import resource
import shutil

import pytest


@contextlib.contextmanager
def files_limited_to(size):
    """The system itself then refuses each write, as it does on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextlib.contextmanager
def copies_at_each_write(home, folder):
    """Gives a list, which fills with a copy of the home before each change, and one at the end."""
    copies = []

    def copy():
        copies.append(shutil.copytree(home, folder / f"killed-{len(copies)}"))

    def watched(change):
        return lambda *arguments, **options: (copy(), change(*arguments, **options))[1]

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink"):
            patch.setattr(os, name, watched(getattr(os, name)))
        yield copies
    copy()


def no_space(*_):
    """It stands in for a function that writes."""
    raise OSError(errno.ENOSPC, "No space left on device")
