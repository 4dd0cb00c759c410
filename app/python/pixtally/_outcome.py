"""Turns what a command would print into tables, warnings and exceptions."""

from __future__ import annotations

import json
import sys
import warnings
from types import FrameType
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ._core import Column, Outcome

Value = TypeVar("Value")

MESSAGES_SHOWN = 20


class Table(dict[str, NDArray[Any]]):
    """A dict from column name to array. `fits` lists what `fit` found, as in the command's JSON."""

    __module__ = "pixtally"
    fits: list[dict[str, Any]]


class Error(Exception):
    """A file or a device failed, or a row does not meet a requirement.

    `table` holds the rows that were measured all the same, or is None.
    """

    __module__ = "pixtally"
    table: Table | None = None


class Notice(UserWarning):
    """A file can be read in two ways, or something in it was not applied.

    `cause` is a short fixed word, such as "calibration".
    """

    __module__ = "pixtally"
    cause = ""


def _warn(cause: str, text: str) -> None:
    """The warning points at the first line outside this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    notice = Notice(text)
    notice.cause = cause
    warnings.warn(notice, stacklevel=level)


def value_of(outcome: Outcome[Value], table: Table | None = None) -> Value:
    status, messages, notices, value = outcome
    for cause, text in notices:
        _warn(cause, text)
    if status == 0:
        for message in messages:
            _warn("", message)
        return value
    if len(messages) > MESSAGES_SHOWN:
        messages[MESSAGES_SHOWN:] = [f"... and {len(messages) - MESSAGES_SHOWN} more."]
    error = Error("\n".join(messages) or "No file holds an image.")
    error.table = table or None
    raise error


def table_of(outcome: Outcome[tuple[list[Column], bytes]]) -> Table:
    columns, fits = outcome[3]
    table = Table()
    table.fits = json.loads(fits)
    for name, letter, cells, texts in columns:
        numbers = np.frombuffer(cells, letter)
        table[name] = numbers if texts is None else np.array(texts, object)[numbers]
    value_of(outcome, table)
    return table
