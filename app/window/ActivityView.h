#pragma once

#include "app/tasks/Tasks.h"
#include "app/widgets/TextLine.h"

#include <QTimer>

class QProgressBar;

namespace pixtally {

// The progress of the newest background task that has taken long enough to notice, and a button that cancels it.
class ActivityView : public QWidget {
    Q_OBJECT

public:
    explicit ActivityView(Tasks& tasks, QWidget* parent = nullptr);

    void cancelShown();

private:
    TaskPtr newestTask() const;
    void refresh();

    Tasks& m_tasks;
    TextLine* m_label;
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace pixtally
