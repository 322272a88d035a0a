"""N queens by simulated annealing: take
bad moves less often as it cools.
Its arguments are N and a seed.

Rows and columns count from 0.
"""
import math
import sys

SEED = 12
TEMPERATURE = 1
COOLING = 0.9995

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


def throw():
    return (roll() >> 11) / 2**53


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


def random_move(queen):
    row = roll() % n
    col = roll() % (n - 1)
    if col >= queen[row]:
        col += 1
    return moved(queen, row, col)


def solve():
    queen = random_board()  #@scatter
    t = TEMPERATURE
    moves = 0
    while pairs(queen) > 0:
        if moves == 200 * n * n:
            return  # give up  #@give-up
        board = random_move(queen)  #@try
        rise = pairs(board) - pairs(queen)  #@try
        if (rise <= 0 or
                throw() < math.exp(-rise/t)):  #@gamble reject
            queen = board  #@place
        t = max(t * COOLING, 0.001)
        moves += 1
    report(queen)  #@record


solve()
