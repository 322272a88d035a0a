"""N queens in one loop: the array says
where each row left off.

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


def solve():
    row, col = 0, 0  #@begin
    while True:
        if row == n:  #@base
            report()  #@record
        if row == n or col == n:  #@spent
            if row == 0:
                return  #@stop
            row -= 1  #@up
            col = queen[row] + 1  #@lift
            queen[row] = None  #@lift
        elif safe(row, col):  #@try
            queen[row] = col  #@place
            row, col = row + 1, 0  #@down
        else:
            col += 1


solve()
