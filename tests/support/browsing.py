"""What the playground's tests do on the page."""

import base64
import json
import zlib

SPLASH = 'card "Wild Splash": 4 wild\n  you call the colour\n  every other player draws 2 cards\n'


def link(text, game="classic"):
    """Made as the manual says, and not by the page."""
    packed = zlib.compress(json.dumps({"game": game, "text": text}).encode())
    return "#v1=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def start(page, step, text="", on="classic", game=None, people=(0,)):
    """As someone who comes back to this work, and perhaps to a game in progress."""
    work = {"game": on, "text": text}
    kept = {"rules:a": {**work, "id": "a", "changed": 1}}
    if game:
        kept["table:a"] = {"work": work, "save": game.to_json(), "people": list(people)}
    page.goto("licences.txt")
    for key, value in kept.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"unorules:{key}", json.dumps(value)]
        )
    page.goto(f"./#{step}")


def go(page, step):
    page.get_by_role("navigation").get_by_role("link", name=step).click()


def button(page, name):
    return page.get_by_role("button", name=name).first


def editor(page):
    return page.get_by_role("textbox", name="Your rules")


def player(page, name):
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)
