// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens with a table that counts the
// queens attacking each square.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen; // column, by row
std::vector<std::vector<int>> attacks;

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

// Adds change along a queen's lines.
void add(int row, int col, int change) {
  for (int dr = -1; dr <= 1; dr++) {
    for (int dc = -1; dc <= 1; dc++) {
      if (dr == 0 && dc == 0) continue;
      int r = row + dr, c = col + dc;
      while (r >= 1 && r <= n &&
             c >= 1 && c <= n) {
        attacks[r][c] += change;
        r += dr;
        c += dc;
      }
    }
  }
}

int firstFree(int row, int start) {
  for (int col = start; col <= n; col++)
    if (attacks[row][col] == 0) //@try
      return col; //@pass
  return 0; //@spent
}

void solve() {
  int row = 1, start = 1; //@begin
  while (true) {
    int col = firstFree(row, start);
    if (col != 0) {
      queen[row] = col; //@place
      add(row, col, +1); //@place
      row++; //@down
      start = 1; //@down
      if (row <= n) continue; //@base
      report(); //@record
    }
    if (row == 1) return; //@stop
    row--; //@up
    add(row, queen[row], -1); //@lift
    start = queen[row] + 1; //@lift
    queen[row] = 0; //@lift
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  std::vector<int> zeros(n + 1);
  attacks.assign(n + 1, zeros);
  solve();
}
