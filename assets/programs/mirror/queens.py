"""N queens with half the work: search the
left half of the first row, and reflect.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row


def report(columns):
    print(*(col + 1 for col in columns))


def safe(row, col):
    for r in range(row):
        gap = abs(queen[r] - col)
        if gap == 0 or gap == row - r:  #@clash
            return False
    return True  #@pass


def place(row):
    if row == n:  #@base
        report(queen)  #@record
        # The middle finds both twins itself.
        if 2 * queen[0] != n - 1:
            report(n - 1 - c for c in queen)  #@reflect
        return  #@return
    last = (n + 1) // 2 if row == 0 else n
    for col in range(last):  #@spent up
        if safe(row, col):  #@try
            queen[row] = col  #@place
            place(row + 1)  #@down
            queen[row] = None  #@lift


place(0)  #@begin
