#pragma once

#include "app/shell/Actions.h"
#include "app/workspace/Workspace.h"

class QDockWidget;
class QMainWindow;

namespace pixtally {

struct ChartPage;

// What a feature sees of the window: it adds its actions and panels here. The window then puts them in their places.
class Shell {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Shell)

public:
    Shell(QMainWindow& window, Workspace& work);

    QMainWindow& window() const { return m_window; }
    Workspace& work() const { return m_work; }
    Actions& actions() { return m_actions; }

    // In a dock, which is hidden at first. Stored layouts know it by the name, so that must never change.
    // With a condition, it is put away while that does not hold.
    void addPanel(const char* name, const QString& title, QWidget* panel, Actions::Condition applies = {});
    const std::vector<std::pair<QDockWidget*, Actions::Condition>>& conditionalPanels() const { return m_conditional; }
    QDockWidget* dock(const char* name) const;
    // Shows the panel's dock, in front of its tab neighbours.
    void reveal(const char* name) const;

    // The table that commands copy: the statistics, unless another is on show in its place.
    struct ShownTable {
        Snapshot snapshot;
        ReportKind kind;
    };
    ShownTable shownTable() const;
    void offerTable(std::function<std::optional<ShownTable>()> ifShown) { m_otherTable = std::move(ifShown); }

    Actions::Condition hasImage() const;
    Actions::Condition hasRegion() const;
    Actions::Condition hasStack() const;
    Actions::Condition hasFilter() const;

    // Makes the action ask for a file to write, named after the image and the tag, and hand the path on.
    void runWithTarget(Actions::Builder action, const QString& title, const QString& tag, const QStringList& endings,
                       const std::function<void(const QString&)>& write);
    // The same for what is written as a table or as a chart.
    void runWithChartTarget(Actions::Builder action, const QString& title, const QString& tag,
                            const std::function<void(const QString&, const ChartPage&)>& write);
    // Makes the action switch one of the view's flags.
    void runAsToggle(Actions::Builder action, const std::function<bool&(ViewValues&)>& flag);
    // Works out the actions' states anew whenever the sender emits one of the signals.
    template <typename Sender, typename... Signal>
    void refreshActionsOn(Sender& sender, Signal... changes) {
        (QObject::connect(&sender, changes, &m_actions, &Actions::refresh), ...);
    }

private:
    QMainWindow& m_window;
    Workspace& m_work;
    Actions m_actions;
    std::function<std::optional<ShownTable>()> m_otherTable;
    std::vector<std::pair<QDockWidget*, Actions::Condition>> m_conditional;
};

// The image's name without its endings, and then the tag, for a file made from it.
QString suggestedName(const Document& document, const QString& tag = {});

} // namespace pixtally
