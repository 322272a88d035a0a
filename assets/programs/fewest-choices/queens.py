"""N queens, always filling the row or
column with the fewest free squares.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = {}  # column, by row


def report():
    print(*(queen[r] + 1 for r in range(n)))


def is_free(row, col):
    return all(r != row and c != col and
               abs(r - row) != abs(c - col)
               for r, c in queen.items())


def tightest():
    """Return the free squares of the open
    row or column that has the fewest."""
    rows = [[(r, c) for c in range(n)]
            for r in range(n)
            if r not in queen]
    cols = [[(r, c) for r in range(n)]
            for c in range(n)
            if c not in queen.values()]
    free = [[s for s in lane if is_free(*s)]
            for lane in rows + cols]
    return min(free, key=len)


def fill(depth):
    if depth == n:  #@base
        report()  #@record
        return  #@return
    lane = tightest()  #@choose
    for row, col in lane:  #@try spent up
        queen[row] = col  #@place
        fill(depth + 1)  #@down
        del queen[row]  #@lift


fill(0)  #@begin
