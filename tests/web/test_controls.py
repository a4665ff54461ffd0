"""A phone is played by touch and a laptop by its keyboard, with no hardware on show unless the pad is chosen."""

import re

import pytest
from tabs import eventually

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
HARDWARE = re.compile(r"cable|flash|self-test|\bjack\b|power", re.IGNORECASE)


def tap(window, label):
    """By what a screen reader would call it."""
    button = window.a.root.locator(".regions").get_by_role("button", name=re.compile(label)).first
    box = button.bounding_box()
    assert min(box["width"], box["height"]) >= 36, label
    assert not HARDWARE.search(window.page.locator("body").inner_text())
    window.touch_anew((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    window.a.until()


def lines(console):
    return console.root.locator(".lines").text_content()


def test_hangman_is_won_on_a_phone_by_touch_alone(visit):
    window = visit("?seed=1", **PHONE)
    window.a.until(view="menu")
    for label in ("Hangman", "sharing", "◀", "◀", "Start"):
        tap(window, label)
    for word in ("OX", "HI"):
        for label in ("Ready", *(f"^{letter}$" for letter in word), "Set word"):
            tap(window, label)
    tap(window, "^H$")
    window.a.says("Player 2's turn")
    tap(window, "^Z$")
    window.a.says("Player 1's turn")
    for label in ("Guess", "^I$", "Guess"):
        tap(window, label)
    window.a.until(view="result").says("Player 1 wins!")


def test_squares_is_won_on_a_phone_by_touch_alone(visit):
    window = visit("?seed=1", **PHONE)
    a = window.a.until(view="menu")
    for label in ("Squares", "Two, sharing", "Start"):
        tap(window, label)
    while "Final score" not in lines(a):
        view = a.root.get_attribute("data-view")
        labels = a.root.locator(".regions button").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
        if labels == ["Help"]:  # a drum roll, which a touch anywhere cuts short
            a.root.locator("canvas").tap()
            a.until()
        else:
            tap(
                window,
                "Agree" if "Agree" in labels else "Next" if view in ("answer", "game won") else re.escape(labels[0]),
            )
    a.says("wins!")


def type_at(console, text, view):
    console.until(view=view).type(text)


def test_both_games_are_won_on_a_laptop_by_keyboard_alone(visit):
    window = visit("?seed=1").linked()
    a, b, keyboard = window.a, window.b, window.page.keyboard
    assert not HARDWARE.search(window.page.locator("body").inner_text())
    type_at(a, "a2", "menu")
    for key in ("ArrowDown",) * 3 + ("ArrowLeft",) * 2 + ("Enter",):
        keyboard.press(key)
    type_at(b, "\n", "invitation"), type_at(b, "banana\n", "typing"), type_at(a, "planet\n", "typing")
    type_at(a, "a\n", "board"), type_at(b, "z\n", "board"), type_at(a, "banana\n", "board")
    a.says("You win the match!"), b.says("They win the match!")

    if b.root.evaluate("(root) => root.matches('.has-keyboard')"):
        keyboard.press("Tab")
    keyboard.press("Backspace")
    type_at(a, "b1\n", "menu")
    while "Final score" not in (text := lines(a.until())):
        free = a.root.locator(".regions button").first.get_attribute("data-keys")
        if "Meet the stars" in text:  # an answer's A can reach the grid, where it opens these pages
            keyboard.press("Backspace")
        elif "is picking" not in text and ("Enter" in text or free[0] != "0"):
            a.type("\n" if "Enter" in text else "y" if "Agree" in text else free[0].lower())
        elif "And the answer is" in text:
            a.type(".")
        window.page.wait_for_timeout(100)


def test_typing_goes_to_the_console_whose_move_it_is_wherever_was_last_clicked(visit):
    window = visit("?seed=1").start_hangman()
    window.a.root.locator("canvas").click(position={"x": 300, "y": 80})
    window.page.keyboard.type("p\n")
    window.b.racks("P_____")


@pytest.mark.parametrize("address", ["?seed=1", "?seed=1&pad"])
def test_tab_goes_to_the_other_console_and_never_to_its_power_switch(visit, address):
    window = visit(address).linked()
    for console, other in ((window.a, window.b), (window.b, window.a)):
        console.click("A")
        window.page.keyboard.press("Tab")
        other.type("0").until(view="help").type("*")


def test_the_pad_is_a_choice_that_is_remembered_and_its_cable_goes_back_in_when_it_is_put_away(visit):
    window = visit("?seed=1").linked()
    assert not window.a.root.locator(".pad").is_visible()
    window.flip("Pad")
    window.a.says("Just built?").click("A").until(view="people")
    window.page.reload()
    window.linked().a.says("Just built?")
    window.flip("Cable"), window.flip("Console 2 power"), window.a.until(linked="false")
    window.flip("Pad")
    window.linked()
    eventually(lambda: "Just built?" not in lines(window.a))


def test_a_screen_reader_can_press_a_button_that_has_no_spot_of_its_own(visit):
    window = visit("?seed=1", **PHONE)
    window.a.until(view="menu").root.get_by_role("button", name="Children").evaluate("(button) => button.click()")
    window.a.until(view="children")
