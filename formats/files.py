"""Writes a file whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, and then whatever was there is as it was."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".hexside-{os.getpid()}.part")
    try:
        # Renaming over a file needs no right to write it, but a read-only file should stay.
        if os.path.isfile(target) and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with suppress(FileExistsError):  # The next line gives a clearer cause.
            target.parent.mkdir(parents=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
