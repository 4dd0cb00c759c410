#pragma once

#include "app/workspace/Workspace.h"

namespace pixtally {

// Pins histograms, and measures them again whenever the chart has other bins, so that they compare exactly.
class HistogramPins : public QObject {
    Q_OBJECT

public:
    explicit HistogramPins(Workspace& work);

    bool hasAny() const { return m_work.view.values().pins && !m_work.view.values().pins->histograms.empty(); }
    // Those on show, of which there are some.
    void pin();
    void clear();

private:
    // It keeps its frame in memory.
    struct Source {
        Snapshot snapshot;
        RegionIds selection;
        std::vector<ValueRange> ranges; // Of each chart when it was pinned.
    };

    void follow();
    bool widenRanges(const std::vector<HistogramData>& shown);
    void restoreRanges();
    void measureAgain(int id, std::size_t chart, const std::string& channel, const Bins& bins);

    Workspace& m_work;
    std::map<int, Source> m_sources;
    int m_lastId = 0;
    TaskPtr m_task;
    std::optional<BinSettings> m_widened; // Ranges that were typed here, in place of automatic ones.
    bool m_mayWiden = false;              // Once for each image.
};

} // namespace pixtally
