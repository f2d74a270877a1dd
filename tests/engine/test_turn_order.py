"""Lost turns, extra turns and seats, where they meet penalties, exits and new rounds."""

from support.table import A, B, C, D, announced, legal, moves, ones, play, rule, sizes, table

HANDS = "R1 R2 R3 R4", "R6 R7 R8 R9", "R2 R3 R4 R6", "R7 R8 R9 R0"
PLAIN = "no-mercy"  # Its first card never acts, so the player after the dealer starts.


def turns(game, count):
    """Who moves, if each plays a red card that has no effect."""
    seats = []
    for _ in range(count):
        seats.append(game.to_move)
        game.apply(game.legal_moves()[-1])
    return seats


def after_a_1(text, seats=3, **more):
    return play(table(ones(text, **more), *HANDS[:seats], seats=seats), "R1")


def test_turns_lost_to_two_statements_add_up():
    game = after_a_1("the dealer loses their turn\nthe dealer loses their turn")
    assert turns(game, 6) == [B, A, B, A, B, C]


def test_a_player_who_is_passed_over_has_sat_out_their_lost_turn():
    game = after_a_1("the next player loses their turn\nthe dealer goes next")
    assert turns(game, 3) == [C, A, B]


def test_a_victim_with_a_turn_to_lose_still_gets_the_penalty_at_once():
    game = after_a_1("the next player owes 2 cards\nthe victim loses their turn", on="no-mercy")
    assert (game.to_move, game.owed) == (B, 2)
    assert turns(play(game, "take"), 3) == [C, A, C]


def test_a_lost_turn_is_not_carried_into_the_next_round():
    assert after_a_1("the next player loses their turn\nyou win the round", on=PLAIN).to_move == B


def test_swapped_seats_last_only_for_the_round():
    game = after_a_1("you swap seats with the next player\nyou win the round", 4, on=PLAIN)
    assert game.to_move == B


def test_a_player_who_was_to_go_next_and_is_knocked_out_gets_no_turn():
    assert after_a_1("the dealer goes next\nthe dealer is knocked out", 4).to_move == B


def test_jumping_in_forgets_who_was_to_go_next():
    text = 'action "point" on your turn:\n  the previous player goes next'
    game = play(table(rule(text, on=("h2o", "jump-in")), "R1 R2 R3", "R5 B1 B2", seats=4), "point")
    assert play(game, "R5", seat=B).to_move == C


def test_a_play_that_a_rule_makes_for_another_player_leaves_the_turn_open():
    text = 'action "nudge" on your turn:\n  the next player plays their blue cards'
    game = play(table(rule(text), "B2 B3 G1", "B1 G2 G3"), "nudge")
    assert (game.to_move, sizes(game)) == (A, [3, 2, 2])


def test_a_turn_that_a_penalty_costs_has_no_end():
    game = table(rule('when your turn ends:\n  announce "over"'), "R+2 G1 G2")
    assert announced(play(game, "R+2")) == ["over"]


def test_the_first_to_be_knocked_out_takes_the_last_place():
    game = after_a_1("every other player is knocked out", 4)
    assert game.rounds[0].places == (A, D, C, B)


def test_the_deal_passes_over_a_player_who_has_left():
    text = "when the cards are dealt, if the round number is 2:\n  the dealer wins the round"
    game = table(rule(text, on=PLAIN), "R1", seats=4)
    game.leave(B)
    play(game, "R1")
    assert ([each.winner for each in game.rounds], game.to_move) == ([A, A], D)


def test_a_player_who_is_out_cannot_be_named_in_an_action():
    rules = rule("""
        effect of a 1:
          the dealer is knocked out
        action "wave" on your turn, naming the dealer:
          nothing happens
        """)
    game = play(table(rules, "R1 R2 R3", "R2 R3 R4"), "R1")
    assert legal(game) == moves("R2", "R3", "R4")


def test_the_next_two_players_leave_out_one_who_is_to_lose_a_turn():
    game = after_a_1("the next player loses their turn\nthe next 2 players draw 1 card", 4)
    assert sizes(game) == [3, 4, 5, 5]


def test_a_won_match_ends_when_everyone_leaves_during_its_last_question():
    text = """
        when a round has been scored:
          repeat until the table is marked "agreed":
            every player chooses "yes please" or "not yet"
            if "yes please" was chosen, mark the table "agreed"
        """
    game = play(table(rule(text, on=("h2o", "one-round")), "R1"), "R1")
    for seat in (C, B, A):
        game.leave(seat)
    assert (game.is_over, game.winner) == (True, A)
