"""`twinplay sim` with neither a display nor a terminal, and its refusals."""

import pytest


def test_a_match_of_each_game_is_demonstrated_with_the_given_deck_and_a_kept_match_is_left_alone(simulate, tmp_path):
    deck = tmp_path / "sums.csv"
    rows = [f"What is [bold]{number} doubled?,{2 * number} exactly,none,{2 * number} exactly" for number in range(20)]
    deck.write_text("\n".join(["question,A,B,answer", *rows]))
    (tmp_path / "a.nvm").write_bytes(bytes(4096))
    status, output, errors = simulate("--deck", deck, "--state", tmp_path).finish()
    assert status == 0, errors
    assert "Hangman: player a wins the match, 1 to 0." in output
    assert "Squares: player a wins the match, 2 to 0." in output
    assert "What is [bold]" in output
    assert (tmp_path / "a.nvm").read_bytes() == bytes(4096)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board", "toaster"], "raspberry_pi_pico2"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--terminal"], "needs a terminal"),
        (["--serial", "no-such-port"], "no-such-port: "),
        (["--serial", "notes.txt"], "notes.txt: "),
    ],
)
def test_bad_input_is_named(arguments, cause, command, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert cause in command("sim", *arguments, status=2).err
    assert (tmp_path / "notes.txt").read_text() == "mine"
