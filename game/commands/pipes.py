"""A reader of our output, such as `head`, may leave early. That is no error."""

import errno
import sys


def reader_left(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument, with no file's name."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)
