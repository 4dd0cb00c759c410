#pragma once

#include "core/compute/PixelFinder.h"
#include "core/compute/ScanBatch.h"
#include "core/compute/SliceCutter.h"

namespace pixtally {

// Reports a call's progress, which is also the chance to cancel it. It reports only after each full slice of work and
// while it waits for a file, so a short call is never interrupted.
class ProgressPacer {
public:
    explicit ProgressPacer(Progress progress) : m_progress(std::move(progress)) {}

    // A guess at the tiles that will follow those of the scans now running.
    void expectLater(std::size_t tiles) { m_later = tiles; }
    // load is the share of a slice that the tiles took.
    void advance(std::size_t tiles, double load);
    // Reports if a slice of work has been done since the last report. Throws ErrorCode::Cancelled.
    void report(std::size_t tilesLeft);
    void reportNow(std::size_t tilesLeft);

private:
    Progress m_progress;
    std::size_t m_done = 0;
    std::size_t m_later = 0;
    double m_load = 0;
    double m_fraction = 0;
};

// Runs scans, slice by slice, until each is finished or has failed.
class Scanner {
public:
    Scanner(Device& device, TileStore& store, PixelFinder& finder)
        : m_store(store), m_finder(finder), m_batch(device) {}

    void run(const std::vector<Scan*>& scans, ProgressPacer& pacer);

private:
    struct Channel;
    struct Piece;

    void runSlice(const Slice& slice);
    void plan(Piece& piece, const Channel& channel);
    void collectSummaries(std::vector<Piece>& pieces);

    TileStore& m_store;
    PixelFinder& m_finder;
    ScanBatch m_batch;
};

} // namespace pixtally
