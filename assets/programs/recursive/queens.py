"""N queens by recursion: one call per row.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row


def report():
    print(*(col + 1 for col in queen))


def safe(row, col):
    for r in range(row):
        gap = abs(queen[r] - col)
        if gap == 0 or gap == row - r:  #@clash
            return False
    return True  #@pass


def place(row):
    if row == n:  #@base
        report()  #@record
        return  #@return
    for col in range(n):  #@spent up
        if safe(row, col):  #@try
            queen[row] = col  #@place
            place(row + 1)  #@down
            queen[row] = None  #@lift


place(0)  #@begin
