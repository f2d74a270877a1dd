"""The report is the same however the work is divided, and stays small."""

import gc
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from support.simulated import FIRST_WINS, H2O, TOURNAMENT, fatal

import unorules
from unorules._simulate import batches
from unorules.bots import GreedyBot, RandomBot

# Some of these games are cut off, and the bots differ and move.
RUN = {"rounds": 24, "seed": 9, "max_moves": 90, "rotate": True}
BOTS = [GreedyBot, RandomBot, RandomBot]


@pytest.fixture(scope="module")
def alone():
    report = unorules.simulate(TOURNAMENT, 3, bots=BOTS, **RUN)
    assert {game.cut_off for game in report.games} == {True, False}
    return report


def assert_same_as(alone, **how):
    report = unorules.simulate(TOURNAMENT, 3, bots=BOTS, **RUN, **how)
    assert report == alone
    assert json.dumps(report.to_dict()) == json.dumps(alone.to_dict())
    assert (report.to_csv(), report.to_html()) == (alone.to_csv(), alone.to_html())


@pytest.mark.parametrize("size", [1, 5])
def test_batches_of_any_size(alone, size, monkeypatch):
    monkeypatch.setattr(batches, "_LARGEST_BATCH", size)
    assert_same_as(alone)


def test_threads(alone):
    with ThreadPoolExecutor(3) as executor:
        assert_same_as(alone, executor=executor)
        assert executor.submit(abs, -1).result() == 1, "the caller's executor is left open"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers(alone, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system has no {method}")
    before, children = multiprocessing.get_start_method(True), multiprocessing.active_children()
    multiprocessing.set_start_method(method, force=True)
    try:
        assert_same_as(alone, workers=2)
    finally:
        multiprocessing.set_start_method(before, force=True)
    assert multiprocessing.active_children() == children


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_worker_that_dies_is_an_error_and_no_hang():
    with pytest.raises(unorules.SetupError, match="A worker process died"):
        unorules.simulate(H2O, rounds=10, bots=fatal, workers=2)


def test_a_dask_cluster(alone):
    from distributed import Client, LocalCluster

    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # With no dashboard, the scheduler still answers health checks on a port.
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        assert os.getpid() not in client.run(os.getpid).values()
        assert_same_as(alone, executor=client.get_executor())


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_reaches_the_workers_and_gives_the_report_so_far():
    script = """
import os, signal, unorules
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(done, total):
    if done >= 20:
        os.killpg(0, signal.SIGINT)
report = unorules.simulate(unorules.load("h2o"), rounds=10**8, workers=2, progress=press)
print(report.interrupted, len(report.games), report.games[19].moves)
"""
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, start_new_session=True
    )
    assert (run.returncode, run.stderr) == (0, "")
    interrupted, games, moves = run.stdout.split()
    assert interrupted == "True" and int(games) >= 20
    assert int(moves) == unorules.simulate(H2O, rounds=20).games[19].moves


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize(("method", "ending"), [("fork", "SIGTERM"), ("spawn", "SIGKILL")])
def test_the_workers_end_with_their_parent(method, ending):
    script = f"""
import multiprocessing, signal, unorules
multiprocessing.set_start_method("{method}")
def kill(done, total):
    print(len(multiprocessing.active_children()), flush=True)
    signal.raise_signal(signal.{ending})
unorules.simulate(unorules.load("h2o"), rounds=10**8, workers=2, progress=kill)
"""
    # The output ends only when every worker has let go of the pipe.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (run.returncode, run.stdout) == (-getattr(signal, ending), b"2\n")


def test_more_workers_than_windows_allows(monkeypatch):
    monkeypatch.setattr("concurrent.futures.process.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("concurrent.futures.process._check_system_limits", lambda: None)
    with pytest.raises(unorules.SetupError, match=r"can't start 62 worker processes.*61"):
        unorules.simulate(H2O, workers=62)


def test_a_system_with_no_processes(monkeypatch):
    monkeypatch.delattr("concurrent.futures.ProcessPoolExecutor")
    monkeypatch.setitem(sys.modules, "concurrent.futures.process", None)
    with pytest.raises(unorules.SetupError, match="One worker needs no process"):
        unorules.simulate(H2O, workers=2)


def test_a_report_pickles(alone):
    assert pickle.loads(pickle.dumps(alone)) == alone


def test_a_report_keeps_under_100_bytes_a_game():
    def kept(rounds):
        tracemalloc.start()
        try:
            report = unorules.simulate(FIRST_WINS, rounds=rounds)
            gc.collect()
            return tracemalloc.get_traced_memory()[0], report
        finally:
            tracemalloc.stop()

    unorules.simulate(FIRST_WINS, rounds=600)  # Fills the engine's bounded caches.
    assert (kept(600)[0] - kept(100)[0]) / 500 <= 100
