"""N queens by a genetic algorithm:
select, cross over and mutate.
Its arguments are N and a seed.

Rows and columns count from 0.
"""
import sys

SEED = 2

n = int(sys.argv[1]) if sys.argv[1:] else 8
state = SEED
if sys.argv[2:]:
    state = int(sys.argv[2])

POPULATION = 24 if n <= 12 else 96
MUTATION = 0.8 if n <= 12 else 0.7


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


def fitness(queen):
    return n * (n - 1) // 2 - pairs(queen)


def pick(boards):
    three = [boards[roll() % POPULATION]
             for _ in range(3)]
    return max(three, key=fitness)


def breed(boards):
    top, rest = pick(boards), pick(boards)  #@select
    cut = 1 + roll() % (n - 1)  #@cross
    child = top[:cut] + rest[cut:]  #@cross
    if throw() < MUTATION:
        child = random_move(child)  #@mutate
    return child


def solve():
    boards = [random_board()  #@scatter
              for _ in range(POPULATION)]  #@scatter
    generation = 0
    while all(map(pairs, boards)):
        if generation == 2000:
            return  # give up  #@give-up
        children = [breed(boards)
                    for _ in boards]
        boards = children  #@replace
        generation += 1
    report(max(boards, key=fitness))  #@record


solve()
