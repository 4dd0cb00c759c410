"""Spells a call as a command line. The command's own parser then judges it."""

from __future__ import annotations

import functools
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from . import _core
from ._arrays import Array, check_axes, check_planes

IMAGE = "<array>"
# A call prints nothing and ends.
ONLY_ON_THE_COMMAND_LINE = {"watch", "timings", "title", "x_title", "y_title", "size", "dpi"}
ONLY_WITH_OUTPUT = {"format", "no_header"}
# These follow the region that they belong to.
OF_A_REGION = {"name", "angle", "hole", "invert"}
ADDS_REGIONS = {"rect", "ellipse", "annulus", "polygon", "mask", "labels", "roi"}
TAKES_IMAGES = {"mask", "labels", "input"}


class Option(NamedTuple):
    form: str  # Of its value, as in the help. Empty for a switch.
    repeats: bool
    help: str


@functools.cache
def options_of(command: str) -> dict[str, Option]:
    return {name.replace("-", "_"): Option(form, repeats, text) for name, form, repeats, text in _core.options(command)}


def _is_path(value: object) -> bool:
    return isinstance(value, (str, bytes, os.PathLike))


def _is_series(value: object) -> bool:
    return isinstance(value, (list, tuple, range)) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _is_number(value: object) -> bool:
    return isinstance(value, (numbers.Real, np.bool_))


def _scalar(keyword: str, value: Any) -> str:
    if _is_path(value):
        return os.fsdecode(value)
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if not _is_number(value):
        raise ValueError(f"{keyword} cannot take a {type(value).__name__}.")
    return str(int(value)) if isinstance(value, numbers.Integral) else repr(float(value)).removesuffix(".0")


def _spell(keyword: str, form: str, value: Any) -> str:
    """One value, whose parts are joined as the option's form shows."""
    if isinstance(value, Mapping):
        return ",".join(f"{name}={_scalar(keyword, part)}" for name, part in value.items())
    if not _is_series(value):
        return _scalar(keyword, value)
    parts = list(value)
    if keyword == "along":
        parts = [each for part in parts for each in (part if _is_series(part) else [part])]
    if any(_is_series(part) for part in parts):
        return (";" if keyword == "filter" else ",").join(_spell(keyword, form, part) for part in parts)
    words = [_scalar(keyword, part) for part in parts]
    if keyword in ("filter", "along") and len(parts) > 1 and isinstance(parts[0], str):
        return words[0] + ":" + ",".join(words[1:])
    if keyword == "pixel_size" and parts and isinstance(parts[-1], str):
        return ",".join(words[:-1]) + words[-1]
    return next((mark for mark in ":~=" if mark in form), ",").join(words)


def _uses(keyword: str, option: Option, value: Any) -> list[Any]:
    """A value for each time that the option is given."""
    if not option.repeats:
        return [value]
    if isinstance(value, Mapping):
        return list(value.items())
    if not _is_series(value) or (keyword in TAKES_IMAGES and isinstance(value, np.ndarray)):
        return [value]
    if "=" in option.form:
        is_one = isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], str) and "=" not in value[0]
    elif keyword == "polygon":
        is_one = all(_is_number(part) or (_is_series(part) and len(part) == 2) for part in value)
    else:
        is_one = "," in option.form and all(_is_number(part) for part in value)
    return [value] if is_one and len(value) > 0 else list(value)


class Command:
    """The words of a command line, and the arrays that some of them name."""

    def __init__(self, name: str, source: Any, axes: str, keywords: Mapping[str, Any]) -> None:
        check_axes(axes)
        self.name = name
        self.arrays: list[Array] = []
        self._axes = axes
        self._groups: list[list[str]] = []  # An option, and for a region those that belong to it.
        self._regions: list[list[str]] = []
        self._last_regions: list[list[str]] = []  # Those of the last keyword that added any.
        sources = source if isinstance(source, (list, tuple)) else [] if source is None else [source]
        if not sources and keywords.get("project") is None:
            raise ValueError("The first argument is the image: a path, an array, or a list of them.")
        if any(isinstance(each, (list, tuple)) or _is_number(each) for each in sources):
            raise ValueError("A list stands for several images. Make numbers an array with numpy.array().")
        self.files = [self._file(each, f"<array {index}>" if len(sources) > 1 else IMAGE)
                      for index, each in enumerate(sources)]
        of_regions = []
        for keyword, value in keywords.items():
            option = self._option(keyword, keywords)
            if value is None or (value is False and not option.form):
                continue
            if keyword in OF_A_REGION:
                of_regions.append((keyword, option, _uses(keyword, option, value), self._last_regions))
            else:
                self._add(keyword, option, value)
        for later in of_regions:
            self._add_to_regions(*later)
        if keywords.get("fit") is not None and keywords.get("output") is None:
            self._groups.append(["--format=json"])  # The one format that has a place for fits.
        if len(sources) == 1 and not _is_path(sources[0]):
            check_planes(self.arrays[0], self.arrays[1:])

    def words(self) -> list[bytes]:
        words = [self.name, *(word for group in self._groups for word in group), "--", *self.files]
        if any("\0" in word for word in words):
            raise ValueError("A path or a value holds a null character.")
        return [word.encode("utf-8", "surrogateescape") for word in words]

    def _option(self, keyword: str, keywords: Mapping[str, Any]) -> Option:
        options = options_of(self.name)
        if keyword in ONLY_ON_THE_COMMAND_LINE & options.keys():
            raise ValueError(f"{keyword} is an option of the command only.")
        if keyword in ONLY_WITH_OUTPUT and keywords[keyword] and keywords.get("output") is None:
            raise ValueError(f"{keyword} has no effect without output.")
        if keyword in options:
            return options[keyword]
        # The parser knows what may have been meant, or which command takes it.
        if len(keyword) > 1 and keyword not in ("help", "version"):
            word = "--" + keyword.replace("_", "-") + ("" if keywords[keyword] is True else "=0")
            _core.measure([self.name.encode(), word.encode()], [])
        raise ValueError(f"There is no option {keyword}.")

    def _file(self, value: Any, name: str, option: str = "") -> str:
        if _is_path(value):
            return os.fsdecode(value)
        taken = {array.name for array in self.arrays}
        name = next(each for each in [name, *(f"{name} ({n + 2})" for n in range(len(taken)))] if each not in taken)
        self.arrays.append(Array(name, value, self._axes, option))
        return name

    def _word(self, keyword: str, option: Option, value: Any) -> str:
        flag = "--" + keyword.replace("_", "-")
        if not option.form:
            if not isinstance(value, (bool, np.bool_)):
                raise ValueError(f"{keyword} is a switch, and needs True or False.")
            return flag if value else ""
        if isinstance(value, bool):
            raise ValueError(f"{keyword} needs a value, as in {option.form}, not {value}.")
        if keyword not in TAKES_IMAGES or _is_path(value):
            return f"{flag}={_spell(keyword, option.form, value)}"
        if keyword != "input":
            return f"{flag}={self._file(value, f'{IMAGE}/{keyword}', keyword)}"
        if not isinstance(value, tuple) or len(value) != 2:
            raise ValueError("An input needs a name, as in input={'dark': array}.")
        return f"{flag}={value[0]}={self._file(value[1], f'{IMAGE}/{value[0]}', keyword)}"

    def _add(self, keyword: str, option: Option, value: Any) -> None:
        words = (self._word(keyword, option, use) for use in _uses(keyword, option, value))
        groups = [[word] for word in words if word]
        self._groups += groups
        if keyword in ADDS_REGIONS and (keyword, self.name) != ("labels", "objects"):
            self._regions += groups
            self._last_regions = groups

    def _add_to_regions(self, keyword: str, option: Option, values: list[Any], before: list[list[str]]) -> None:
        regions: Iterable[list[str]]
        if len(values) == len(self._regions):
            regions = self._regions
        elif len(values) in (1, len(before)) and before:
            regions = before[-len(values):]
        else:
            raise ValueError(f"{keyword} needs a value for each region, or one for the region given just before it.")
        for region, value in zip(regions, values):
            if value is not None and (word := self._word(keyword, option, value)):
                region.append(word)
