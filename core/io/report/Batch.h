#pragma once

#include "core/compute/Engine.h"
#include "core/io/decode/ImageFile.h"
#include "core/io/report/Measurement.h"

#include <QSet>

namespace pixtally {

struct BatchJob {
    QStringList files;
    QSet<QString> mayBeNotes; // Those of them for which it is no failure to hold no image.
    InputFormat inputFormat = InputFormat::Automatic;
    std::optional<int> frame = 0; // Missing means every frame.
    bool pool = false;            // Measures all frames of each file as one.
    std::vector<Region> regions;  // None means the whole frame.
    std::optional<RegionId> background;
    Settings settings;
    std::optional<Size> projectImageSize; // If the file is a project's own image: the size that it has to have.
};

// Called from step(), in the order of the files and frames.
struct BatchListener {
    std::function<void(Measurement)> measured;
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
    // Throws only for a failed device, or when progress cancels; the next step then repeats that work,
    // for a pool from its first frame.
    bool step(Engine& engine, const Progress& progress = {});
    double fractionDone() const;
    double decodeMs() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
