// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens in one loop: the array says
// where each row left off.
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

void solve() {
  int row = 1, col = 1; //@begin
  while (true) {
    if (row > n) //@base
      report(); //@record
    if (row > n || col > n) { //@spent
      if (row == 1) return; //@stop
      row--; //@up
      col = queen[row] + 1; //@lift
      queen[row] = 0; //@lift
    } else if (safe(row, col)) { //@try
      queen[row] = col; //@place
      row++; //@down
      col = 1; //@down
    } else {
      col++;
    }
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  solve();
}
