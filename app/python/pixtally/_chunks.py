"""Measures a Dask array where its chunks are. Scans go out and tallies come back, both as bytes; see ChunkRun.h."""

from __future__ import annotations

import itertools
import math
import uuid
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import dask
import dask.array as da
import numpy as np
from dask.delayed import Delayed
from dask.highlevelgraph import HighLevelGraph
from numpy.typing import NDArray

from . import _core
from ._arrays import CHANNELS, Array, Loan, is_dask
from ._command import Command
from ._outcome import Error, Table, table_of, value_of

if TYPE_CHECKING:
    from ._core import BytesByPool, FrameOrder

MERGED_AT_ONCE = 8

Chunks = tuple[tuple[int, ...], ...]
Key = tuple[Any, ...]


class Pass(NamedTuple):
    """What every chunk is told."""

    version: str
    words: list[bytes]
    outlines: list[Loan]  # The arrays as the plan sees them.
    cut: list[Loan]  # The arrays as the chunks' samples are put into them.
    scans: BytesByPool


class Piece(NamedTuple):
    """What one chunk is told."""

    frames: list[FrameOrder]
    origin: tuple[int, ...]  # With the margin.
    rect: tuple[int, int, int, int]  # Without it.


class Opaque:
    """Hides a value from Dask, which would search it for tasks."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Graph:
    """Tasks on the blocks of some arrays. dask.delayed would make a layer of each, which takes quadratic time."""

    def __init__(self, arrays: list[Any]) -> None:
        self._arrays = [array for array in arrays if array is not None]
        self._token = uuid.uuid4().hex
        self._tasks: dict[Key, Any] = {}

    def add(self, kind: str, task: Any) -> Key:
        key = (f"{kind}-{self._token}", len(self._tasks))
        self._tasks[key] = task
        return key

    def compute(self, key: Key) -> Any:
        layers = HighLevelGraph.from_collections(self._token, self._tasks, self._arrays)
        return Delayed(key, layers, layer=self._token).compute()


def _optimised(arrays: list[Any]) -> list[Any]:
    """Together, so that they still share what they have in common."""
    fused = iter(dask.optimize(*(array for array in arrays if array is not None)))
    return [None if array is None else next(fused) for array in arrays]


def _block(array: Any, index: tuple[int, ...]) -> Key | None:
    """An axis that has one block serves every place along it."""
    return None if array is None else (array.name, *(min(at, count - 1) for at, count in zip(index, array.numblocks)))


def _tally(told: Opaque, own: Opaque, *blocks: Any) -> BytesByPool:
    """Runs on a worker. The blocks are the samples and the flags of each array."""
    order: Pass = told.value
    piece: Piece = own.value
    if order.version != _core.version:
        raise Error(f"A worker has Pixtally {_core.version}, but the client has {order.version}.")
    chunks = []
    for whole, samples, masked in zip(order.cut, blocks[::2], blocks[1::2]):
        if isinstance(samples, np.ma.MaskedArray) and samples.mask.any():
            raise Error(f'"{whole.name}": A chunk is masked, but the Dask array is not. Use dask.array.ma.')
        origin = tuple(0 if length == 1 else start for start, length in zip(piece.origin, whole.shape))
        chunks.append(whole._replace(samples=np.asarray(samples), masked=masked, origin=origin))
    return value_of(_core.tally_chunk(order.words, order.outlines, chunks, piece.frames, order.scans, piece.rect))


def _merge(parts: list[BytesByPool]) -> BytesByPool:
    return _core.merge(parts)


def _outline(array: Array) -> Loan:
    """The array without any of its samples."""
    masked = None if array.masked is None else np.empty((0,) * 6, bool)
    samples = np.empty((0,) * 6, array.samples.dtype)
    return Loan(array.name, samples, masked, array.samples.shape, (0,) * 6, array.letter, array.is_rgb)


def _values_by_frame(block: NDArray[Any]) -> dict[tuple[int, ...], NDArray[Any]]:
    return {place: np.unique(block[place]) for place in np.ndindex(block.shape[:CHANNELS])}


def _list_of_labels(array: Array, labels: Any) -> Loan:
    """A label image of one row, with the values that each frame has."""
    graph = Graph([labels])
    indices = list(np.ndindex(labels.numblocks))
    keys = [graph.add("labels", (_values_by_frame, _block(labels, index))) for index in indices]
    starts = _starts(labels.chunks)
    found = defaultdict(list)
    for index, values in zip(indices, graph.compute(graph.add("gather", (list, keys)))):
        for place, some in values.items():
            found[tuple(starts[axis][index[axis]] + place[axis] for axis in range(CHANNELS))].append(some)
    rows = {place: np.unique(np.concatenate(parts)) for place, parts in found.items()}
    listed = np.zeros(labels.shape[:CHANNELS + 1] + (1, max(map(len, rows.values()))), labels.dtype)
    for place, row in rows.items():
        listed[place][..., :len(row)] = row
    return Loan(array.name, listed, None, listed.shape, (0,) * 6, array.letter, False)


def _starts(chunks: Chunks) -> list[list[int]]:
    return [[0, *itertools.accumulate(lengths)] for lengths in chunks]


def _at_least(lengths: Sequence[int], least: int) -> tuple[int, ...]:
    """Joins chunks until each is as long as the margin, which then comes from its neighbours alone."""
    joined = [0]
    for length in lengths:
        if joined[-1] >= least:
            joined.append(0)
        joined[-1] += length
    if len(joined) > 1 and joined[-1] < least:
        joined[-2:] = [sum(joined[-2:])]
    return tuple(joined)


def _cut_like(array: Any, chunks: Chunks) -> Any:
    """With all its channels in each chunk, and a single frame in every one."""
    own = tuple((length,) if length == 1 or axis == CHANNELS else lengths
                for axis, (length, lengths) in enumerate(zip(array.shape, chunks)))
    return array.rechunk(own) if is_dask(array) else da.from_array(array, own, name=False)


def _fit_to(image: Array, array: Array) -> None:
    """Gives a mask, labels or an input the image's axes of frames, or none."""
    shape, own = image.samples.shape, array.samples.shape
    frames, own_frames = math.prod(shape[:CHANNELS]), math.prod(own[:CHANNELS])
    if own_frames not in (1, frames):
        raise Error(f'"{array.name}" has {own_frames} frames, but the image has {frames}.')
    if array.masked is not None and array.option != "input":
        array.samples, array.masked = np.where(array.masked, np.zeros((), array.samples.dtype), array.samples), None
    if own_frames > 1:
        array.samples = array.samples.reshape(shape[:CHANNELS] + own[CHANNELS:])
        array.masked = None if array.masked is None else array.masked.reshape(array.samples.shape)


class ChunkedImage:
    def __init__(self, command: Command) -> None:
        self._words = command.words()
        self._arrays = command.arrays
        image, *others = command.arrays
        for array in others:
            _fit_to(image, array)
        self._chunks: Chunks = image.samples.chunks
        self._cut = [_outline(array) for array in self._arrays]
        self._outlines = [_list_of_labels(array, _cut_like(array.samples, self._chunks))
                          if array.option == "labels" else _outline(array) for array in self._arrays]

    def measure(self) -> Table:
        return table_of(_core.measure_chunks(self._words, self._outlines, self._run_pass))

    def _run_pass(self, frames: list[FrameOrder], scans: BytesByPool, margin: tuple[int, int]) -> BytesByPool:
        margins = (0,) * 4 + margin
        chunks = tuple(_at_least(lengths, max(least, 1)) for lengths, least in zip(self._chunks, margins))
        depths = {axis: margins[axis] if len(lengths) > 1 else 0 for axis, lengths in enumerate(chunks)}

        def with_margins(array: Any) -> Any:
            cut = _cut_like(array, chunks)
            return da.overlap.overlap(cut, depths, "none") if any(depths.values()) else cut

        sources = _optimised([None if part is None else with_margins(part)
                              for array in self._arrays for part in (array.samples, array.masked)])
        graph = Graph(sources)
        told = graph.add("pass", Opaque(Pass(_core.version, self._words, self._outlines, self._cut, scans)))
        keys = [graph.add("tally", (_tally, told, Opaque(piece), *(_block(source, index) for source in sources)))
                for index, piece in self._pieces(frames, _starts(chunks), depths)]
        while len(keys) > 1:
            keys = [graph.add("merge", (_merge, keys[first:first + MERGED_AT_ONCE]))
                    for first in range(0, len(keys), MERGED_AT_ONCE)]
        tallies: BytesByPool = graph.compute(keys[0])
        return tallies

    def _pieces(self, frames: list[FrameOrder], starts: list[list[int]],
                depths: dict[int, int]) -> list[tuple[tuple[int, ...], Piece]]:
        """The chunks that hold any of the frames, each with its place among the blocks."""
        by_block = defaultdict(list)
        for order in frames:
            place = np.unravel_index(order[0], self._cut[0].shape[:CHANNELS])
            block = tuple(int(np.searchsorted(edges, at, "right")) - 1 for edges, at in zip(starts, place))
            by_block[block].append(order)
        pieces = []
        for block, orders in by_block.items():
            for row, (top, bottom) in enumerate(itertools.pairwise(starts[-2])):
                for column, (left, right) in enumerate(itertools.pairwise(starts[-1])):
                    index = (*block, 0, row, column)
                    origin = tuple(max(starts[axis][at] - depths[axis], 0) for axis, at in enumerate(index))
                    pieces.append((index, Piece(orders, origin, (left, top, right - left, bottom - top))))
        return pieces


def measure(command: Command) -> Table:
    return ChunkedImage(command).measure()
