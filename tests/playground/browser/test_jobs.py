"""From an idea to a played, printed and shared rule."""

import re

from support.browsing import SPLASH, button, editor, go, link, player, start

import unorules


def test_a_game_is_chosen_with_no_typing_and_a_clash_is_mended(new_page, expect):
    page = new_page("phone", has_touch=True)
    page.goto("./")
    page.get_by_role("radio", name="UNO H2O").check()
    button(page, "Stack").tap()
    page.get_by_role("checkbox", name="Stack the same kind").check()
    page.get_by_role("checkbox", name="Stack anything").check()
    button(page, "Leave out “Stack the same kind”").tap()
    expect(page.get_by_role("checkbox", name="Stack the same kind")).not_to_be_checked()
    button(page, "Decrease hand size").tap()
    button(page, "Decrease hand size").tap()
    page.get_by_role("link", name="Play it").tap()
    expect(page.get_by_role("heading", name="UNO H2O")).to_be_visible()
    button(page, "Deal").tap()
    expect(page.get_by_role("list", name="Your cards").get_by_role("listitem")).to_have_count(5)
    go(page, "Write")
    expect(editor(page)).to_have_text('house rules "Our rules"uses "stack-any"set "hand size" to 5')


def test_the_tutorial(page, new_page, expect):
    page.goto("./#write")
    button(page, "A new wild card").click()
    card = page.get_by_role("article", name="Wild Splash")
    expect(card).to_contain_text("draws 2 cards")
    expect(card.locator("img")).to_have_attribute("src", re.compile("Wild%20Splash"))

    editor(page).press("Control+End")
    page.keyboard.type("  you take an")
    page.get_by_role("option", name="take another turn").click()
    page.keyboard.type("\nthe next player drws 1 card")
    expect(page.locator(".cm-lintRange-error")).to_have_text("drws")
    page.get_by_role("list", name="Problems").get_by_role(
        "button", name="draws 1 card"
    ).first.click()
    expect(editor(page)).to_contain_text("  you take another turn  the next player draws 1 card")

    button(page, "Try this card").click()
    button(page, "Play Wild Splash").click()
    page.get_by_role("button", name="Blue", exact=True).click()
    expect(page.get_by_role("list", name="In force")).to_contain_text("Blue")
    button(page, "Cog draws 2 cards").click()
    expect(page.get_by_role("dialog").locator("mark")).to_contain_text("every other player draws")
    button(page, "Change this line").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("every other player draws 2 cards")

    go(page, "Print")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Wild Splash")
    button(page, "Share").click()
    expect(page.get_by_label("Link")).to_have_value(re.compile("#v1="))
    friend = new_page("phone")
    friend.goto(page.get_by_label("Link").input_value())
    expect(friend.get_by_role("list", name="Your cards")).to_be_visible()
    friend.get_by_role("link", name="Change these rules").click()
    expect(editor(friend)).to_contain_text("you take another turn")


def test_checking_balance_and_a_what_if(page, expect):
    start(page, "test", SPLASH + 'rule "never"\n  when you hold 90 cards:\n    you draw 1 card\n')
    button(page, "Check the rules").click()
    expect(page.get_by_text("Play-tested classic")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text='"never"').first).to_be_visible()
    acts = page.get_by_role("list", name="What your rules did")
    expect(acts).to_contain_text(re.compile("Ann plays .Wild Splash.*Ben draws.*Cy draws", re.S))
    button(page, "Keep it as an example").click()
    expect(editor(page)).to_contain_text('example "Wild Splash in play"')
    go(page, "Test")

    page.get_by_role("radio", name="Balance").check()
    page.get_by_role("radio", name="5,000").check()
    button(page, "Measure the balance").click()
    page.wait_for_function("() => document.querySelector('.runner progress')?.value > 0")
    button(page, "Stop").click()
    page.get_by_role("radio", name="100").check()
    button(page, "Measure the balance").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("100 rounds")

    page.get_by_role("radio", name="What if").check()
    lines = "the top card is R5\nAnn holds Wild Splash, B1, B2\nBen holds G1\nAnn plays Wild Splash"
    page.get_by_role("textbox").fill(lines + "\nAnn chooses red")
    button(page, "What happens?").click()
    expect(page.locator("output")).to_contain_text("Ben holds 3 cards")


def test_what_is_printed_is_the_librarys_own(page, expect):
    start(page, "print", SPLASH, on="h2o")
    rules = unorules.loads(SPLASH, on="h2o", name="ours.uno")
    for kind, handout in ("Handout", True), ("Whole rulebook", False):
        page.get_by_role("radio", name=kind).check()
        with page.expect_download() as download:
            button(page, "Download").click()
        printed = download.value.path().read_text(encoding="utf-8")
        assert printed == unorules.rulebook(rules, handout=handout).to_html()
    expect(
        page.frame_locator("iframe").get_by_role("heading", name="UNO H2O").first
    ).to_be_visible()
    frame = "document.querySelector('iframe').contentWindow"
    page.evaluate(f"{frame}.addEventListener('beforeprint', () => window.printed = true)")
    button(page, "Print").click()
    page.wait_for_function("() => window.printed")


def test_work_survives_a_link_a_reload_and_a_trip_through_a_file(page, expect):
    start(page, "write", 'house rules "Mine"\n', on="flip")
    editor(page).press("Control+End")
    page.keyboard.type("# not finished")
    page.goto("./" + link('house rules "Theirs"\n' + SPLASH))
    expect(player(page, "Bolt")).to_be_visible()
    page.reload()
    button(page, "My rules: Theirs").click()
    button(page, re.compile("^Mine")).click()
    go(page, "Write")
    expect(editor(page)).to_contain_text("# not finished")

    button(page, "My rules").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    text = download.value.path().read_text()
    assert download.value.suggested_filename == "mine.uno"
    assert text == '# Play on: flip\nhouse rules "Mine"\n# not finished'
    button(page, "New rules").click()
    button(page, "My rules").click()
    from_notepad = text.replace("Mine", "Mémé").replace("\n", "\r\n").encode("utf-8-sig")
    file = {"name": "mine.uno", "mimeType": "text/plain", "buffer": from_notepad}
    page.locator("input[type=file]").set_input_files(file)
    expect(button(page, "My rules: Mémé")).to_be_visible()
    expect(page.get_by_text("Ready to play on UNO Flip")).to_be_visible()


def test_every_fault_that_is_shown_has_its_fix(page, expect):
    start(page, "write", "".join(f"First to {n}00 wins.\n" for n in range(1, 9)))
    expect(button(page, 'set "winning score" to 800')).to_be_visible()
