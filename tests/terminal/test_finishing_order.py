from support.keyboard import resume, run
from support.table import house, table


def order(game, *typed):
    output = resume(game, *typed)[0]
    return [line.strip() for line in output.partition("Finishing order")[2].splitlines()[1:]][:-3]


def test_one_round_goes_by_the_cards_left():
    game = table("h2o one-round", "R1", "G1 G2 G3", "B1 B2")
    assert order(game, "", "r1") == ["1. Ann: 1 win", "2. Cy: 0 wins", "3. Ben: 0 wins"]
    assert "3. Ben: 0 wins" in run("replay", "game.json")


def test_points_count_before_cards():
    rules = house("""
        rule "winning the match"
          when a round has been scored:
            the previous player scores 1 point
            the winner scores 2 points
            the winner wins the match
    """)
    game = table(rules, "R1", "G1", "B1 B2 B3")
    assert order(game, "", "r1") == ["1. Ann: 2 points", "2. Cy: 1 point", "3. Ben: 0 points"]


def test_where_the_lowest_score_wins_the_highest_is_last():
    rules = house('set "points limit" to 50', on=("classic", "penalty-points"))
    game = table(rules, "R1", "W", "B1 B2")
    assert order(game, "", "r1") == ["1. Ann: 0 points", "2. Cy: 3 points", "3. Ben: 50 points"]


def test_whoever_left_first_is_last():
    game = table("h2o", "R1", "G1", "B1")
    game.leave(0)
    game.leave(2)
    assert [line.split()[1].rstrip(":") for line in order(game)] == ["Ben", "Cy", "Ann"]


def test_partners_share_a_place():
    game = table("h2o one-round partners", "R1", "G1", "B1 B2", "Y1 Y2 Y3", seats=4)
    places = [line.partition(":")[0] for line in order(game, "", "r1")]
    assert places == ["1. Ann", "1. Cy", "3. Ben", "3. Di"]
