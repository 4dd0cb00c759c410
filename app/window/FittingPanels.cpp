#include "app/window/FittingPanels.h"

#include <QDockWidget>
#include <QMainWindow>

namespace pixtally {

FittingPanels::FittingPanels(Shell& shell) : m_shell(shell) {
    connect(&shell.work().document, &Document::imageChanged, this, &FittingPanels::follow);
    connect(&shell.work().document, &Document::settingsChanged, this, &FittingPanels::follow);
}

void FittingPanels::start() {
    m_panels.clear();
    for (const auto& [dock, applies] : m_shell.conditionalPanels())
        m_panels.push_back({dock, applies});
    follow();
}

void FittingPanels::follow() {
    for (Panel& panel : m_panels) {
        const bool applies = panel.applies();
        if (std::exchange(panel.applied, applies) == applies)
            continue;
        const bool wasPutAway = std::exchange(panel.isPutAway, !applies && !panel.dock->isHidden());
        if (panel.isPutAway || wasPutAway)
            panel.dock->setVisible(applies);
    }
}

QByteArray FittingPanels::layout() const {
    std::vector<QDockWidget*> away;
    for (const Panel& panel : m_panels) {
        if (panel.isPutAway && panel.dock->isHidden())
            away.push_back(panel.dock);
    }
    std::ranges::for_each(away, &QWidget::show);
    QByteArray state = m_shell.window().saveState();
    std::ranges::for_each(away, &QWidget::hide);
    return state;
}

} // namespace pixtally
