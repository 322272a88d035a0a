// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by repair: move attacked queens
// to the least attacked squares.
// Its arguments are N and a seed.
// Rows and columns count from 1.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

const uint64_t SEED = 3;

int n;
std::vector<int> queen; // column, by row
uint64_t state = SEED;

// The SplitMix64 generator.
uint64_t roll() {
  uint64_t z = state += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return z ^ z >> 31;
}

void report() {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

int anyOf(const std::vector<int>& list) {
  return list[roll() % list.size()];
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

// Reports whether the move has helped.
bool repair(int row) {
  int before = attackers(row, queen[row]);
  queen[row] = 0; //@lift
  int least = n;
  std::vector<int> best;
  for (int col = 1; col <= n; col++) {
    int count = attackers(row, col); //@try
    if (count < least) {
      least = count;
      best.clear();
    }
    if (count == least) best.push_back(col);
  }
  queen[row] = anyOf(best); //@place
  return least < before;
}

void scatter() {
  for (int row = 1; row <= n; row++)
    queen[row] = 1 + roll() % n; //@scatter
}

void solve() {
  scatter();
  int moves = 0;
  int idle = 0; // moves since one helped
  while (true) {
    std::vector<int> attacked;
    for (int row = 1; row <= n; row++)
      if (attackers(row, queen[row]) > 0)
        attacked.push_back(row);
    if (attacked.empty()) //@base
      return report(); //@record
    if (moves == 100 * n) return; // give up //@give-up
    if (idle == 3 * n) { //@spent
      scatter();
      idle = 0;
    } else {
      bool helped = repair(anyOf(attacked));
      idle = helped ? 0 : idle + 1;
      moves++;
    }
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  if (argc > 2)
    state = std::strtoull(argv[2], 0, 10);
  queen.resize(n + 1);
  solve();
}
