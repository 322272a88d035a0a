"""N queens with a table that counts the
queens attacking each square.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row
attacks = [[0] * n for _ in range(n)]
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1),
              (0, -1), (0, 1),
              (1, -1), (1, 0), (1, 1)]


def report():
    print(*(col + 1 for col in queen))


def add(row, col, change):
    """Add change along a queen's lines."""
    for dr, dc in DIRECTIONS:
        r, c = row + dr, col + dc
        while 0 <= r < n and 0 <= c < n:
            attacks[r][c] += change
            r, c = r + dr, c + dc


def first_free(row, start):
    for col in range(start, n):
        if attacks[row][col] == 0:  #@try
            return col  #@pass
    return None  #@spent


def solve():
    row, start = 0, 0  #@begin
    while True:
        col = first_free(row, start)
        if col is not None:
            queen[row] = col  #@place
            add(row, col, +1)  #@place
            row, start = row + 1, 0  #@down
            if row < n:  #@base
                continue
            report()  #@record
        if row == 0:
            return  #@stop
        row -= 1  #@up
        add(row, queen[row], -1)  #@lift
        start = queen[row] + 1  #@lift
        queen[row] = None  #@lift


solve()
