"""N queens on a stack of points, as it is
often first written. advance and backtrack
call each other, so no call returns until
the search is over.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
stack = []  # a (row, col) for each queen

# Python allows 1,000 calls. Without this
# line the program fails from N = 6 on.
sys.setrecursionlimit(1_000_000)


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
        if row < n - 1:
            return advance(row + 1, 0)  #@down
        report()  #@record
    elif col < n - 1:  #@spent
        return advance(row, col + 1)  #@next
    backtrack()  #@up


def backtrack():
    if not stack:
        return  #@stop
    row, col = stack.pop()  #@lift
    if col < n - 1:
        advance(row, col + 1)  #@resume
    else:
        backtrack()  #@retreat


advance(0, 0)  #@begin
