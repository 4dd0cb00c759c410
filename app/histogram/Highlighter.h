#pragma once

#include "app/display/OverlayRenderer.h"
#include "app/document/Snapshot.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/Scene.h"

#include <QTimer>

namespace pixtally {

// Finds the pixels of the visible regions in which any measured channel has a value in a range.
class Highlighter : public QObject {
    Q_OBJECT

public:
    struct Found {
        PixelMarks marks;
        std::int64_t count = 0;
        std::int64_t searched = 0;
    };

    Highlighter(Document& document, Tasks& tasks, Scene& scene);

    // Both ends are included, and may be infinite.
    void setRange(std::optional<ValueRange> range);
    void pickBins(const Bins& bins, int first, int last, bool integerSamples);
    // Picks the values above Otsu's threshold of the visible regions' first channel.
    void pickAboveOtsu(const Measured& measured);
    const std::optional<ValueRange>& range() const { return m_range; }
    // Null without a range. Of an earlier range or mask until isCurrent().
    const std::shared_ptr<const Found>& found() const { return m_found; }
    bool isCurrent() const { return !m_task && !m_dirty; }

    // Once the pixels are found.
    void makeRegion();
    // Of the first measured channel.
    void makeThreshold();

signals:
    void changed();

private:
    void searchSoon();
    void search();

    Document& m_document;
    Tasks& m_tasks;
    std::optional<ValueRange> m_range;
    std::shared_ptr<const Found> m_found;
    TaskPtr m_task;
    bool m_dirty = false;
    bool m_regionWanted = false;
    QTimer m_restTimer;
};

} // namespace pixtally
