#pragma once

#include "core/compute/ScanBatch.h"
#include "core/compute/Selector.h"

namespace pixtally {

// Turns the tiles that a call has read into questions to its Progress: one after each slice's worth of work, so that
// a short call is never interrupted.
class Pace {
public:
    explicit Pace(const Progress& progress) : m_progress(progress) {}

    // A guess at the tiles that will follow those of the scans now running.
    void expectLater(std::size_t tiles) { m_later = tiles; }
    // load is the share of a slice that the tiles took.
    void advance(std::size_t tiles, double load);
    // Throws ErrorCode::Cancelled.
    void ask(std::size_t tilesLeft);

private:
    const Progress& m_progress;
    std::size_t m_done = 0;
    std::size_t m_later = 0;
    double m_load = 0;
    double m_fraction = 0;
};

// Brings scans up to date, in slices that each take many scans to the device at once.
class Scanner {
public:
    Scanner(Device& device, TileStore& store, Selector& selector)
        : m_store(store), m_selector(selector), m_batch(device) {}

    void run(const std::vector<Scan*>& scans, Pace& pace);

private:
    struct Channel;
    struct Piece;

    void runSlice(std::vector<Piece>& pieces);
    void plan(Piece& piece, const Channel& channel);
    void collectSummaries(std::vector<Piece>& pieces);

    TileStore& m_store;
    Selector& m_selector;
    ScanBatch m_batch;
};

} // namespace pixtally
