from collections.abc import Callable, Sequence
from typing import TypeVar

from ._arrays import Loan

_Value = TypeVar("_Value")
# The exit status, the messages, each notice's cause and text, and what was asked for.
Outcome = tuple[int, list[str], list[tuple[str, str]], _Value]
# The name, the cells' format and bytes, and the texts of which the cells are indices.
Column = tuple[str, str, bytearray, list[str] | None]
# A frame, its pool, and the threshold that was found for it.
FrameOrder = tuple[int, int, tuple[float, float] | None]
BytesByPool = dict[int, bytes]

version: str

class PlainFrame: ...

def options(command: str) -> list[tuple[str, str, bool, str]]: ...
def measure(words: Sequence[bytes], loans: list[Loan]) -> Outcome[tuple[list[Column], bytes]]: ...
def measure_chunks(
    words: Sequence[bytes],
    loans: list[Loan],
    run_pass: Callable[[list[FrameOrder], BytesByPool, tuple[int, int]], BytesByPool],
) -> Outcome[tuple[list[Column], bytes]]: ...
def tally_chunk(
    words: Sequence[bytes],
    loans: list[Loan],
    chunks: list[Loan],
    frames: list[FrameOrder],
    scans: BytesByPool,
    rect: tuple[int, int, int, int],
) -> Outcome[BytesByPool]: ...
def merge(parts: Sequence[BytesByPool]) -> BytesByPool: ...
def read(words: Sequence[bytes], frame: int, level: int) -> Outcome[PlainFrame]: ...
def info(words: Sequence[bytes]) -> Outcome[bytes]: ...
def before_fork() -> None: ...
def after_fork() -> None: ...
def close() -> None: ...
