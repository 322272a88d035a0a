// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens, always filling the row or
// column with the fewest free squares.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

struct Square { int row, col; };
using Lane = std::vector<Square>;

int n;
std::vector<int> queen; // column, by row

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

bool isFree(Square s) {
  for (int r = 1; r <= n; r++) {
    if (queen[r] == 0) continue;
    int gap = std::abs(queen[r] - s.col);
    int rows = std::abs(r - s.row);
    if (rows == 0 || gap == 0 || gap == rows)
      return false;
  }
  return true;
}

// The free squares of the open row or
// column that has the fewest.
Lane tightest() {
  Lane best(n + 1);
  for (bool isRow : {true, false}) {
    for (int i = 1; i <= n; i++) {
      Lane lane;
      bool open = true;
      for (int j = 1; j <= n; j++) {
        Square s = {i, j};
        if (!isRow) s = {j, i};
        if (queen[s.row] == s.col)
          open = false;
        if (isFree(s)) lane.push_back(s);
      }
      if (open && lane.size() < best.size())
        best = lane;
    }
  }
  return best;
}

void fill(int depth) {
  if (depth > n) { //@base
    report(); //@record
    return; //@return
  }
  Lane lane = tightest(); //@choose
  for (Square s : lane) { //@try spent
    queen[s.row] = s.col; //@place
    fill(depth + 1); //@down
    queen[s.row] = 0; //@lift
  }
} //@up

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  fill(1); //@begin
}
