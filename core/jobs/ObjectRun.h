#pragma once

#include "core/jobs/ReadAhead.h"

namespace pixtally {

// The part of a batch that turns one frame after another into objects, and saves their labels.
class ObjectRun {
public:
    // Both outlive this.
    ObjectRun(const BatchJob& job, const Labeller& labeller) : m_job(job), m_labeller(labeller) {}

    // Throws if the frame's columns would differ from those of the first.
    Measurement measure(Engine& engine, const Decoded& decoded, const Progress& progress);

private:
    void saveLabels(const Decoded& decoded, Measurement& measurement, const Progress& progress);

    const BatchJob& m_job;
    const Labeller& m_labeller;
    SameChannelsCheck m_channels;
    std::unique_ptr<LabelWriter> m_writer;
};

} // namespace pixtally
