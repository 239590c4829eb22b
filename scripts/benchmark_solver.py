"""Time the solver on endgames, on the whole small game, and on a game that it must refuse."""

import time
import timeit

from dozen import QUICK, DozenError, Position, Rules
from dozen.strategy.solver import size, solve
from dozen.strategy.solver.values import tabulate


def untouched(numbers: set[int], **settings: bool) -> Position:
    """These numbers still in the centre, and all the others closed."""
    rules = Rules().replace(**settings)
    hand = " ".join(f"{number}C" for number in rules.numbers if number not in numbers)
    return Position.parse(f">{hand} / {hand}", rules)


CASES = {
    "12": untouched({12}),
    "11 12": untouched({11, 12}),
    "10 11 12": untouched({10, 11, 12}),
    "1 2 3": untouched({1, 2, 3}),
    "1 6 12": untouched({1, 6, 12}),
    "1 2 12, no lone die": untouched({1, 2, 12}, lone_die=False),
    "5 6 11, closing early": untouched({5, 6, 11}, close_early=True),
    "QUICK, at seven all": Position.parse(">1-6C 7C 9L 10 11 12 / 1-6C 8C 9 10L 11 12", QUICK),
    "sides=2": Position.start(Rules(sides=2)),
    "1 6 7 12": untouched({1, 6, 7, 12}),
    "the whole game": Position.start(),
}


def main() -> None:
    print(f"{'':24}{'size':>10}{'positions':>11}{'seconds':>9}")
    for name, position in CASES.items():
        began = time.perf_counter()
        try:
            outcome = f"{len(tabulate(position).keys):,}"  # `solve` might answer from its cache
        except DozenError:
            outcome = "refused"
        seconds = time.perf_counter() - began
        print(f"{name:24}{size(position):>10.6g}{outcome:>11}{seconds:>9.2f}", flush=True)

    endgame = CASES["11 12"]
    later = endgame.after((6, 6), "take 12")
    solve(endgame)
    for name, call in {"size": lambda: size(later), "solve, cached": lambda: solve(later)}.items():
        print(f"{name}: {timeit.timeit(call, number=1000) * 1000:.0f} µs")


if __name__ == "__main__":
    main()
