// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by forward checking: lift a
// queen who leaves some row no square.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <vector>

// The free columns of each open row.
using Domains = std::map<int, std::set<int>>;

int n;
std::vector<int> queen; // column, by row

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

// What a queen leaves to the other rows.
Domains narrow(Domains free, int r, int c) {
  free.erase(r);
  for (auto& open : free) {
    int rows = std::abs(open.first - r);
    open.second.erase(c);
    open.second.erase(c - rows);
    open.second.erase(c + rows);
  }
  return free;
}

bool noneEmpty(const Domains& free) {
  for (auto& open : free)
    if (open.second.empty()) return false;
  return true;
}

int nextRow(const Domains& free) {
  return free.begin()->first; // the top one
}

void fill(int depth, const Domains& free) {
  if (free.empty()) { //@base
    report(); //@record
    return; //@return
  }
  int row = nextRow(free); //@choose
  for (int col : free.at(row)) { //@try
    queen[row] = col; //@place
    Domains left = narrow(free, row, col); //@prune
    if (noneEmpty(left)) //@spent
      fill(depth + 1, left); //@down
    queen[row] = 0; //@lift
  }
} //@up

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  Domains free;
  for (int row = 1; row <= n; row++)
    for (int col = 1; col <= n; col++)
      free[row].insert(col);
  fill(1, free); //@begin
}
