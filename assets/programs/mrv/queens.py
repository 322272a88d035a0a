"""N queens by forward checking, filling
the row with the fewest squares next.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row


def report():
    print(*(col + 1 for col in queen))


def attacks(row, col, r, c):
    return abs(c - col) in (0, abs(r - row))


def narrow(free, row, col):
    """Return the free columns that a queen
    leaves to each of the other open rows."""
    return {
        r: [c for c in free[r]
            if not attacks(row, col, r, c)]
        for r in free if r != row}


def next_row(free):
    return min(free,
               key=lambda r: len(free[r]))


def fill(depth, free):
    if not free:  #@base
        report()  #@record
        return  #@return
    row = next_row(free)  #@choose
    for col in free[row]:  #@try up
        queen[row] = col  #@place
        left = narrow(free, row, col)  #@prune
        if all(left.values()):  #@spent
            fill(depth + 1, left)  #@down
        queen[row] = None  #@lift


start = {r: list(range(n)) for r in range(n)}
fill(0, start)  #@begin
