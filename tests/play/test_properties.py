"""What holds of views, saves and leaving under every bundled game and house rule."""

import copy
import pickle
import random
from collections import Counter

import pytest
from support.hosting import (
    EVERYTHING,
    all_cards,
    any_move,
    everything_about,
    moments,
    new_game,
    rules_with,
)

import unorules

everywhere = pytest.mark.parametrize("name", EVERYTHING)


@everywhere
def test_a_restored_game_goes_on_identically(name):
    for game in moments(name):
        saved, pickled = unorules.Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))
        start = game.step
        assert everything_about(saved) == everything_about(game)
        for each in (game, saved, pickled):
            rng = random.Random(start)
            while each.step < start + 10 and not each.is_over:
                any_move(each, rng)
        assert everything_hidden(saved) == everything_hidden(pickled) == everything_hidden(game)
        assert saved.events(start) == pickled.events(start) == game.events(start)
    assert saved.events() == pickled.events() == game.events()
    assert saved.to_json() == pickled.to_json() == game.to_json()
    assert everything_hidden(saved.rewind(start // 2)) == everything_hidden(game.rewind(start // 2))


@everywhere
def test_a_sample_never_contradicts_its_view(name):
    for game in moments(name):
        for seat in {game.to_move, (None, *game.active)[game.step % (len(game.active) + 1)]}:
            view = game.view(seat)
            sample = view.sample(game.step)
            again = sample.view(seat)
            assert again == view and hash(again) == hash(view)
            assert again.to_dict() == view.to_dict()
            assert set(view.legal_moves) <= set(game.rules.moves(len(game.players)))
            assert all_cards(sample) == Counter(game.rules.deck)
            for known, real, sampled in zip(view.known, game.hands, sample.hands, strict=True):
                assert Counter(known) <= Counter(real) and Counter(known) <= Counter(sampled)
            assert again.sample(1).hands == view.sample(1).hands
            if seat is not None and seat == game.to_move:
                assert sample.default_move() == game.default_move()
            play_by_default(sample, 3)


@everywhere
def test_the_game_goes_on_after_any_leaving_and_any_default_moves(name):
    rng = random.Random(name)
    for moment in moments(name):
        for first in {moment.to_move, rng.choice(moment.active)} - {None}:
            game = copy.deepcopy(moment)
            staying = [seat for seat in range(len(game.players)) if seat != first]
            for seat in [first, *rng.sample(staying, len(staying))]:
                if not game.is_over:
                    game.leave(seat)
                    assert game.to_move != seat and game.legal_moves(seat) == ()
                    play_by_default(game, rng.randrange(4))
            assert game.is_over
    play_by_default(moment, 40)


@everywhere
def test_a_seat_cannot_tell_apart_games_that_differ_only_in_secrets(name):
    rng = random.Random(name)
    seat = rng.choice([None, 0, 1, 2])
    one, other = twins(name, seat, rng)
    assert (one.hands, one.draw_pile) != (other.hands, other.draw_pile)
    while one.step < 24 and not one.is_over:
        mine, also_mine = one.view(seat), other.view(seat)
        assert mine == also_mine
        assert mine.events(one.step - 1) == also_mine.events(one.step - 1)
        if one.step in (0, 12) or (one.question and one.question.kind != "colour"):
            assert mine.to_dict() == also_mine.to_dict()
            assert everything_hidden(mine.sample(3)) == everything_hidden(also_mine.sample(3))
            assert seat is None or reasons(one, seat) == reasons(other, seat)
        if not move_alike(one, other, seat, rng) or shown(one, seat) != shown(other, seat):
            break


def play_by_default(game, moves):
    for _ in range(moves):
        if not game.is_over:
            assert game.to_move in game.active and game.default_move() in game.legal_moves()
            game.apply(game.default_move())
    assert game.is_over or game.legal_moves()
    assert all_cards(game) == Counter(game.rules.deck)


def twins(name, seat, rng):
    """Two games with other seeds, other piles deep down, and two other cards in each other hand."""
    rules, dealt = rules_with(name), new_game(name)
    if dealt.piles:  # A position would fill them from its seed, in plain sight.
        return dealt.view(seat).sample(1), dealt.view(seat).sample(2)
    hands, pile = [list(hand) for hand in dealt.hands], list(dealt.draw_pile)
    top = dealt.top or pile.pop(next(n for n, card in enumerate(pile) if card.colour))
    table = {"discard": [top], "colour": top.colour or dealt.colour or rules.deck[0].colour}
    one = unorules.Game.from_position(rules, hands=hands, draw=pile, seed=1, **table)
    deep = range(len(pile) // 2, len(pile))
    for holder, hand in enumerate(hands):
        for index in (-1, -2) if holder != seat else ():
            if alike := [n for n in deep if str(pile[n].back) == str(hand[index].back)]:
                swapped = rng.choice(alike)
                hand[index], pile[swapped] = pile[swapped], hand[index]
    pile[deep.start :] = reversed(pile[deep.start :])
    return one, unorules.Game.from_position(rules, hands=hands, draw=pile, seed=2, **table)


def move_alike(one, other, seat, rng):
    """The same move in both, unless it is an answer that the seat is not told."""
    if one.to_move != seat and one.question and one._state.question.hidden:
        for game in (one, other):
            game.apply(rng.choice(game.legal_moves()))
        return True
    moves = [move for move in one.legal_moves() if move in other.legal_moves()]
    if moves:
        move = rng.choice([move for move in moves if move.kind == "play"] or moves)
        one.apply(move)
        other.apply(move)
    return bool(moves)


def shown(game, seat):
    """What someone in that seat sees happen, worked out from the referee's sight alone."""
    happened = []
    for event in game.events(game.step - 1):
        told = event.to_dict()
        seen = "turns up" in str(event) or seat in (told.get("source", -1), told.get("target", -1))
        if event.kind == "show":
            seen = seat is None or seat in told["viewers"]
        if event.kind == "choose":
            told = {}
        happened.append({**told, "text": None, "cards": told.get("cards") if seen else None})
    is_flip, sizes = game.top and game.top.back, list(map(len, game.hands))
    backs = is_flip and [sorted(str(c.back) for c in h) for h in (*game.hands, game.draw_pile[:1])]
    face_up = [hand for hand in game.hands if len(hand) < 3 and "low" in repr(game.rules).lower()]
    own = seat is not None and (repr(game.hands[seat]), game.legal_moves(seat))
    foreseen = [pile.cards[:1] for pile in game.piles if seat in pile.seats]
    return happened, sizes, repr(game.discard_pile), game.to_move, backs, face_up, own, foreseen


def reasons(game, seat):
    held = set(map(str, game.hands[seat]))
    moves = game.rules.moves(len(game.players))
    return [game.why(move, seat) for move in moves if not move.card or str(move.card) in held]


def everything_hidden(game):
    return repr((game.hands, game.draw_pile, game.aside)), game.legal_moves()
