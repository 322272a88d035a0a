// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by simulated annealing: take
// bad moves less often as it cools.
// Its arguments are N and a seed.
// Rows and columns count from 1.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

const uint64_t SEED = 12;
const double TEMPERATURE = 1;
const double COOLING = 0.9995;

// The column of each row's queen.
using Board = std::vector<int>;

int n;
uint64_t state = SEED;

// The SplitMix64 generator.
uint64_t roll() {
  uint64_t z = state += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return z ^ z >> 31;
}

double toss() { // from 0 up to 1
  return (roll() >> 11) / 9007199254740992.0;
}

void report(const Board& queen) {
  for (int row = 1; row <= n; row++) {
    std::cout << queen[row];
    std::cout << (row < n ? ' ' : '\n');
  }
}

Board randomBoard() {
  Board queen(n + 1);
  for (int row = 1; row <= n; row++)
    queen[row] = 1 + roll() % n;
  return queen;
}

int pairs(const Board& queen) {
  int count = 0;
  for (int b = 1; b <= n; b++)
    for (int a = 1; a < b; a++) {
      int gap = std::abs(queen[a] - queen[b]);
      if (gap == 0 || gap == b - a) count++;
    }
  return count;
}

Board randomMove(Board queen) {
  int row = 1 + roll() % n;
  int col = 1 + roll() % (n - 1);
  if (col >= queen[row]) col++;
  queen[row] = col;
  return queen;
}

void solve() {
  Board queen = randomBoard(); //@scatter
  double t = TEMPERATURE;
  for (int moves = 0; pairs(queen); moves++) {
    if (moves == 200 * n * n)
      return; // give up //@give-up
    Board board = randomMove(queen); //@try
    int rise = pairs(board) - pairs(queen); //@try
    if (rise <= 0 ||
        toss() < std::exp(-rise / t)) //@gamble reject
      queen = board; //@place
    t = std::max(t * COOLING, 0.001);
  }
  report(queen); //@record
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  if (argc > 2)
    state = std::strtoull(argv[2], 0, 10);
  solve();
}
