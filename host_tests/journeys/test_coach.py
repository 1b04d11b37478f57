"""The coach: the codes left, the mark on a query that was ruled out, and the review."""

from host_tests.helpers.player import (
    ALL_CODES,
    FIRST_SECRET,
    ask,
    power_cut,
    reference_score,
    screen,
)
from host_tests.helpers.screens import ink

CLASSIC = {"game": "classic", "upside_down": False}


def fitting(*guesses, codes=ALL_CODES):
    return [
        code
        for code in codes
        if all(reference_score(code, g) == reference_score(FIRST_SECRET, g) for g in guesses)
    ]


def coach(board, line):
    board.type(line)
    board.wait(300)
    return [said for said in board.show()["console"] if said.startswith("coach")]


def test_it_counts_the_codes_after_each_query_and_hint_and_after_a_power_cut(start):
    board = start(CLASSIC | {"game_master": True})
    board.wait(300)
    assert coach(board, "query WWMM") == [f"coach: {len(fitting('WWMM'))} left"]
    hinted = [code for code in fitting("WWMM") if code[0] == FIRST_SECRET[0]]
    assert coach(board, "hint") == [f"coach: {len(hinted)} left"]
    left = f"coach: {len(fitting('YYGG', codes=hinted))} left"
    assert coach(board, "query YYGG") == coach(board, "query WWMM") == [left]
    said = power_cut(board)
    board.wait(300)
    assert (said + board.show()["console"])[-1] == left
    assert coach(board, "reset") == []


def test_only_a_query_that_was_already_ruled_out_is_marked(virtual):
    board = virtual(CLASSIC)
    for guess in ("WWMM", "WWMB", next(c for c in fitting("WWMM", "WWMB") if c != FIRST_SECRET)):
        coach(board, f"query {guess}")
    shown = screen(board)
    marks = [bool(ink(shown, 121, 128, top, top + 16)) for top in (8, 24, 40)]
    assert marks == [False, True, False]


def test_query_turns_the_pages_after_a_win_and_comes_round_again(virtual):
    board = virtual(CLASSIC)
    for guess in ("WWMM", FIRST_SECRET):
        coach(board, f"query {guess}")
    pages = []
    for _ in range(5):
        pages.append(tuple(screen(board)))
        board.press("query")
    assert (len(set(pages)), pages[4]) == (4, pages[0])  # scores, list, review, verdict
    assert (board.show()["console"], board.face.solved) == ([], True)


def test_a_lost_games_review_outlasts_the_strike_and_no_press_on_it_is_a_move(virtual):
    for keys in (["query"] * 3, ["query", "led1"], ["reset"]):
        board = virtual({"game": "classic", "queries": 1, "controls": "led-keys"})
        fresh = screen(board)
        board.press("query")
        board.wait(4200)
        board.show()
        for key in keys:
            assert screen(board) != fresh
            board.press(key)
        assert (screen(board), board.show()["console"]) == (fresh, [])


def test_it_is_silent_with_no_feedback(virtual):
    board = virtual({"game": "classic", "feedback": False})
    assert (coach(board, "query WWMM"), "config.json" in ask(board, "status")[-1]) == ([], False)
