"""Functions of numbers and of lists, built from the operations that the check and the encoding share."""

from collections.abc import Callable
from math import cbrt, inf, isqrt
from typing import Any

from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import OPERATORS, Guarded, Plain

MOST_PRODUCTS = 5000

Charge = Callable[[int], None]


def product(do: Plain, sequence: Any, goal: int = 0) -> Any:
    """With a `goal`, a product that depends on the solution comes out as 0 unless it divides the goal."""

    def towards_goal(first: int | None, second: int | None) -> int | None:
        if first is None or second is None:
            return None
        return first * second if first and second and goal % (first * second) == 0 else 0

    factors = [do.choose(is_there, item, 1) for is_there, item in do.in_any_order(sequence)]
    is_known = all(len(do.possibilities(factor)) == 1 for factor in factors)
    result = 1
    for factor in factors:
        result = do.apply(towards_goal if goal and not is_known else OPERATORS["*"], result, factor)
        if len(set(do.possibilities(result))) > MOST_PRODUCTS:
            raise MistakeError(
                f"this product has more than {MOST_PRODUCTS:,} possible values, which is too many to solve"
            )
    return result


def accumulated(do: Plain, sequence: Any, step: Callable[[Any, Any], Any]) -> Any:
    results, so_far, has_begun = [], None, False
    for is_there, item in do.items(sequence):
        result = item if has_begun is False else do.choose(has_begun, step(so_far, item), item)
        results.append((is_there, result))
        so_far, has_begun = do.choose(is_there, result, so_far), do.any([has_begun, is_there])
    return do.collect(results)


def is_prime(number: int | None, charge: Charge) -> bool:
    if number is None or number < 2:
        return False
    charge(isqrt(number) // 100)
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))


def is_square(number: int | None) -> bool:
    return number is not None and number >= 0 and isqrt(number) ** 2 == number


def is_cube(number: int | None) -> bool:
    return number is not None and round(cbrt(number)) ** 3 == number


def count_distinct(do: Plain, sequence: Any) -> Any:
    held = do.holdings(sequence)
    return do.choose(held.pop(None, False), None, do.sum(list(held.values())))


def in_rising_order(do: Plain, sequence: Any, charge: Charge) -> Any:
    """One item that is nothing leaves the place of each in doubt, so that all are nothing."""
    items = do.in_any_order(sequence)
    # Items that are not there sort to the end.
    numbers = [do.choose(is_there, do.apply(lambda value: int(value or 0), item), inf) for is_there, item in items]
    if all(len(do.possibilities(number)) == 1 for number in numbers):
        numbers.sort()
    else:
        charge(len(numbers) ** 2)
        for end in range(1, len(numbers)):
            for place in range(end, 0, -1):
                pair = numbers[place - 1 : place + 1]
                numbers[place - 1 : place + 1] = do.apply(min, *pair), do.apply(max, *pair)
    is_in_doubt = _holds_nothing(do, items)
    return do.collect(
        [
            (
                do.apply(lambda value: value != inf, number),
                do.apply(lambda doubt, value: None if doubt or value == inf else value, is_in_doubt, number),
            )
            for number in numbers
        ]
    )


def _holds_nothing(do: Plain, items: Guarded) -> Any:
    return do.any([do.both(is_there, do.apply(lambda value: value is None, item)) for is_there, item in items])
