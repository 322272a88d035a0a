"""N queens by repair: move attacked queens
to better squares. It finds one solution,
which depends on the random numbers.

Rows and columns count from 0.
"""
import random
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row
dice = random.Random(1850)


def report():
    print(*(col + 1 for col in queen))


def attackers(row, col):
    return sum(
        abs(queen[r] - col) in (0, abs(r-row))
        for r in range(n) if r != row)


def move(row):
    old = queen[row]
    queen[row] = None  #@lift
    count = {}
    for col in range(n):
        if col != old:
            count[col] = attackers(row, col)  #@try
    least = min(count.values())
    best = [col for col in count
            if count[col] == least]
    queen[row] = dice.choice(best)  #@place


def solve():
    for row in range(n):
        queen[row] = dice.randrange(n)  #@scatter
    moves = 0
    while True:
        attacked = [r for r in range(n)
                    if attackers(r, queen[r])]
        if not attacked:  #@base
            return report()  #@record
        if moves == 100 * n:
            return  # give up  #@give-up
        move(dice.choice(attacked))
        moves += 1


solve()
