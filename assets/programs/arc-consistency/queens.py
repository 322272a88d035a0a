"""N queens by backtracking that keeps
the rows arc consistent, with AC-3.

Rows and columns count from 0.
"""
import sys
from collections import deque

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
    return min(free)  # the top one


def fill(depth, free):
    if not free:  #@base
        report()  #@record
        return  #@return
    row = next_row(free)  #@choose
    for col in free[row]:  #@try up
        queen[row] = col  #@place
        left = narrow(free, row, col)  #@prune
        ac3(left)
        if all(left.values()):  #@spent
            fill(depth + 1, left)  #@down
        queen[row] = None  #@lift


def revise(free, a, b):
    before = len(free[a])
    for col in free[a][:]:
        if all(attacks(a, col, b, c)  #@revise
               for c in free[b]):
            free[a].remove(col)  #@revise
    return len(free[a]) < before


def ac3(free):
    queue = deque((a, b) for b in free
                  for a in free if a != b)
    while queue and all(free.values()):
        a, b = queue.popleft()
        if revise(free, a, b):
            queue += ((c, a) for c in free
                      if c not in (a, b))


start = {r: list(range(n)) for r in range(n)}
fill(0, start)  #@begin
