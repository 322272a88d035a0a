"""N queens by brute force: fill the board
in every way, and only then test it.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
queen = [None] * n  # column, by row


def report():
    print(*(col + 1 for col in queen))


def no_two_clash():
    for b in range(1, n):
        for a in range(b):
            gap = abs(queen[a] - queen[b])
            if gap == 0 or gap == b - a:  #@clash
                return False
    return True  #@pass


def place(row):
    if row == n:  #@base
        if no_two_clash():  #@try
            report()  #@record
        return  #@return
    for col in range(n):  #@spent up
        queen[row] = col  #@place
        place(row + 1)  #@down
        queen[row] = None  #@lift


place(0)  #@begin
