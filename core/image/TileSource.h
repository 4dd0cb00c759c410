#pragma once

#include "core/image/Error.h"

#include <chrono>
#include <memory>

namespace pixtally {

// Tiles that were asked for, and that other threads may still be reading. Destroying it gives up the rest.
class PendingTiles {
public:
    PendingTiles() = default;
    PendingTiles(const PendingTiles&) = delete;
    PendingTiles& operator=(const PendingTiles&) = delete;
    virtual ~PendingTiles() = default;

    // True once all are there, and the other two may be called. Throws for lack of memory.
    virtual bool waitFor(std::chrono::milliseconds patience) = 0;
    virtual const std::byte* tile(int index) const = 0;
    // The parts that could not be read, each an error with its place. Their samples are zeros that mean nothing.
    // A part that has failed once fails every time.
    virtual std::vector<Error> gaps() const = 0;
};

// What is on screen goes before what is being measured.
enum class Urgency : std::uint8_t { InTurn, First };

// Supplies the tiles of a plane that is not in memory. Any thread may use it.
class TileSource {
public:
    TileSource() = default;
    TileSource(const TileSource&) = delete;
    TileSource& operator=(const TileSource&) = delete;
    virtual ~TileSource() = default;

    // The tiles ascend. It returns at once.
    virtual std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency urgency) const = 0;
    // How many tiles to ask for at a time, so that those in flight take a small share of the memory.
    virtual int tilesAtOnce() const = 0;
    // Reading is cheapest down one band of this many columns of tiles after another.
    virtual int bandColumns() const = 0;
};

} // namespace pixtally
