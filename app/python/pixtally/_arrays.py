"""Arrays as stand-ins for image files. What is here serves NumPy's arrays and Dask's alike."""

from __future__ import annotations

import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._outcome import Error

# Every array is lent with these axes, in this order.
AXES = "ftzcyx"
CHANNELS = AXES.index("c")


class Loan(NamedTuple):
    """An array, or a box of one, as the engine reads it. See LentArray.h."""

    name: str
    samples: NDArray[Any]
    masked: NDArray[np.bool_] | None
    shape: tuple[int, ...]
    origin: tuple[int, ...]
    letter: str  # Of the type in which it is measured.
    is_rgb: bool


def is_dask(value: object) -> bool:
    module = sys.modules.get("dask.array")
    return module is not None and isinstance(value, module.Array)


def check_axes(axes: str) -> None:
    if not isinstance(axes, str) or len(set(axes)) != len(axes) or not {"y", "x"} <= set(axes) <= set(AXES):
        raise ValueError(f"axes needs y, x and any of c, z, t and f, each once, as in 'cyx', not {axes!r}.")


def _split(array: Any) -> tuple[Any, Any]:
    """The samples, and for a masked array a flag for each."""
    if is_dask(array):
        masking = sys.modules["dask.array"].ma
        is_masked = isinstance(array._meta, np.ma.MaskedArray)
        return (masking.getdata(array), masking.getmaskarray(array)) if is_masked else (array, None)
    if isinstance(array, np.ma.MaskedArray):
        return array.data, np.broadcast_to(array.mask, array.shape)
    return np.asarray(array), None


def _axes_for(name: str, count: int, axes: str, is_image: bool) -> str:
    """A mask, labels or an input may lack the image's channels or frames."""
    plane = "".join(axis for axis in axes if axis in "yx")
    for candidate in [axes] if is_image else [plane, axes, axes.replace("c", ""), "f" + plane]:
        if len(candidate) == count:
            return candidate
    if count < 2:
        raise ValueError(f"{name} has {count} axes, but needs a value for each pixel, in rows and columns.")
    raise ValueError(f"{name} has {count} axes, but axes={axes!r} names {len(axes)}. "
                     "Say what they are, as in axes='cyx', 'yxc' or 'tzcyx'.")


class Array:
    """An array with all six axes, as a view of the caller's."""

    def __init__(self, name: str, array: Any, axes: str, option: str = "") -> None:
        self.name = name
        self.option = option  # Empty for the image.
        samples, masked = _split(array)
        if samples.dtype.char not in "?bBhHiIlLqQefd":
            raise ValueError(f"{name} holds {samples.dtype}. It needs booleans, integers, or floats of up to 64 bits.")
        if not all(length > 0 for length in samples.shape):
            raise ValueError(f"{name} has the shape {samples.shape}. Each axis needs a known length above 0.")
        axes = _axes_for(name, samples.ndim, axes, not option)
        self.is_rgb = axes[-1] == "c" and samples.shape[-1] in (3, 4) and option != "mask"
        order = [axes.index(axis) for axis in AXES if axis in axes]
        places = tuple(slice(None) if axis in axes else None for axis in AXES)
        self.samples = samples.transpose(order)[places]
        self.masked = None if masked is None else masked.transpose(order)[places]
        self.letter = self._measured_type()

    def _measured_type(self) -> str:
        stored = self.samples.dtype
        letter: str = "B" if stored.kind == "b" else stored.char
        if stored.kind != "f" and stored.itemsize == 8:
            letter = self._type_of_wide_integers()
        # The channels of a frame share one validity mask, so those with masks of their own need NaN.
        if letter not in "efd" and self.masked is not None and self.samples.shape[CHANNELS] > 1:
            if (self.masked.any(CHANNELS) != self.masked.all(CHANNELS)).any():
                letter = "f" if stored.itemsize <= 2 else "d"
        return letter

    def _type_of_wide_integers(self) -> str:
        samples, masked = self.samples, self.masked
        if is_dask(samples):
            counted = samples if masked is None else samples * ~masked
            low, high = sys.modules["dask"].compute(counted.min(), counted.max())
        else:
            where = True if masked is None else ~masked
            low, high = samples.min(initial=0, where=where), samples.max(initial=0, where=where)
        if max(-int(low), int(high)) >= 2**53:
            raise Error(f'"{self.name}": Integers beyond 2^53 cannot be measured exactly. Convert them to float64.')
        return "i" if -(2**31) <= int(low) and int(high) < 2**31 else "d"

    def loan(self) -> Loan:
        """The whole array, which is computed if it is Dask's."""
        masked = None if self.masked is None else np.asarray(self.masked)
        return Loan(self.name, np.asarray(self.samples), masked, self.samples.shape, (0,) * 6, self.letter, self.is_rgb)


def check_planes(image: Array, others: list[Array]) -> None:
    """The command would name the width first, which beside NumPy's shapes reads as if the two were swapped."""
    for other in others:
        if other.samples.shape[-2:] != image.samples.shape[-2:]:
            raise Error(f'"{other.name}" has the rows and columns {other.samples.shape[-2:]}, '
                        f"but the image has {image.samples.shape[-2:]}.")
