"""Exact statistics of images and arrays, on the GPU or on all cores.

    table = pixtally.stats(array, mask=inside, percentiles=[1, 99])
    pandas.DataFrame(table)

stats, histogram, objects, profile and pair are the commands of those names. Each takes a path, an array or a list of
them, and the command's long options as keywords, and returns a dict from column name to NumPy array. Failures raise
Error, wrong usage raises ValueError, and notices are warnings of the kind Notice.
"""

from __future__ import annotations

import atexit
import inspect
import json
import operator
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import is_dask
from ._command import ONLY_ON_THE_COMMAND_LINE, Command, options_of
from ._outcome import Error, Notice, Table, table_of, value_of

__all__ = ["Error", "Notice", "Table", "histogram", "info", "objects", "pair", "profile", "read", "show", "stats"]
__version__ = _core.version

_Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
_Image = _Path | ArrayLike
_Images = _Image | Sequence[_Image] | None
_Function = TypeVar("_Function", bound=Callable[..., Any])

_KEYWORDS = """
    An array has the axes y, x unless `axes` names others, such as "cyx", "yxc" or "tzcyx". A keyword takes a list where
    its option repeats, True for a switch, a tuple or the command's text for a value, and an array for an image file.
    """

atexit.register(_core.close)
os.register_at_fork(before=_core.before_fork, after_in_parent=_core.after_fork, after_in_child=_core.after_fork)


def _with_options(command: str) -> Callable[[_Function], _Function]:
    """Gives a function the command's options, for help() and for completion."""
    def add(function: _Function) -> _Function:
        options = {name: each for name, each in options_of(command).items() if name not in ONLY_ON_THE_COMMAND_LINE}
        signature = inspect.signature(function)
        parameters = [each for each in signature.parameters.values() if each.kind != each.VAR_KEYWORD]
        lines = "".join(f"\n    {name}={each.form or True}\n        {each.help}" for name, each in options.items())
        parameters += [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in options]
        setattr(function, "__signature__", signature.replace(parameters=parameters))
        function.__doc__ = f"{function.__doc__}\n{'' if command == 'info' else _KEYWORDS}{lines}\n"
        return function
    return add


def _measure(name: str, source: _Images, axes: str, options: dict[str, Any]) -> Table:
    is_chunked = any(map(is_dask, source if isinstance(source, (list, tuple)) else [source]))
    if is_chunked and (name not in ("stats", "histogram") or not is_dask(source) or options.get("stack")):
        raise ValueError("Only stats and histogram take a Dask array, and only one. Compute it, or stack several.")
    command = Command(name, source, axes, options)
    if is_chunked:
        from . import _chunks
        return _chunks.measure(command)
    return table_of(_core.measure(command.words(), [array.loan() for array in command.arrays]))


def _words_for_file(path: _Path | Sequence[_Path], options: dict[str, Any]) -> list[bytes]:
    command = Command("info", path, "yx", options)
    if command.arrays:
        raise ValueError("This needs the path of a file, not an array.")
    return command.words()


@_with_options("stats")
def stats(source: _Images = None, *, axes: str = "yx", **options: Any) -> Table:
    """A row of figures for each file, frame, region and channel. A Dask array is measured chunk by chunk."""
    return _measure("stats", source, axes, options)


@_with_options("histogram")
def histogram(source: _Images = None, *, axes: str = "yx", **options: Any) -> Table:
    """A row for each bin of each file, frame, region and channel. A Dask array is measured chunk by chunk."""
    return _measure("histogram", source, axes, options)


@_with_options("objects")
def objects(source: _Images = None, *, axes: str = "yx", **options: Any) -> Table:
    """A row for each object, with its shape and its figures in each channel."""
    return _measure("objects", source, axes, options)


@_with_options("profile")
def profile(source: _Images = None, *, axes: str = "yx", **options: Any) -> Table:
    """A row for each place along a line, an axis or a radius."""
    return _measure("profile", source, axes, options)


@_with_options("pair")
def pair(source: _Images = None, *, axes: str = "yx", **options: Any) -> Table:
    """A row for each file, frame and region, on how two channels go together."""
    return _measure("pair", source, axes, options)


@_with_options("info")
def read(path: _Path | Sequence[_Path], frame: int = 0, *, level: int = 0, **options: Any) -> NDArray[Any]:
    """One frame as channels, y, x, in the stored type. `level` is a stored level of a pyramid."""
    frame, level = operator.index(frame), operator.index(level)
    if not (0 <= frame < 2**31 and 0 <= level < 2**31):
        raise ValueError("frame and level count from 0.")
    return np.asarray(value_of(_core.read(_words_for_file(path, options), frame, level)))


@_with_options("info")
def info(path: _Path | Sequence[_Path], **options: Any) -> dict[str, Any]:
    """What the file says of itself, as `pixtally info` prints it."""
    found: dict[str, Any] = json.loads(value_of(_core.info(_words_for_file(path, options))))
    return found


def show(array: _Image, *, axes: str = "yx") -> None:
    """Opens the window on a copy of the array, or on a file, and returns at once."""
    from . import _window
    command = Command("info", array, axes, {})
    if len(command.files) != 1:
        raise ValueError("show takes one image.")
    _window.show(command.arrays[0] if command.arrays else command.files[0])
