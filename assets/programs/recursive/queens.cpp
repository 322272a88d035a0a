// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by recursion: one call per row.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen; // column, by row

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

bool safe(int row, int col) {
  for (int r = 1; r < row; r++) {
    int gap = std::abs(queen[r] - col);
    if (gap == 0 || gap == row - r) //@clash
      return false;
  }
  return true; //@pass
}

void place(int row) {
  if (row > n) { //@base
    report(); //@record
    return; //@return
  }
  for (int col = 1; col <= n; col++) { //@spent
    if (safe(row, col)) { //@try
      queen[row] = col; //@place
      place(row + 1); //@down
      queen[row] = 0; //@lift
    }
  }
} //@up

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  place(1); //@begin
}
