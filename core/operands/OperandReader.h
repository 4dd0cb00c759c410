#pragma once

#include "core/operands/FrameReach.h"
#include "core/operands/OperandFiles.h"
#include "core/stats/Term.h"

#include <deque>

namespace pixtally {

// Gives a frame what its formulas use beside its own channels: other frames, inputs and reductions. What one frame
// shares with the one before is not read or reduced again. Any thread may use it.
class OperandReader {
public:
    // The device is as in EngineOptions.
    explicit OperandReader(const std::string& device = {}) : m_files(std::make_shared<OperandFiles>(device)) {}

    // The frame itself if the processing needs no operand. An error about a formula names no file.
    FramePtr withOperands(const FramePtr& frame, const MeasuredFile& image, int index, const Processing& processing,
                          const Progress& progress);
    FrameVisit visitOf(const MeasuredFile& image, const Settings& settings, const FixedAxes& fixed = {});
    Projections projectionsOf(const MeasuredFile& image, const Processing& processing);

private:
    class Call;
    struct Series;
    struct Kept {
        std::string key;
        Operands::Reduced result;
    };

    explicit OperandReader(std::shared_ptr<OperandFiles> files) : m_files(std::move(files)) {}

    StackTest stackTestFor(const MeasuredFile& image) const;

    std::shared_ptr<OperandFiles> m_files;
    std::shared_ptr<const Operands> m_last;
    std::deque<Kept> m_reductions; // The one that was used last comes first.
};

} // namespace pixtally
