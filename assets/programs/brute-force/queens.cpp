// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by brute force: fill the board
// in every way, and only then test it.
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

bool noTwoClash() {
  for (int b = 2; b <= n; b++) {
    for (int a = 1; a < b; a++) {
      int gap = std::abs(queen[a] - queen[b]);
      if (gap == 0 || gap == b - a) //@clash
        return false;
    }
  }
  return true; //@pass
}

void place(int row) {
  if (row > n) { //@base
    if (noTwoClash()) //@try
      report(); //@record
    return; //@return
  }
  for (int col = 1; col <= n; col++) { //@spent
    queen[row] = col; //@place
    place(row + 1); //@down
    queen[row] = 0; //@lift
  }
} //@up

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  place(1); //@begin
}
