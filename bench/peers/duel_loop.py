"""The tutorial's d20 duel as a plain Python loop. Prints: battles wins seconds"""

import sys
from random import Random
from time import perf_counter

randint = Random(1).randint


def first_wins() -> bool:
    hit_points, who = [20, 20], 0
    while True:
        natural = randint(1, 20)
        if natural + 5 >= 14:
            hit_points[1 - who] -= 3 + randint(1, 8) + (randint(1, 8) if natural == 20 else 0)
            if hit_points[1 - who] <= 0:
                return who == 0
        who = 1 - who


battles, began = int(sys.argv[1]), perf_counter()
print(battles, sum(first_wins() for _ in range(battles)), perf_counter() - began)
