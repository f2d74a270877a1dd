"""Whatever goes wrong, the page says so, goes on, and loses nothing."""

import re

from support.browsing import SPLASH, button, editor, go, link, start

MARKUP = "<img src=x onerror=window.ran=1>"


def test_a_damaged_link_is_refused_and_the_work_stays(page, expect):
    start(page, "write", SPLASH)
    whole = link('uses "jump-in"\n')
    flipped = whole[:20] + "AB"[whole[20] == "A"] + whole[21:]
    for fragment, message in (
        (whole[:-6], "damaged"),
        (flipped, "damaged"),
        ("#nonsense", "damaged"),
        (link(["no", "text"]), "damaged"),
        (link("#" * 3_000_000), "damaged"),
        (whole.replace("v1", "v2"), "newer playground"),
    ):
        page.goto("./" + fragment)
        expect(page.locator(".notice")).to_contain_text(message)
        button(page, "Dismiss").click()
    go(page, "Write")
    expect(editor(page)).to_contain_text("Wild Splash")
    page.goto("./" + link("", game="../pack.uno"))
    expect(page.get_by_role("heading", name="First, mend the rules")).to_be_visible()


def test_a_dead_or_slow_worker_is_replaced(page, expect):
    page.clock.install()
    start(page, "write", SPLASH)
    ready = page.get_by_text("Ready to play")
    expect(ready).to_be_visible()
    for failing, message in (
        ("self.onmessage = () => postMessage({crash: 'out of memory'})", "stopped"),
        ("self.onmessage = () => { for (;;); }", "too long"),
    ):
        page.workers[-1].evaluate(f"() => {{ {failing} }}")
        button(page, "Tidy").click()
        page.clock.fast_forward(21_000 * (message == "too long"))
        expect(page.locator(".notice")).to_contain_text(message)
        editor(page).press("Control+End")
        page.keyboard.insert_text(f"  you draw {len(message)} cards\n")
        expect(page.get_by_role("article")).to_contain_text(f"{len(message)} cards")


def test_before_python_starts_there_is_much_to_do_and_it_can_be_tried_again(page, expect):
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    page.goto("./")
    page.get_by_role("searchbox").fill("jumping")
    expect(page.get_by_role("checkbox", name="Jump in").first).to_be_visible()
    go(page, "Write")
    button(page, "A new wild card").click()
    expect(page.locator(".t-string").last).to_have_text('"Wild Splash"')
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.context.unroute("**/*.wasm")
    button(page, "Try again").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()


def test_a_file_that_is_too_long_or_no_text_is_refused(page, expect):
    start(page, "write", SPLASH)
    for data, message in (b"#" * 1_200_000, "1 MB"), (b"PK\x03\x04", "plain text"):
        button(page, "My rules").click()
        file = {"name": "ours.uno", "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator(".notice")).to_contain_text(message)
    expect(editor(page)).to_contain_text("Wild Splash")


def test_text_stays_text(page, expect):
    text = f'house rules "{MARKUP}"\ncard "{MARKUP}": 4 wild\n  announce "{MARKUP}"\n'
    page.goto("./" + link(text))
    button(page, "New game").click()
    page.get_by_label("Name of player 1").fill("<b>Ann</b>")
    page.keyboard.press("Escape")
    go(page, "Write")
    button(page, "Try this card").click()
    button(page, f"Play {MARKUP}").click()
    expect(button(page, f"<b>Ann</b> plays {MARKUP}")).to_be_visible()
    assert page.locator("img[src=x], main b:text('Ann')").count() == 0
    go(page, "Print")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(re.compile("onerror"))
    assert page.evaluate("[window.ran, frames[0].ran]") == [None, None]
