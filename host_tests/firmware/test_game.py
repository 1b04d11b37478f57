"""The game against a model of the rules, on a clock that wraps."""

from hypothesis import given, settings
from hypothesis import strategies as st

from host_tests.helpers.player import ALL_CODES, COLORS, secrets
from host_tests.helpers.rules_model import RulesModel
from host_tests.helpers.ticks import PERIOD, Ticks
from mastermind.colors import spell
from mastermind.game import SOLVED, STRUCK, Game, Rules


def encode(code):
    return bytes(COLORS.index(color) for color in code)


moves = st.one_of(
    st.tuples(st.just("led"), st.integers(0, 3)),
    st.tuples(st.just("queries"), st.lists(st.sampled_from(ALL_CODES), min_size=1, max_size=14)),
    st.tuples(st.just("queries"), st.integers(0, 9).map(lambda n: ALL_CODES[n : n + 11])),
    st.tuples(st.just("wait"), st.sampled_from([1, 124, 875, 999, 1000, 3000, 3999, 4000])),
    st.tuples(st.sampled_from(["query", "win", "reset"]), st.none()),
)


@settings(max_examples=150)
@given(st.integers(0, 99), st.integers(0, 6000), st.booleans(), st.lists(moves, max_size=40))
def test_the_game_follows_the_rules(seed, ms_to_wrap, in_bomb, moves):
    drawn = secrets(seed)
    game = Game(Rules(in_bomb=in_bomb), lambda: iter([(encode(next(drawn)), 6, ())]))
    game.start()
    model = RulesModel(secrets(seed))
    ticks = Ticks(PERIOD - ms_to_wrap)
    for move, value in moves:
        if move == "led":
            game.next_color(value)
            model.step_led(value)
        elif move == "wait":
            game.advance(ticks.after(value))
            model.wait(value)
        elif move == "reset":
            game.reset()
            if model.reveal_ms is None and not (model.solved and in_bomb):
                model.new_game()
        else:
            for code in {"query": [None], "win": [model.secret]}.get(move, value):
                game.query(code and encode(code))
                if code and not model.locked:
                    model.leds = code
                model.query()
        assert (game.result and (*game.result, game.left)) == model.numbers
        assert (game.phase == SOLVED, game.events.count(STRUCK)) == (model.solved, model.strikes)
        assert model.in_transition or spell(game.leds) == model.leds
