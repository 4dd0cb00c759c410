#pragma once

#include "core/compute/Engine.h"

namespace pixtally {

// The part of a frame that one process measures.
struct FramePiece {
    int frame = 0;
    PixelRect rect;
};

// Measures many frames as one, with one range, in memory that does not grow with their number:
//
//     do { for (each frame) pool.add(engine, request); } while (pool.needsAnotherPass());
//
// Every request has the same settings and region ids. The engine may do other work between the calls.
// ScanPlanner decides what to scan, as it does for a single frame. A pool only runs those scans on every frame.
class Pool {
public:
    Pool();
    ~Pool();

    // Throws ErrorCode::FramesDiffer if the frame's channels or sample type are not those of the first.
    // Frames may differ in bit depth and saturation level: the highest hold for all, which can cost one more pass.
    // If a call throws and the caller goes on, the pool starts over with the next pass; that of a pair is spoiled.
    void add(Engine& engine, const Request& request, const Progress& progress = {});
    // Ends a pass over the frames.
    bool needsAnotherPass();
    Result result() const;

    // For frames whose pieces lie in other processes, these take the place of add():
    //
    //     pool.plan(request);
    //     do { pool.addTallies(merged(tallyPiece() of pool.orders() on each)); } while (pool.needsAnotherPass());
    //
    // All frames are like the request's, whose pixels are not read. It is no pair, and its threshold is settled.
    void plan(const Request& request);
    std::string orders() const;
    void addTallies(std::string_view bytes);
    // So many pixels around a piece are read with it.
    static Size marginOfPieces(const Request& request);
    // A region that the request lacks is empty.
    static std::string tallyPiece(Engine& engine, const Request& request, const FramePiece& piece,
                                  std::string_view orders, const Progress& progress = {});
    // In any order and grouping.
    static std::string merged(std::span<const std::string_view> tallies);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
