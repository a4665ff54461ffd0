"""CircuitPython's messages come in the language of its build."""

import pytest

from twinplay_host.device.doctor.examination import START_TEST, Examination

FRAMES = [
    '  Datei "code.py", Zeile 6, in <module>',
    '  ファイル "code.py", 行 6',
    '  "code.py" dosyası, 6 numaralı satır',
]


def hear(examination, *lines):
    examination.hear("".join(line + "\r\n" for line in lines).encode())


def at_the_prompt():
    examination = Examination()
    examination.hear(b">>> ")
    examination.pause()
    assert b"safe_mode_reason" in examination.to_send()
    return examination


@pytest.mark.parametrize("frame", [*FRAMES, ""])
@pytest.mark.parametrize(
    ("exception", "advice"),
    [
        ("MemoryError: Speicherzuordnung fehlgeschlagen", "out of memory"),
        ("ValueError: fichier .mpy incompatible", "not compiled for this version"),
        ("OSError: [Errno 2] Keine solche Datei", "missing"),
        ("ValueError: GP6は使用中", "one pin"),
    ],
)
def test_a_crash_is_known_in_any_language(frame, exception, advice):
    examination = Examination()
    hear(examination, "Zurückverfolgung:", frame, exception)
    examination.conclude()
    [finding] = examination.findings
    assert exception in finding.detail and frame.strip() in finding.detail and advice in finding.advice


@pytest.mark.parametrize("heading", ["code.py Ausgabe:", "code.py sortie :", "code.py 出力:"])
def test_the_self_test_is_asked_for_again_once_the_program_has_restarted(heading):
    examination = at_the_prompt()
    hear(examination, "supervisor.SafeModeReason.NONE", ">>> ", heading)
    assert examination.to_send() == START_TEST


def test_safe_mode_is_known_by_its_name():
    examination = at_the_prompt()
    hear(examination, "supervisor.SafeModeReason.NO_CIRCUITPY", ">>> ", "Sicherheitsmodus aktiv!")
    examination.conclude()
    [finding] = examination.findings
    assert finding.detail.endswith("safe mode: NO_CIRCUITPY") and "Erasing the drive" in finding.advice
