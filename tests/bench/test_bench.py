import json

import pytest

from twinplay_host.bench import host_rows
from twinplay_host.bench.figure import Target, percentile


@pytest.fixture
def few_calls(monkeypatch):
    monkeypatch.setattr(host_rows, "CALLS", 40)


def test_json_gives_each_figure_with_where_it_was_measured_and_noise_costs_time_and_bytes(command, few_calls):
    figures = json.loads(command("bench", "--only", "lag", "--json").out)["figures"]
    assert {figure["where"] for figure in figures} == {host_rows.SIMULATED}
    assert [figure["target"]["limit"] for figure in figures if figure["met"]] == [25, 60, 250]
    assert all(0 < clean["value"] < noisy["value"] for clean, noisy in zip(figures[:3], figures[-3:], strict=True))


def test_a_missed_target_is_marked_and_gives_exit_status_1(command, few_calls, monkeypatch):
    monkeypatch.setattr(host_rows, "LAG_TARGETS_MS", {0: 1})
    ran = command("bench", "--only", "lag", status=1)
    assert ran.err == "twinplay: a target was missed in: lag\n" and "at most 1 ms: MISSED" in ran.out


def test_the_longest_question_crosses_a_noisy_wire_in_time(command, monkeypatch):
    monkeypatch.setattr(host_rows, "QUESTIONS", 12)
    out = command("bench", "--only", "question", "--json").out
    assert json.loads(out)["figures"][0]["value"] > 480 * 10 / 115.2  # it cannot beat the wire


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "speed"], "there is no row 'speed'. The rows are lag"),
        (["--only", "heap"], "give --uf2 FILE"),
        (["--uf2", "absent.uf2"], "absent.uf2: cannot read"),
    ],
)
def test_bad_arguments_give_exit_status_2(command, arguments, cause):
    ran = command("bench", *arguments, "--json", status=2)
    assert cause in ran.err and not ran.out


def test_percentiles_and_bounds_give_nothing_away():
    assert percentile([1] * 989 + [9] * 11, 99) == 9
    assert percentile([1] * 990 + [9] * 10, 99) == 1
    assert [Target(bound, 50).holds(50) for bound in ("at most", "at least", "under")] == [True, True, False]


@pytest.mark.slow
def test_every_row_without_a_uf2_is_measured(command):
    report = json.loads(command("bench", "--json", status=None).out)
    assert {figure["row"] for figure in report["figures"]} == set(host_rows.ROWS)
    assert all(figure["met"] is not False for figure in report["figures"] if figure["row"] != "matches")  # wall time


@pytest.mark.slow
def test_a_call_on_the_chip_is_measured_beside_its_baselines(command, uf2):
    ran = command("bench", "--uf2", uf2, "--only", "call,screen", "--json", status=None)
    report = json.loads(ran.out)
    call, _, screen, worst = report["figures"]
    assert ran.status == (1 if report["missed"] else 0)
    assert 3 < call["baseline"]["value"] < call["value"]
    assert screen["target"]["limit"] == screen["baseline"]["value"] / 5
    assert worst["target"]["limit"] == worst["baseline"]["value"] / 3
    assert screen["baseline"]["value"] > 33  # a whole screen takes that long on the wire alone
