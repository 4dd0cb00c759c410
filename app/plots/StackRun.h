#pragma once

#include "app/workspace/Workspace.h"

#include <QTimer>

namespace pixtally {

// The figures of the open stack's frames. While they are wanted, it measures them again after every change.
class StackRun : public SeriesRun {
    Q_OBJECT

public:
    explicit StackRun(Workspace& work);

    // One of frameSourcesOf() the image, or nothing while none is wanted.
    void want(std::optional<PlotSource> source);
    // Measures the newest state, unless that is under way or done.
    void bringUpToDate(PlotSource source);
    bool isOutdated() const { return m_isOutdated; }
    // With the columns that say where each frame is.
    Series seriesFor(PlotSource source) const;
    // Names the regions that do not fit the stack.
    const QString& leftOut() const { return m_leftOut; }

signals:
    void outdated();

private:
    void invalidate();

    Document& m_document;
    std::optional<PlotSource> m_wanted;
    QTimer m_restTimer;
    QString m_leftOut;
    bool m_isOutdated = true;
};

} // namespace pixtally
