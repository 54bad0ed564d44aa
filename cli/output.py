"""Writes a command's output file, whole or not at all."""

import errno
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from hexside.dsl.names import listed


def suffix_of(path: Path, allowed: Sequence[str]) -> str:
    if (suffix := path.suffix.lower()) not in allowed:
        raise click.UsageError(f"The file to write must end in {listed(allowed, 'or')}.")
    return suffix


def write(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".hexside-{os.getpid()}.part")
    try:
        # Renaming over a file needs no right to write it, but a read-only file should stay.
        if os.path.isfile(target) and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
