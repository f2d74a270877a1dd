"""What the page promises to everyone, and for good."""

import gzip
import json

import pytest
from support.browsing import SPLASH, button, editor, go, start
from support.paths import ROOT

AXE = ROOT / "docs/playground/node_modules/axe-core/axe.min.js"
# Add to these, and never change one.
LINKS = json.loads((ROOT / "tests/release/links.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("pinned", LINKS, ids=lambda pinned: pinned["link"][1:3])
def test_a_released_link_opens_ready_to_play(page, expect, pinned):
    page.goto("./" + pinned["link"])
    expect(page.get_by_role("list", name="Your cards")).to_be_visible()
    # The deal has no seed, and its first card may have added to a hand by now.
    expect(page.locator("body")).to_contain_text(f"is dealt {pinned['hand size']} cards")
    go(page, "Write")
    expect(editor(page)).to_have_text(pinned["text"].replace("\n", ""))
    expect(page.get_by_text(f"Ready to play on {pinned['game']}")).to_be_visible()


def test_it_is_at_most_ten_megabytes_compressed(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 10_000_000


@pytest.mark.parametrize(("size", "scheme"), [("laptop", "light"), ("phone", "dark")])
def test_every_screen_fits_and_is_accessible(new_page, expect, size, scheme):
    page = new_page(size, color_scheme=scheme, reduced_motion="reduce")
    start(page, "choose", 'uses "stack-same", "stack-any"\n' + SPLASH)
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")

    def inspect(sign):
        expect(sign).to_be_visible()
        page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")
        found = page.evaluate("axe.run({iframes: false})")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    inspect(button(page, "Leave out"))
    go(page, "Write")
    inspect(button(page, "Leave out"))
    button(page, "Leave out").click()
    go(page, "Play")
    inspect(button(page, "Deal"))
    go(page, "Write")
    button(page, "Try this card").click()
    button(page, "Play Wild Splash").click()
    inspect(page.get_by_role("button", name="Blue", exact=True))
    go(page, "Test")
    for subject, sign in (
        ("Check", "Check the"),
        ("Balance", "Measure"),
        ("What if", "What happens"),
    ):
        page.get_by_role("radio", name=subject).check()
        inspect(button(page, sign))
    go(page, "Print")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Wild Splash")
    expect(button(page, "Print")).to_be_enabled()  # Or it may change while it is measured.
    inspect(page.locator("iframe"))
    for name in "Share", "My rules":
        button(page, name).click()
        inspect(page.get_by_role("dialog"))
        page.keyboard.press("Escape")
