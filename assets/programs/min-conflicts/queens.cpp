// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by repair: move attacked queens
// to better squares. It finds one solution,
// which depends on the random numbers.
// Rows and columns count from 1.
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>

int n;
std::vector<int> queen; // column, by row
std::mt19937 dice(1850);

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

int anyOf(const std::vector<int>& list) {
  return list[dice() % list.size()];
}

int attackers(int row, int col) {
  int count = 0;
  for (int r = 1; r <= n; r++) {
    int gap = std::abs(queen[r] - col);
    int rows = std::abs(r - row);
    if (r != row && (gap == 0 || gap == rows))
      count++;
  }
  return count;
}

void move(int row) {
  int old = queen[row], least = n;
  queen[row] = 0; //@lift
  std::vector<int> best;
  for (int col = 1; col <= n; col++) {
    if (col == old) continue;
    int count = attackers(row, col); //@try
    if (count < least) {
      least = count;
      best.clear();
    }
    if (count == least) best.push_back(col);
  }
  queen[row] = anyOf(best); //@place
}

void solve() {
  for (int row = 1; row <= n; row++)
    queen[row] = 1 + dice() % n; //@scatter
  for (int moves = 0; ; moves++) {
    std::vector<int> attacked;
    for (int row = 1; row <= n; row++)
      if (attackers(row, queen[row]) > 0)
        attacked.push_back(row);
    if (attacked.empty()) //@base
      return report(); //@record
    if (moves == 100 * n) return; // give up //@give-up
    move(anyOf(attacked));
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  queen.resize(n + 1);
  solve();
}
