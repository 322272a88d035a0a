"""N queens on a stack of points. One loop
calls advance and backtrack, which return
the next square to try.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
stack = []  # a (row, col) for each queen


def report():
    print(*(col + 1 for _, col in stack))


def safe(row, col):
    for r, c in stack:
        gap = abs(c - col)
        if gap == 0 or gap == row - r:  #@clash
            return False
    return True  #@pass


def advance(row, col):
    if safe(row, col):  #@try
        stack.append((row, col))  #@place
        return row + 1, 0  #@down
    return row, col + 1


def backtrack():
    row, col = stack.pop()  #@lift
    return row, col + 1  #@lift


def solve():
    row, col = 0, 0  #@begin
    while True:
        if row == n:  #@base
            report()  #@record
        if row < n and col < n:  #@spent
            row, col = advance(row, col)
        elif not stack:
            return  #@stop
        else:
            row, col = backtrack()  #@up


solve()
