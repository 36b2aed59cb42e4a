"""A disk that takes no more."""

import contextlib
import errno
import resource


@contextlib.contextmanager
def files_limited_to(size):
    """The system itself then refuses each write, as it does on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def no_space(*_):
    """It stands in for a function that writes."""
    raise OSError(errno.ENOSPC, "No space left on device")
