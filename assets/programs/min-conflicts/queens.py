"""N queens by repair: move attacked queens
to the least attacked squares.
Its arguments are N and a seed.

Rows and columns count from 0.
"""
import sys

SEED = 3

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row
state = SEED
if sys.argv[2:]:
    state = int(sys.argv[2])


def roll():
    """The SplitMix64 generator."""
    global state
    state += 0x9E3779B97F4A7C15
    z = state = state % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9
    z %= 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB
    z %= 2**64
    return z ^ z >> 31


def any_of(items):
    return items[roll() % len(items)]


def report():
    print(*(col + 1 for col in queen))


def attackers(row, col):
    return sum(
        abs(queen[r] - col) in (0, abs(r-row))
        for r in range(n) if r != row)


def repair(row):
    """Report whether the move has helped."""
    before = attackers(row, queen[row])
    queen[row] = None  #@lift
    count = []
    for col in range(n):
        count.append(attackers(row, col))  #@try
    least = min(count)
    best = [col for col in range(n)
            if count[col] == least]
    queen[row] = any_of(best)  #@place
    return least < before


def scatter():
    for row in range(n):
        queen[row] = roll() % n  #@scatter


def solve():
    scatter()
    moves = 0
    idle = 0  # moves since one helped
    while True:
        attacked = [r for r in range(n)
                    if attackers(r, queen[r])]
        if not attacked:  #@base
            return report()  #@record
        if moves == 100 * n:
            return  # give up  #@give-up
        if idle == 3 * n:  #@spent
            scatter()
            idle = 0
        else:
            helped = repair(any_of(attacked))
            idle = 0 if helped else idle + 1
            moves += 1


solve()
