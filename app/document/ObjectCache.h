#pragma once

#include "core/io/decode/FileStamp.h"
#include "core/objects/ObjectMeasuring.h"

namespace pixtally {

struct Snapshot;

// Remembers the label image and the last table, so that dropping an object or changing a rule measures nothing again.
// For the engine's thread.
class ObjectCache {
public:
    Measurement measure(const Snapshot& snapshot, Engine& engine, const Progress& progress);

private:
    struct Question {
        std::weak_ptr<const Frame> frame;
        Settings settings; // Without the rules and the dropped objects.
        std::vector<RegionPtr> regions;
        std::optional<RegionId> background;
        std::vector<RegionMask> masks;
        QString group;
    };

    std::optional<LabelFrame> labelsFor(const Snapshot& snapshot, const Progress& progress);
    bool hasAnswered(const Question& question) const;

    std::shared_ptr<LabelReader> m_labels;
    FileStamp m_labelStamp;
    Question m_question;
    Measurement m_unruled;
    Settings m_ruledBy;
    Measurement m_ruled;
};

} // namespace pixtally
