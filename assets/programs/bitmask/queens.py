"""N queens with a bit for each column. The
lowest bit is the leftmost column, so a
move to the left on the board is >>.

Rows and columns count from 0.
"""
import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
ALL = (1 << n) - 1  # a 1 for every column
queen = [0] * n  # bit, by row


def report():
    print(*(b.bit_length() for b in queen))


def place(row, down, left, right):
    if row == n:  #@base
        report()  #@record
        return  #@return
    free = ALL & ~(down | left | right)  #@choose
    while free != 0:  #@spent up
        bit = free & -free  # lowest 1  #@try
        free ^= bit  #@try
        queen[row] = bit  #@place
        place(row + 1, down | bit,  #@down
              (left | bit) >> 1,  #@down
              (right | bit) << 1)  #@down
        queen[row] = 0  #@lift


place(0, 0, 0, 0)  #@begin
