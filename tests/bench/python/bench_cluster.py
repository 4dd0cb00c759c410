"""Two workers measure a Zarr store that is larger than their memory, and one of them is killed on the way.

The answer has to equal a reference that NumPy works out while the store is written. The samples are floats, so there
are several passes, but each is a whole number of eighths, so the reference can count every value.
"""

import logging
import os
import signal
import tempfile
import threading
import time

import dask.array as da
import distributed
import numpy as np
import pixtally
import zarr

SIDE, CHUNK = 28672, 2048
WORKER_MEMORY = 1_000_000_000
EIGHTHS = 1 << 16
PERCENTILES = [0.1, 50, 99.9]


def write_store(path):
    """Returns how often each number of eighths occurs."""
    store = zarr.open(path, "w", shape=(SIDE, SIDE), chunks=(CHUNK, CHUNK), dtype="f4")
    random = np.random.default_rng(1)
    counts = np.zeros(EIGHTHS, np.int64)
    for row, column in np.ndindex(store.cdata_shape):
        eighths = random.integers(300 * row, 20000 + 3000 * column, (CHUNK, CHUNK))
        counts += np.bincount(eighths.ravel(), minlength=EIGHTHS)
        store[row * CHUNK:(row + 1) * CHUNK, column * CHUNK:(column + 1) * CHUNK] = eighths / 8
    return counts


def check(table, counts):
    values, total, below = np.arange(EIGHTHS) / 8, counts.sum(), np.cumsum(counts)
    used = values[counts > 0]
    assert (table["count"][0], table["min"][0], table["max"][0]) == (total, used[0], used[-1])
    mean = values @ counts / total
    spread = np.sqrt((values - mean) ** 2 @ counts / total)
    np.testing.assert_allclose([table["mean"][0], table["stddev"][0]], [mean, spread], rtol=1e-12)
    for percentile in PERCENTILES:
        rank = percentile / 100 * (total - 1)
        low, high = values[np.searchsorted(below, [int(rank), int(rank) + 1], "right")]
        assert table[f"p{percentile}"][0] == low + (high - low) * (rank - int(rank))


def tallies_on_workers(dask_scheduler):
    return {worker.pid: sum("tally" in str(task.key) for task in worker.has_what)
            for worker in dask_scheduler.workers.values()}


def kill_a_busy_worker(client, killed):
    """It holds tallies that nobody else has."""
    time.sleep(2)
    while not any((held := client.run_on_scheduler(tallies_on_workers)).values()):
        time.sleep(0.01)
    killed.append(max(held, key=held.get))
    os.kill(killed[0], signal.SIGKILL)


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        counts = write_store(f"{folder}/image.zarr")
        image = da.from_zarr(f"{folder}/image.zarr")
        print(f"{image.nbytes / 1e9:.1f} GB in {image.npartitions} chunks; 2 workers of {WORKER_MEMORY / 1e9:.1f} GB")
        with distributed.Client(n_workers=2, threads_per_worker=1, memory_limit=WORKER_MEMORY, host="127.0.0.1",
                                dashboard_address=None, local_directory=folder, silence_logs=logging.FATAL) as client:
            pixtally.stats(image[:CHUNK, :4 * CHUNK])
            _, peer = timed(lambda: da.compute(image.mean(), image.std(), image.min(), image.max()))
            print(f"Dask's mean, std, min and max:           {peer:5.1f} s")
            table, whole = timed(lambda: pixtally.stats(image, percentiles=PERCENTILES))
            check(table, counts)
            print(f"pixtally.stats, with exact percentiles:  {whole:5.1f} s, {whole / peer:.2f} of that")
            killed = []
            threading.Thread(target=kill_a_busy_worker, args=(client, killed), daemon=True).start()
            table, disturbed = timed(lambda: pixtally.stats(image, percentiles=PERCENTILES))
            check(table, counts)
            assert killed and killed[0] not in client.run(os.getpid).values()
            print(f"The same with one worker killed:         {disturbed:5.1f} s, {disturbed / peer:.2f} of that")
            print("Both answers equal the reference.")


if __name__ == "__main__":
    main()
