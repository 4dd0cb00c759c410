"""The module as a guest in someone else's process: threads, signals, forks and the exit."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pixtally
import pytest
from support import assert_figures, measured, noise, run_script

TESTS = Path(__file__).parents[1]
# It would take minutes, and takes no memory.
ENDLESS = "np.broadcast_to(np.arange(2**20, dtype='f4'), (2**20, 2**20))"


def test_threads_get_their_own_answers():
    def measure(seed):
        array = noise((300 + 40 * seed, 600), "u2" if seed % 2 else "f4", seed)
        inside = noise(array.shape, "?")
        assert_figures(pixtally.stats(array, mask=inside), array[inside])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(measure, range(16)))


@pytest.mark.parametrize("call", [
    f"stats({ENDLESS})", f"stats({ENDLESS}, filter='gaussian:8')", f"profile({ENDLESS}, along='x')",
    "stats(np.broadcast_to(np.eye(9), (10**8, 9, 9)), axes='tyx', pool=True)",
    f"stats({ENDLESS}, mask={ENDLESS})",
    "stats(np.broadcast_to(np.uint8(1), (2**19, 2**19)), labels=np.broadcast_to(np.float32(1), (2**19, 2**19)))",
])
def test_ctrl_c_stops_a_call(call):
    # The timer's thread can only send the signal if the GIL is free.
    assert run_script(f"""
        import os, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            pixtally.{call}
        except KeyboardInterrupt:
            print("stopped", pixtally.stats(np.eye(700, dtype="i4"))["sum"][0])""") == ["stopped", "700.0"]


def test_memory_is_not_read_after_a_call_that_was_stopped():
    assert run_script("""
        import mmap, signal
        def stop(*_):
            raise TimeoutError
        signal.signal(signal.SIGALRM, stop)
        for round in range(8):
            memory = mmap.mmap(-1, 2**22)
            array = np.broadcast_to(np.frombuffer(memory, "f4"), (2**17, 2**20))
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            try:
                pixtally.stats(array)
            except TimeoutError:
                pass
            del array
            memory.close()  # It raises while anyone holds the buffer, and a later read would crash.
        print(pixtally.stats(np.eye(700, dtype="i4"))["sum"][0])""") == ["700.0"]


def test_a_signal_handler_that_calls_is_refused():
    assert "handler." in run_script(f"""
        import signal
        signal.signal(signal.SIGALRM, lambda *_: pixtally.stats(np.eye(3)))
        signal.alarm(1)
        try:
            pixtally.stats({ENDLESS})
        except pixtally.Error as error:
            print(error)""")


def test_a_fork_works_until_the_parent_has_measured(tmp_path):
    words = run_script(f"""
        import multiprocessing, os, sys, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        path = {str(tmp_path / "a.npy")!r}
        np.save(path, np.eye(2000, dtype="i4"))
        def total(_):
            assert pixtally.read(path).sum() == 2000
            return pixtally.stats(path)["sum"][0]
        pixtally.read(path)
        for _ in range(2):
            with multiprocessing.get_context("fork").Pool(1) as pool:
                try:
                    print(*pool.map(total, [0]))
                except pixtally.Error as error:
                    print("refused", "spawn" in str(error))
            print(total(0), flush=True)
        if os.fork() == 0:
            sys.exit(7)
        print(os.waitstatus_to_exitcode(os.wait()[1]))""")
    assert words == ["2000.0", "2000.0", "refused", "True", "2000.0", "7"]


def test_a_fork_beside_a_thread_that_measures():
    assert run_script("""
        import os, sys, threading, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        array = np.eye(1500, dtype="i4")
        pixtally.stats(array)
        def measure():
            while True:
                assert pixtally.stats(array)["sum"][0] == 1500
        threading.Thread(target=measure, daemon=True).start()
        for _ in range(5):
            if os.fork() == 0:
                try:
                    pixtally.stats(array)
                except pixtally.Error:
                    sys.exit(7)
                sys.exit(1)
            print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)""") == ["7"] * 5


def test_the_interpreter_ends_while_threads_measure():
    assert run_script(f"""
        import threading, time
        for _ in range(3):
            threading.Thread(target=pixtally.stats, args=({ENDLESS},), daemon=True).start()
        time.sleep(1)
        print("ending")""") == ["ending"]


def test_the_hosts_signal_handlers_and_locale_stay(tmp_path):
    # With an empty cache the kernels are compiled, and the compiler has handlers of its own.
    assert run_script("""
        import ctypes, locale
        def handler(number):
            action = (ctypes.c_size_t * 32)()
            ctypes.CDLL(None).sigaction(number, None, action)
            return action[0]
        state = lambda: [locale.setlocale(locale.LC_ALL), *map(handler, range(1, 32))]
        before = state()
        pixtally.stats(np.eye(3, dtype="u1"))
        print([index for index, (old, new) in enumerate(zip(before, state())) if old != new])""",
                      POCL_CACHE_DIR=str(tmp_path)) == ["[]"]


def test_a_german_locale_changes_no_number(tmp_path):
    if subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"]).returncode != 0:
        pytest.skip("The locale cannot be made.")
    names = "sky.fits", "scan.dcm", "grid.csv", "cells.ome.tif"
    paths = [str(TESTS / "release/1.0/inputs" / name) for name in names]
    point, *found = run_script(f"""
        import locale, warnings
        warnings.simplefilter("ignore", pixtally.Notice)
        locale.setlocale(locale.LC_ALL, "de_DE.UTF-8")
        table = pixtally.stats({paths}, channel=0, area=True, filter=("gaussian", 0.5), percentiles=0.5)
        print(locale.localeconv()["decimal_point"], *table["p0.5"], *table["area"])""", LOCPATH=str(tmp_path))
    rows = json.loads(measured("stats", *paths, "--channel=0", "--area", "--filter=gaussian:0.5", "--percentiles=0.5",
                               "--format=json"))["rows"]
    assert point == ","
    assert list(map(float, found)) == [row[name] for name in ("p0.5", "area") for row in rows]


def test_jpeg_xr_is_decoded_in_children_of_the_interpreter():
    path = TESTS.parents[1] / "shared/instruments/generated-czi-jpegxr-bgr.czi"
    if not path.exists():
        pytest.skip("The shared files are not there.")
    # A host may let the system reap its children.
    sums = run_script(f"""
        import faulthandler, signal
        faulthandler.enable()
        for handler in signal.SIG_DFL, signal.SIG_IGN:
            print(*pixtally.stats({str(path)!r})["sum"])
            signal.signal(signal.SIGCHLD, handler)
            print(*pixtally.read({str(path)!r}).sum((1, 2)))""")
    rows = json.loads(measured("stats", path, "--format=json"))["rows"]
    assert list(map(float, sums)) == [row["sum"] for row in rows] * 4
