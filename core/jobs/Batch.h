#pragma once

#include "core/compute/Engine.h"
#include "core/compute/Workload.h"
#include "core/jobs/BatchJob.h"

namespace pixtally {

// Called from step(), in the order of the files and frames.
struct BatchListener {
    std::function<void(Measurement)> measured;      // It carries the notices.
    std::function<void(const Error&)> skipped;      // A file failed; the error names it and the batch goes on.
    std::function<void(const QString&)> passedOver; // One of mayBeNotes holds no image.
};

// Measures files and frames a step at a time, so that the engine's thread can do other work in between.
// Other threads decode ahead in bounded memory. Destroying a batch cancels it promptly.
class Batch {
public:
    Batch(BatchJob job, BatchListener listener);
    ~Batch();

    // Does a short piece of work, and waits no more than a few milliseconds for a decoder. False when all is done.
    // Only objects, labels and a frame that is not in memory make a step long; progress is then told how much of the
    // whole job is done. A file that fails, also for lack of memory, is skipped. This throws for a failed device, and
    // when progress cancels; the next step then repeats that work, for a pool from its first frame.
    bool step(Engine& engine, const Progress& progress = {});
    // Of the first file, going by its first frame, which this waits for. It is for the choice of the engine's device.
    Workload workloadOfFirstFile();
    double fractionDone() const;
    double decodeMs() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
