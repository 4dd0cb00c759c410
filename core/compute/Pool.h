#pragma once

#include "core/compute/Engine.h"

namespace pixtally {

// Measures many frames as one, with one range, in memory that does not grow with their number:
//
//     do { for (each frame) pool.add(engine, request); } while (pool.needsAnotherPass());
//
// Every request has the same settings and region ids. The engine may do other work between the calls.
class Pool {
public:
    Pool();
    ~Pool();

    // Throws ErrorCode::FramesDiffer if the frame's channels or sample type are not those of the first.
    void add(Engine& engine, const Request& request, const Progress& progress = {});
    // Ends a pass over the frames.
    bool needsAnotherPass();
    Result result() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
