// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by backtracking that keeps
// the rows arc consistent, with AC-3.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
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

bool attacks(int row, int col, int r, int c) {
  int gap = std::abs(c - col);
  return gap == 0 || gap == std::abs(r - row);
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

bool supported(Domains& free,
               int a, int col, int b) {
  for (int c : free[b])
    if (!attacks(a, col, b, c)) return true;
  return false;
}

bool revise(Domains& free, int a, int b) {
  std::set<int> before = free[a];
  for (int col : before)
    if (!supported(free, a, col, b)) //@revise
      free[a].erase(col); //@revise
  return free[a] != before;
}

void ac3(Domains& free) {
  std::queue<std::pair<int, int>> arcs;
  for (auto& b : free)
    for (auto& a : free)
      if (a.first != b.first)
        arcs.emplace(a.first, b.first);
  while (!arcs.empty() && noneEmpty(free)) {
    int a = arcs.front().first;
    int b = arcs.front().second;
    arcs.pop();
    if (!revise(free, a, b)) continue;
    for (auto& c : free)
      if (c.first != a && c.first != b)
        arcs.emplace(c.first, a);
  }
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
    ac3(left);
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
