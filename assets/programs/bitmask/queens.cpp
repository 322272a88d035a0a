// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens with a bit for each column. The
// lowest bit is the leftmost column, so a
// move to the left on the board is >>.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

using Mask = unsigned long long;

int n;
Mask all; // a 1 for every column
std::vector<Mask> queen; // bit, by row

void report() {
  for (int row = 1; row <= n; row++) {
    int col = 0;
    for (Mask m = queen[row]; m; m >>= 1)
      col++;
    std::cout << col;
    std::cout << (row < n ? ' ' : '\n');
  }
}

void place(int row, Mask down,
           Mask left, Mask right) {
  if (row > n) { //@base
    report(); //@record
    return; //@return
  }
  Mask free = all & ~(down | left | right); //@choose
  while (free != 0) { //@spent
    Mask bit = free & -free; // lowest 1 //@try
    free ^= bit; //@try
    queen[row] = bit; //@place
    place(row + 1, down | bit, //@down
          (left | bit) >> 1, //@down
          (right | bit) << 1); //@down
    queen[row] = 0; //@lift
  }
} //@up

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  all = ~Mask{0} >> (64 - n);
  queen.resize(n + 1);
  place(1, 0, 0, 0); //@begin
}
