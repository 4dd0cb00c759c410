#include "app/window/ActivityView.h"

#include "app/widgets/Icons.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace pixtally {

ActivityView::ActivityView(Tasks& tasks, QWidget* parent)
    : QWidget(parent), m_tasks(tasks), m_label(new TextLine(26, Qt::AlignRight)), m_bar(new QProgressBar) {
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(110, 10);
    auto* stop = new QToolButton;
    stop->setObjectName("cancelTask");
    stop->setIcon(themedIcon("close"));
    stop->setAutoRaise(true);
    stop->setFixedSize(fontMetrics().height() + 2, fontMetrics().height() + 2); // The status bar keeps its height.
    stop->setToolTip(tr("Cancel"));
    stop->setAccessibleName(stop->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(stop);

    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &ActivityView::refresh);
    connect(&tasks, &Tasks::changed, this, &ActivityView::refresh);
    connect(stop, &QToolButton::clicked, this, &ActivityView::cancelShown);
    refresh();
}

TaskPtr ActivityView::newestTask() const {
    const std::vector<TaskPtr>& tasks = m_tasks.running();
    const auto found = std::find_if(tasks.rbegin(), tasks.rend(),
                                    [](const TaskPtr& task) { return !task->label.isEmpty() && !task->cancelled; });
    return found != tasks.rend() ? *found : nullptr;
}

void ActivityView::cancelShown() {
    cancel(newestTask());
    refresh();
}

void ActivityView::refresh() {
    const TaskPtr task = newestTask();
    setVisible(task && Clock::now() - task->posted > std::chrono::milliseconds(250));
    if (!task) {
        m_timer.stop();
        return;
    }
    if (!m_timer.isActive())
        m_timer.start();
    m_label->setText(task->label);
    m_bar->setMaximum(task->fraction > 0 ? 100 : 0);
    m_bar->setValue(qRound(100 * task->fraction));
}

} // namespace pixtally
