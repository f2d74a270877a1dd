import re

from support.browsing import button, player, start

import unorules


def sit(page, house_rules, hands, people, top="red 5", **more):
    text = "".join(f'uses "{name}"\n' for name in house_rules)
    game = unorules.Game.from_position(
        unorules.loads(text, on="classic", name="ours.uno"),
        players=["Ann", "Ben", "Cy"],
        hands=[hand.split(", ") for hand in hands],
        discard=[top],
        seed=1,
        **more,
    )
    start(page, "play", text, game=game, people=people)


def test_against_bots_by_keyboard_and_through_a_reload(page, expect):
    hands = "red 1, red 3, blue 9", "red 2, blue 4, blue 6, blue 7", "red 8, green 2, green 4"
    sit(page, ["multi-same", "one-round"], hands, [0])
    button(page, "blue 9: why not?").press("Enter")
    expect(page.get_by_role("alert").first).to_contain_text("can't go on the red 5")
    button(page, "See the rule").press("Enter")
    expect(page.get_by_role("dialog").locator("mark")).to_contain_text("you may play a card")
    page.keyboard.press("Escape")

    button(page, "Play red 1").press("Enter")
    expect(page.locator(".prompt")).to_be_focused()
    expect(button(page, "Cy plays red 8")).to_be_visible()
    page.reload()
    expect(player(page, "Ann")).to_contain_text("2 cards")
    expect(player(page, "Ann")).to_have_attribute("aria-current", "true")


def test_the_bots_wait_for_a_person_who_can_jump_in(page, expect):
    page.clock.install()
    hands = "red 7, blue 7", "red 7, green 1, green 2", "blue 1, blue 2, blue 3"
    sit(page, ["jump-in", "one-round", "no-uno-call"], hands, [0], to_move=1)
    expect(button(page, "Carry on")).to_be_visible()
    page.clock.fast_forward(10_000)
    button(page, "Play red 7").click()
    expect(button(page, "Ann jumps in with red 7")).to_be_visible()


def test_one_device_goes_round_and_shows_one_hand_at_a_time(new_page, expect):
    page = new_page("phone")
    hands = "red 7, green 1, green 2", "red 6, blue 4", "yellow 1, yellow 2, red 9"
    sit(page, ["seven-swap", "slap"], hands, [0, 1, 2])
    hand = page.get_by_role("list", name="Your cards")
    expect(page.get_by_text("Pass the device to Ann")).to_be_visible()
    expect(hand).to_have_count(0)
    button(page, "Show Ann").click()
    button(page, "Play red 7").click()
    page.get_by_role("button", name="Cy", exact=True).click()
    expect(page.get_by_text("Pass the device to Ben")).to_be_visible()
    expect(hand).to_have_count(0)
    assert "yellow" not in page.get_by_role("main").aria_snapshot()

    button(page, "Show Ben").click()
    button(page, "Play red 6").click()
    button(page, "Ann cuts in").click()
    button(page, "Catch Ben").click()
    expect(player(page, "Ben")).to_contain_text("3 cards")
    button(page, "Referee").click()
    button(page, "Cy: Slowest").click()
    expect(player(page, "Cy")).to_contain_text("4 cards")


def test_a_round_and_a_match_end(page, expect):
    sit(page, ["jump-in"], ["red 1", "blue 4", "blue 6"], [0])
    button(page, "Play red 1").click()
    expect(page.get_by_role("heading", name="Ann wins the round")).to_be_visible()
    button(page, "Next round").click()
    expect(player(page, "Ann")).to_contain_text("score 10")

    sit(page, ["one-round"], ["red 1", "blue 4", "blue 6"], [0])
    button(page, "Play red 1").click()
    expect(page.get_by_role("heading", name="Ann wins the match")).to_be_visible()
    button(page, "Play again").click()
    expect(page.get_by_role("list", name="Your cards")).to_be_visible()


def test_a_card_is_played_as_another_onto_one_of_several_piles(page, expect):
    text = 'discard piles "left", "right"\npile "spare" for each player, starting with 2 cards\n'
    rules = unorules.loads(text + 'uses "liar"', on="h2o", name="ours.uno")
    games = (unorules.Game(rules, ["Ann", "Ben"], seed=seed) for seed in range(999))
    game = next(each for each in games if "play red 7" in map(str, each.legal_moves(0)))
    claim = str(next(pile for pile in game.piles if pile.name == "right").cards[0])
    start(page, "play", game=game, people=[0, 1])
    button(page, "Show Ann").click()
    expect(page.get_by_role("figure", name="Ann's spare 2")).to_be_visible()
    expect(player(page, "Ben")).to_contain_text("spare: 2")
    button(page, "Play red 7").click()
    page.get_by_role("button", name="Right", exact=True).click()
    page.get_by_role("button", name=re.compile(f"^(Choose )?{claim}$", re.I)).first.click()
    right = page.get_by_role("figure", name="Right 2")
    expect(right).to_contain_text("or so they say")
    expect(right.get_by_role("img")).to_have_attribute("alt", claim)


def test_ages_are_asked_for_and_a_latecomer_joins(page, expect):
    rule = 'rule "head start"\n  when the cards are dealt:\n    deal 2 cards to the oldest player\n'
    start(
        page, "play", f'uses "join-any-time", "opening-card"\nset "turn up a number" to yes\n{rule}'
    )
    button(page, "Add a person").click()
    page.get_by_label("Age of player 1").fill("6")
    page.get_by_label("Age of player 2").fill("40")
    button(page, "Deal").click()
    expect(player(page, "Player 2")).to_contain_text("9 cards")
    button(page, "New game").click()
    page.get_by_label("Name of the latecomer").fill("Gran")
    button(page, "Join this game").click()
    expect(player(page, "Gran")).to_contain_text("7 cards")
