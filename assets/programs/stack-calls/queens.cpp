// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens on a stack of points, as it is
// often first written. advance and
// backtrack call each other, so no call
// returns until the search is over. A
// large N overflows the call stack, unless
// the optimiser turns the calls into jumps.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <vector>

struct Point { int row, col; };

int n;
std::vector<Point> stack; // the queens

void report() {
  for (Point p : stack) {
    std::cout << p.col;
    std::cout << (p.row < n ? ' ' : '\n');
  }
}

void backtrack();

bool safe(int row, int col) {
  for (Point p : stack) {
    int gap = std::abs(p.col - col);
    if (gap == 0 || gap == row - p.row) //@clash
      return false;
  }
  return true; //@pass
}

void advance(int row, int col) {
  if (safe(row, col)) { //@try
    stack.push_back({row, col}); //@place
    if (row < n)
      return advance(row + 1, 1); //@down
    report(); //@record
  } else if (col < n) { //@spent
    return advance(row, col + 1); //@next
  }
  backtrack(); //@up
}

void backtrack() {
  if (stack.empty()) return; //@stop
  int row = stack.back().row;
  int col = stack.back().col;
  stack.pop_back(); //@lift
  if (col < n)
    advance(row, col + 1); //@resume
  else
    backtrack(); //@retreat
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  advance(1, 1); //@begin
}
