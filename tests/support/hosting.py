"""Games under every bundled rule, for the tests of views, saves and leaving."""

import random
from collections import Counter
from functools import cache
from itertools import chain

import unorules

GAMES = [each.name for each in unorules.bundled() if each.kind == "game"]
HOUSE_RULES = [each.name for each in unorules.bundled() if each.kind != "game"]
EVERYTHING = GAMES + HOUSE_RULES


@cache
def rules_with(name):
    """A bundled game, or a house rule on the first game that takes it."""
    if name in GAMES:
        return unorules.load(name)
    for game in ["classic", *GAMES]:
        try:
            return unorules.load(game, name)
        except unorules.RuleError:
            continue
    raise AssertionError(f"No game takes {name}.")


def new_game(name, seed=0):
    """A house rule's own cards are dealt round first, so that a short game meets them."""
    rules, rng = rules_with(name), random.Random(f"{name} {seed}")
    players = rng.choice([count for count in rules.players if 3 <= count <= 4])
    usual = {card.symbol for card in rules_with("classic").deck}
    own = [card for card in rules.deck if card.symbol not in usual]
    game = unorules.Game(rules, players, seed=rng.getrandbits(64))
    if name in GAMES or not own or game.question or game.piles:
        return game
    rest = [card for card in rules.deck if card.symbol in usual]
    own, rest = rng.sample(own, len(own))[: 2 * players], rng.sample(rest, len(rest))
    top = next(card for card in rest if card.symbol.isdecimal())
    rest.remove(top)
    hands = [own[seat::players] + rest[4 * seat : 4 * seat + 4] for seat in range(players)]
    return unorules.Game.from_position(rules, hands=hands, discard=[top], seed=rng.getrandbits(64))


def any_move(game, rng):
    """Mostly a play; now and then a move out of turn or a report by the host."""
    seat = rng.choice(game.active)
    if rng.random() < 0.04 and (reports := game.host_moves(seat)):
        return game.report(rng.choice(reports), seat)
    if rng.random() < 0.8 or not game.legal_moves(seat):
        seat = game.to_move
    moves = game.legal_moves(seat)
    plays = [move for move in moves if move.kind == "play"]
    return game.apply(rng.choice(plays if plays and rng.random() < 0.8 else moves), seat=seat)


def moments(name, steps=24, every=24, seed=0):
    """The game at every so many steps, and at the first question that each line asks."""
    game, rng, asked = new_game(name, seed), random.Random(seed), Counter()
    for step in range(steps):
        wording = game.question and (game.question.kind, str(game.question).rpartition("(")[2])
        asked[wording] += 1
        if step % every == every - 1 or game.is_over or (wording and asked[wording] == 1):
            yield game.copy()
        if game.is_over:
            return
        any_move(game, rng)


def everything_about(game):
    """The referee's sight and every view, without the history."""
    piles = game.hands, game.draw_pile, game.discard_pile, game.aside, game.piles, game.claims
    views = [game.view(seat) for seat in (None, *range(len(game.players)))]
    return repr(piles), game.legal_moves(), game.question, game.rounds, views


def all_cards(game):
    piles = [pile.cards for pile in game.piles if not pile.in_play]
    cards = Counter(chain(*game.hands, game.draw_pile, game.discard_pile, game.aside, *piles))
    cards.update(claim.really for claim in game.claims)
    return cards - Counter(claim.card for claim in game.claims)
