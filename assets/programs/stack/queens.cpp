// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens on a stack of points. One loop
// calls advance and backtrack.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

struct Point { int row, col; };

int n;
std::vector<Point> stack; // the queens
int row, col; // the square to try

void report() {
  for (Point p : stack) {
    std::cout << p.col;
    std::cout << (p.row < n ? ' ' : '\n');
  }
}

bool safe(int row, int col) {
  for (Point p : stack) {
    int gap = std::abs(p.col - col);
    if (gap == 0 || gap == row - p.row) //@clash
      return false;
  }
  return true; //@pass
}

void advance() {
  if (safe(row, col)) { //@try
    stack.push_back({row, col}); //@place
    row++; //@down
    col = 1; //@down
  } else {
    col++;
  }
}

void backtrack() {
  row = stack.back().row; //@lift
  col = stack.back().col + 1; //@lift
  stack.pop_back(); //@lift
}

void solve() {
  row = col = 1; //@begin
  while (true) {
    if (row > n) //@base
      report(); //@record
    if (row <= n && col <= n) //@spent
      advance();
    else if (stack.empty())
      return; //@stop
    else
      backtrack(); //@up
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  solve();
}
