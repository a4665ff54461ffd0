import json
import os

import pytest

from twinplay_host.bench import host_rows
from twinplay_host.bench.figure import Target, percentile
from twinplay_host.cli import main

needs_uf2 = pytest.mark.skipif(
    not os.environ.get("TWINPLAY_UF2"), reason="set TWINPLAY_UF2 to the Pico 2's CircuitPython UF2"
)


@pytest.fixture
def bench(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["bench", *arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def few_calls(monkeypatch):
    monkeypatch.setattr(host_rows, "CALLS", 40)


def test_json_gives_each_figure_with_where_it_was_measured_and_noise_costs_time_and_bytes(bench, few_calls):
    status, out, _ = bench("--only", "lag", "--json")
    figures = json.loads(out)["figures"]
    assert status == 0
    assert {figure["where"] for figure in figures} == {host_rows.SIMULATED}
    assert [figure["target"]["limit"] for figure in figures if figure["met"]] == [25, 60, 250]
    assert all(0 < clean["value"] < noisy["value"] for clean, noisy in zip(figures[:3], figures[-3:], strict=True))


def test_a_missed_target_is_marked_and_gives_exit_status_1(bench, few_calls, monkeypatch):
    monkeypatch.setattr(host_rows, "LAG_TARGETS_MS", {0: 1})
    status, out, err = bench("--only", "lag")
    assert (status, err) == (1, "twinplay: a target was missed in: lag\n")
    assert "at most 1 ms: MISSED" in out


def test_the_longest_question_crosses_a_noisy_wire_in_time(bench, monkeypatch):
    monkeypatch.setattr(host_rows, "QUESTIONS", 12)
    status, out, _ = bench("--only", "question", "--json")
    assert status == 0
    assert json.loads(out)["figures"][0]["value"] > 480 * 10 / 115.2  # it cannot beat the wire


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "speed"], "there is no row 'speed'. The rows are lag"),
        (["--only", "heap"], "give --uf2 FILE"),
        (["--uf2", "absent.uf2"], "absent.uf2: cannot read"),
    ],
)
def test_bad_arguments_give_exit_status_2(bench, arguments, cause):
    status, out, err = bench(*arguments, "--json")
    assert (status, out) == (2, "")
    assert cause in err


def test_percentiles_and_bounds_give_nothing_away():
    assert percentile([1] * 989 + [9] * 11, 99) == 9
    assert percentile([1] * 990 + [9] * 10, 99) == 1
    assert [Target(bound, 50).holds(50) for bound in ("at most", "at least", "under")] == [True, True, False]


@pytest.mark.slow
def test_every_row_without_a_uf2_is_measured(bench):
    report = json.loads(bench("--json")[1])
    assert {figure["row"] for figure in report["figures"]} == set(host_rows.ROWS)
    assert all(figure["met"] is not False for figure in report["figures"] if figure["row"] != "matches")  # wall time


@pytest.mark.slow
@needs_uf2
def test_a_call_on_the_chip_is_measured_beside_its_baselines(bench):
    status, out, _ = bench("--uf2", os.environ["TWINPLAY_UF2"], "--only", "call,screen", "--json")
    report = json.loads(out)
    call, _, screen, worst = report["figures"]
    assert status == (1 if report["missed"] else 0)
    assert 3 < call["baseline"]["value"] < call["value"]
    assert screen["target"]["limit"] == screen["baseline"]["value"] / 5
    assert worst["target"]["limit"] == worst["baseline"]["value"] / 3
    assert screen["baseline"]["value"] > 33  # a whole screen takes that long on the wire alone
