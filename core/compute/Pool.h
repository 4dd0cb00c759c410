#pragma once

#include "core/compute/Engine.h"

namespace pixtally {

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

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
