// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by hill climbing: make the
// best move, and restart when stuck.
// Its arguments are N and a seed.
// Rows and columns count from 1.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

const uint64_t SEED = 117;
const int SIDEWAYS = 0;
const int RESTARTS = 50;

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

std::vector<Board> bestMoves(Board queen) {
  std::vector<Board> best;
  int least = n * n;
  for (int row = 1; row <= n; row++)
    for (int col = 1; col <= n; col++) {
      if (col == queen[row]) continue;
      Board board = queen;
      board[row] = col;
      int h = pairs(board); //@try
      if (h < least) {
        least = h;
        best.clear();
      }
      if (h == least) best.push_back(board);
    }
  return best;
}

Board climb() {
  Board queen = randomBoard(); //@scatter
  int level = 0; // sideways moves in a row
  while (pairs(queen) > 0) {
    auto best = bestMoves(queen);
    int rise = pairs(best[0]) - pairs(queen);
    level = rise == 0 ? level + 1 : 0;
    if (rise > 0 || level > SIDEWAYS) break; //@spent
    queen = best[roll() % best.size()]; //@place
  }
  return queen;
}

void solve() {
  for (int i = 0; i <= RESTARTS; i++) {
    Board queen = climb();
    if (pairs(queen) == 0)
      return report(queen); //@record
  }
  return; // give up //@give-up
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  if (argc > 2)
    state = std::strtoull(argv[2], 0, 10);
  solve();
}
