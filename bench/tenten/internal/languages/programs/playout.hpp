// What the two C++ programs share: the tiles, the random numbers and the timing.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <iostream>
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

// glibc's rand() after srand(seed), on any C library and without its lock.
class Rand {
 public:
  explicit Rand(uint32_t seed) {
    int64_t value = seed;
    for (uint32_t& word : state_) {
      word = static_cast<uint32_t>(value);
      value = 16807 * value % 2147483647;
    }
    for (int i = 0; i < 310; i++) Pick(1);
  }

  int Pick(uint32_t n) {
    const uint32_t value = state_[front_] += state_[rear_];
    if (++front_ == kLag) front_ = 0;
    if (++rear_ == kLag) rear_ = 0;
    return static_cast<int>((value >> 1) % n);
  }

 private:
  static constexpr int kLag = 31;
  std::array<uint32_t, kLag> state_{};
  int front_ = 3;
  int rear_ = 0;
};

inline uint64_t Mix(uint64_t sum, uint64_t value) {
  sum = ((sum ^ value) + 1) * 0x9e3779b97f4a7c15;
  return sum ^ (sum >> 32);
}

template <class Board>
uint64_t Play(int plays, Rand& random, uint64_t checksum) {
  std::array<uint8_t, kCells> placements{};
  for (int play = 0; play < plays; play++) {
    Board board;
    uint64_t steps = 0;
    uint64_t score = 0;
    for (;; steps++) {
      const int tile = random.Pick(kTiles);
      const int count = board.Placements(tile, placements.data());
      if (count == 0) break;
      score += board.Place(tile, placements[random.Pick(count)]);
    }
    checksum = Mix(Mix(checksum, steps), score);
  }
  return checksum;
}

// Main answers each line of a seed and a number of plays, as languages.go describes.
template <class Board>
int Main() {
  Rand random(1);
  // volatile, so that the compiler moves no play past a reading of the clock.
  volatile uint64_t checksum = 0;
  uint32_t seed = 0;
  for (int plays = 0; std::cin >> seed >> plays;) {
    if (seed != 0) {
      random = Rand(seed);
      checksum = 0;
    }
    const std::clock_t cpu_start = std::clock();
    const auto start = std::chrono::steady_clock::now();
    Rand own = random;  // a local, which no store to the board can alias
    checksum = Play<Board>(plays, own, checksum);
    random = own;
    const std::chrono::duration<double, std::nano> wall = std::chrono::steady_clock::now() - start;
    const double cpu = 1e9 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    std::printf("%llu %.0f %.0f\n", static_cast<unsigned long long>(checksum), wall.count(), cpu);
    std::fflush(stdout);
  }
  return 0;
}
