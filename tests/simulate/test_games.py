"""A simulated game is the game that `Game` plays, and its figures are those of its events."""

from collections import Counter

import pytest
from support.simulated import FIRST_WINS, H2O, TOURNAMENT, Viewing, first_move, house

import unorules
from unorules.bots import GreedyBot, RandomBot


def _loaded(file):
    if file.kind == "game":
        return unorules.load(file.name)
    for game in ("h2o", "no-mercy-tournament", "classic"):
        try:
            return unorules.load(game, file.name)
        except unorules.RuleError:
            continue
    pytest.fail(f"{file.name} fits none of the usual games")


def by_hand(rules, seed, bots, whole_match=False):
    """The documented procedure, through the public interface alone."""
    game, hands, round_ends = unorules.Game(rules, len(bots), seed=seed), [0], []
    while not game.is_over and (whole_match or not game.rounds):
        waited_for = game.to_move
        others = [] if game.question else list(game._state.around[waited_for][:-1])
        for seat in (*others, waited_for):
            if game.legal_moves(seat) and (move := bots[seat](game.view(seat))) is not None:
                break
        hands.append(len(game.hands[seat]))
        game.apply(move, seat=seat)
        round_ends += [game.step] * (len(game.rounds) - len(round_ends))
    return game, max(hands), round_ends


def first_round_events(game):
    events = game.events()
    later = [n for n, event in enumerate(events) if event.kind == "round"][1:]
    return events[: later[0]] if later else events


@pytest.mark.parametrize("file", unorules.bundled(), ids=lambda file: file.name)
def test_every_bundled_file_gives_the_game_that_game_gives(file):
    rules = _loaded(file)
    report = unorules.simulate(rules, 4, rounds=1, seed=len(file.name))
    (outcome,) = report.games
    game, held, _ = by_hand(rules, outcome.seed, report._plan.seated_bots(outcome.seed))
    result, events = game.rounds[0], first_round_events(game)
    knock_outs = [event.to_dict()["count"] for event in events if event.kind == "knock out"]

    assert report.replay(outcome.seed).events() == game.events()
    assert outcome.moves == report.moves == game.step
    assert outcome.winners == next((team for team in game.teams if result.winner in team), ())
    assert outcome.knock_outs == len(result.knocked_out)
    assert outcome.largest_hand == max(held, *knock_outs, *map(len, result.hands))
    plays = Counter(rules.card(e.to_dict()["card"]).symbol for e in events if e.kind == "play")
    assert +Counter(report.to_dict()["card_plays"]) == plays


@pytest.mark.parametrize("name", ["h2o", "no-mercy-tournament", "no-mercy"])
def test_whole_matches_are_those_that_game_plays(name):
    rules = unorules.load(name)
    report = unorules.simulate(rules, 3, matches=2, seed=5)
    lengths = Counter()
    for outcome in report.games:
        game, _, ends = by_hand(rules, outcome.seed, report._plan.seated_bots(outcome.seed), True)
        assert (outcome.winners, outcome.moves) == (game.winners, game.step)
        assert outcome.rounds == len(game.rounds)
        assert outcome.knock_outs == sum(len(each.knocked_out) for each in game.rounds)
        assert report.replay(outcome.seed).events() == game.events()
        lengths.update(end - start for start, end in zip([0, *ends], ends, strict=False))
    assert dict(report.to_dict()["spreads"]["round_moves"]["histogram"]) == lengths


def test_the_totals_are_those_of_the_events():
    rules = unorules.load("no-mercy-tournament", "jump-in")
    report = unorules.simulate(rules, 4, rounds=12)
    figures, events = report.to_dict(), []
    for outcome in report.games:
        own = report.replay(outcome.seed).events()
        taken = [event.to_dict()["owed"] for event in own if event.kind == "take"]
        assert outcome.largest_penalty == max(taken, default=0)
        events += own
    details, uses = [event.to_dict() for event in events], figures["rule_uses"]

    assert uses["the deal"] == 12
    assert uses["jumping in"] == sum(each.get("out_of_turn", 0) for each in details) > 0
    assert uses["drawing"] == sum(each.get("action") == "draw" for each in details) > 0
    fallen = Counter(event.seat for event in events if event.kind == "knock out")
    assert [seat["knock_outs"] for seat in figures["seats"]] == [fallen[n] for n in range(4)]
    assert uses["mercy"] == fallen.total() > 0
    endings = Counter(f"won: {event.rule}" for event in events if event.kind == "round over")
    assert {each["ending"]: each["count"] for each in figures["endings"]} == endings
    assert "matching" not in uses


def test_a_rule_counts_only_when_it_does_something():
    rules = house("""
rule "sevens"
  when you make a play:
    if this card is a 7:
      announce "Seven!"
rule "idle"
  when you make a play:
    if you hold more than 200 cards:
      you draw 1 card
""")
    report = unorules.simulate(rules, rounds=10)
    events = [e for game in report.games for e in first_round_events(report.replay(game.seed))]
    uses = report.to_dict()["rule_uses"]
    assert uses["sevens"] == sum(event.kind == "announce" for event in events) > 0
    assert uses["idle"] == 0


def test_a_bot_that_always_calls_misses_no_call():
    report = unorules.simulate(TOURNAMENT, rounds=20, bots=GreedyBot)
    assert report.to_dict()["rule_uses"]["a missed call"] == 0


def test_each_answer_to_a_penalty_counts_for_the_rule_that_allowed_it():
    rules = unorules.load("h2o", "stack-same", "skip-forward")
    report = unorules.simulate(rules, 4, rounds=30)
    answers = Counter()
    for outcome in report.games:
        owing = False
        for event in first_round_events(report.replay(outcome.seed)):
            if event.kind == "play" and owing:
                answers[event.to_dict()["card"].endswith("Skip")] += 1
            owing = {"owe": True, "take": False, "cancel": False}.get(event.kind, owing)
    uses = report.to_dict()["rule_uses"]
    (passing,) = (
        uses.keys() - unorules.simulate(H2O, rounds=1).to_dict()["rule_uses"] - {"stacking"}
    )
    assert (uses["stacking"], uses[passing]) == (answers[False], answers[True])
    assert min(answers[False], answers[True]) > 0


def test_a_bot_with_a_view_plays_the_same_games():
    rules = unorules.load("no-mercy-tournament", "jump-in")
    plain = unorules.simulate(rules, rounds=3)
    assert unorules.simulate(rules, rounds=3, bots=Viewing).games == plain.games
    mixed = unorules.simulate(rules, rounds=3, bots=[Viewing, RandomBot] * 2)
    assert mixed.games == plain.games
    assert mixed.to_dict()["rule_uses"] == plain.to_dict()["rule_uses"]


def test_out_of_turn_chances_are_offered_in_turn_order():
    rules = house('rule "waving"\n  action "wave" at any time:\n    nothing happens')
    asked = []

    def bot(view):
        asked.append((view.step, view.seat, view.to_move, view.direction, view.question))
        return view.legal_moves[0] if view.to_move == view.seat else None

    unorules.simulate(rules, 4, rounds=4, bots=lambda seed: bot)
    assert {direction for *_, direction, _ in asked} == {1, -1}
    for at, (_, seat, to_move, direction, question) in enumerate(asked):
        if seat == to_move and not question:
            before = [each[1] for each in asked[at - 3 : at]]
            assert before == [(seat + direction * n) % 4 for n in (1, 2, 3)]


def test_each_game_and_seat_has_its_own_seed():
    seeds = []

    def factory(seed):
        seeds.append(seed)
        return RandomBot(seed)

    report = unorules.simulate(FIRST_WINS, 4, rounds=20, bots=factory)
    given = seeds[-80:]
    assert len({*given, *(game.seed for game in report.games)}) == 100


def test_a_seed_decides_the_report_and_a_longer_run_starts_alike():
    report = unorules.simulate(TOURNAMENT, rounds=4, seed=3)
    assert report == unorules.simulate(TOURNAMENT, rounds=4, seed=3)
    assert unorules.simulate(TOURNAMENT, rounds=6, seed=3).games[:4] == tuple(report.games)
    other = unorules.simulate(TOURNAMENT, rounds=4, seed=4)
    assert not {game.seed for game in report.games} & {game.seed for game in other.games}
    assert report.games[-1] == report.games[3]
    with pytest.raises(IndexError):
        report.games[4]


def test_a_bot_may_give_its_move_as_text():
    def in_words(seed):
        bot = first_move(seed)
        return lambda view: (move := bot(view)) and str(move).upper()

    spoken, plain = (unorules.simulate(H2O, rounds=2, bots=bots) for bots in (in_words, first_move))
    assert spoken.games == plain.games
    assert all(game.winners for game in spoken.games)


def test_only_a_game_of_the_report_is_replayed():
    report = unorules.simulate(H2O, rounds=2)
    with pytest.raises(unorules.SetupError, match="No game of this report has the seed"):
        report.replay(report.games[-1].seed + 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "for 2 to 10 players"),
        ({"rounds": 0}, "number of rounds is from 1"),
        ({"rounds": 2.5}, "whole number"),
        ({"matches": -1}, "number of matches is from 1"),
        ({"rounds": 5, "matches": 5}, "not both"),
        ({"seed": None}, "A seed is a whole number"),
        ({"workers": 0}, "number of workers"),
        ({"max_moves": 0}, "limit on moves"),
        ({"bots": [RandomBot] * 3}, "4 in a list, not 3"),
        ({"bots": RandomBot(1)}, "factory that takes a seed"),
        ({"bots": "greedy"}, "factory that takes a seed"),
        ({"bots": lambda seed: None}, "is no bot"),
        ({"bots": lambda seed: RandomBot(seed), "workers": 2}, "top level of a module"),
        ({"executor": 4}, "concurrent.futures"),
    ],
)
def test_a_wrong_call_is_refused_by_name(arguments, message):
    with pytest.raises(unorules.SetupError, match=message):
        unorules.simulate(H2O, **arguments)


@pytest.mark.parametrize("name", ["dobon", "cursed-cards"])
def test_what_the_game_keeps_track_of_is_not_counted_as_a_rule(name):
    counted = unorules.simulate(unorules.load("classic", name), rounds=1).to_dict()["rule_uses"]
    assert not {"top card just played", "times the draw pile has run out"} & set(counted)
