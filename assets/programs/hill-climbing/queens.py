"""N queens by hill climbing: make the
best move, and restart when stuck.
Its arguments are N and a seed.

Rows and columns count from 0.
"""
import sys

SEED = 117
SIDEWAYS = 0
RESTARTS = 50

n = int(sys.argv[1]) if sys.argv[1:] else 8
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


def report(queen):
    print(*(col + 1 for col in queen))


def random_board():
    return [roll() % n for row in range(n)]


def pairs(queen):
    return sum(
        abs(queen[a] - queen[b]) in (0, b - a)
        for b in range(n) for a in range(b))


def moved(queen, row, col):
    return queen[:row] + [col] + queen[row+1:]


def best_moves(queen):
    boards = [moved(queen, row, col)
              for row in range(n)
              for col in range(n)
              if col != queen[row]]
    h = [pairs(board) for board in boards]  #@try
    least = min(h)
    return [b for b, cost in zip(boards, h)
            if cost == least]


def climb():
    queen = random_board()  #@scatter
    level = 0  # sideways moves in a row
    while pairs(queen) > 0:
        best = best_moves(queen)
        rise = pairs(best[0]) - pairs(queen)
        level = level + 1 if rise == 0 else 0
        if rise > 0 or level > SIDEWAYS:  #@spent
            break
        queen = best[roll() % len(best)]  #@place
    return queen


def solve():
    for _ in range(1 + RESTARTS):
        queen = climb()
        if pairs(queen) == 0:
            return report(queen)  #@record
    return  # give up  #@give-up


solve()
