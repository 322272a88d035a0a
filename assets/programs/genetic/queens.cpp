// c++ -std=c++11 -O2 queens.cpp -o queens
// N queens by a genetic algorithm:
// select, cross over and mutate.
// Its arguments are N and a seed.
// Rows and columns count from 1.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

const uint64_t SEED = 2;
int POPULATION; // main sets these two
double MUTATION;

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

using Boards = std::vector<Board>;

int fitness(const Board& queen) {
  return n * (n - 1) / 2 - pairs(queen);
}

Board fittest(const Boards& boards) {
  Board best = boards[0];
  for (auto& board : boards)
    if (fitness(board) > fitness(best))
      best = board;
  return best;
}

Board pick(const Boards& boards) {
  Boards three(3);
  for (auto& board : three)
    board = boards[roll() % POPULATION];
  return fittest(three);
}

Board breed(const Boards& boards) {
  Board child = pick(boards); //@select
  Board other = pick(boards); //@select
  int cut = 1 + roll() % (n - 1); //@cross
  for (int row = cut + 1; row <= n; row++)
    child[row] = other[row]; //@cross
  if (toss() < MUTATION)
    child = randomMove(child); //@mutate
  return child;
}

void solve() {
  Boards boards(POPULATION);
  for (auto& board : boards)
    board = randomBoard(); //@scatter
  int generation = 0;
  while (pairs(fittest(boards)) > 0) {
    if (generation++ == 2000)
      return; // give up //@give-up
    Boards children(POPULATION);
    for (auto& child : children)
      child = breed(boards);
    boards = children; //@replace
  }
  report(fittest(boards)); //@record
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  POPULATION = n <= 12 ? 24 : 96;
  MUTATION = n <= 12 ? 0.8 : 0.7;
  if (argc > 2)
    state = std::strtoull(argv[2], 0, 10);
  solve();
}
