// What the two C++ programs share: the tiles, the random numbers and the timing.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

constexpr int kSize = 10;
constexpr int kCells = kSize * kSize;
constexpr int kTiles = 19;

struct Tile {
  int height = 1;
  int width = 0;
  std::vector<int> cells;  // distances from the top left corner
};

inline std::array<Tile, kTiles> MakeTiles() {
  constexpr std::array<std::string_view, kTiles> pictures = {
      "#",           "##",          "#/#",         "###",         "#/#/#",
      ".#/##",       "#./##",       "##/#.",       "##/.#",       "#/#/#/#",
      "####",        "##/##",       "#/#/#/#/#",   "#####",       "###/..#/..#",
      "###/#../#..", "#../#../###", "..#/..#/###", "###/###/###"};
  std::array<Tile, kTiles> tiles;
  for (int i = 0; i < kTiles; i++) {
    Tile& tile = tiles[i];
    for (char mark : pictures[i]) {
      if (mark == '/') {
        tile.height++;
        tile.width = 0;
        continue;
      }
      if (mark == '#') tile.cells.push_back((tile.height - 1) * kSize + tile.width);
      tile.width++;
    }
  }
  return tiles;
}

// glibc's rand(), on any C library and without its lock.
class Rand {
 public:
  // It reads the generator's next 31 numbers, each after one separator.
  explicit Rand(std::istream& upcoming) {
    for (uint32_t& word : state_) upcoming.ignore() >> word;
  }

  int Pick(uint32_t n) {
    const uint32_t value = state_[front_];
    state_[front_] += state_[rear_];
    if (++front_ == kLag) front_ = 0;
    if (++rear_ == kLag) rear_ = 0;
    return static_cast<int>((value >> 1) % n);
  }

 private:
  static constexpr int kLag = 31;
  std::array<uint32_t, kLag> state_{};
  int front_ = 0;
  int rear_ = kLag - 3;
};

struct Job {
  int plays;
  Rand random;
  int steps = 0;
  int score = 0;
};

template <class Board>
void Play(Job& job) {
  std::array<uint8_t, kCells> placements{};
  Job own = job;  // a local, which no store to the board can alias
  for (int play = 0; play < own.plays; play++) {
    for (Board board;; own.steps++) {
      const int tile = own.random.Pick(kTiles);
      const int count = board.Placements(tile, placements.data());
      if (count == 0) break;
      own.score += board.Place(tile, placements[own.random.Pick(count)]);
    }
  }
  job = own;
}

// Main answers each line of inputs with their time and their results. docs/ports.md has the protocol.
template <class Board>
int Main() {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream inputs(line);
    std::vector<Job> jobs;
    for (int plays = 0; inputs >> plays;) jobs.push_back({plays, Rand(inputs)});
    // Through a volatile pointer, so that the compiler moves no play past a reading of the clock.
    void (*volatile play)(Job&) = Play<Board>;
    const std::clock_t cpu_start = std::clock();
    const auto start = std::chrono::steady_clock::now();
    for (Job& job : jobs) play(job);
    const std::chrono::nanoseconds wall = std::chrono::steady_clock::now() - start;
    std::cout << wall.count() << ' ' << (std::clock() - cpu_start) * (1000000000LL / CLOCKS_PER_SEC);
    for (const Job& job : jobs) std::cout << ' ' << job.steps << ',' << job.score;
    std::cout << std::endl;
  }
  return 0;
}
