#include "app/shell/Shell.h"

#include "app/shell/ChartPageFields.h"
#include "app/shell/FileDialogs.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>

namespace pixtally {

QString suggestedName(const Document& document, const QString& tag) {
    // With no dot left, no part of it can pass for an ending.
    return QFileInfo(document.image()->path).completeBaseName().replace(u'.', u'_') + tag;
}

Shell::Shell(QMainWindow& window, Workspace& work) : m_window(window), m_work(work), m_actions(window.menuBar()) {
    refreshActionsOn(work.document, &Document::imageChanged, &Document::regionsChanged, &Document::selectionChanged,
                     &Document::settingsChanged, &Document::plotChanged);
    refreshActionsOn(work.view, &ViewOptions::changed);
    refreshActionsOn(work.measurer, &Measurer::updated);
}

void Shell::addPanel(const char* name, const QString& title, QWidget* panel, Actions::Condition applies) {
    auto* added = new QDockWidget(title, &m_window);
    added->setObjectName(QLatin1String(name) + QStringLiteral("Dock"));
    added->setWidget(panel);
    added->hide();
    added->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
    if (applies)
        m_conditional.emplace_back(added, std::move(applies));
}

QDockWidget* Shell::dock(const char* name) const {
    return m_window.findChild<QDockWidget*>(QLatin1String(name) + QStringLiteral("Dock"));
}

void Shell::reveal(const char* name) const {
    dock(name)->show();
    dock(name)->raise();
}

Shell::ShownTable Shell::shownTable() const {
    const std::optional<ShownTable> other = m_otherTable ? m_otherTable() : std::nullopt;
    return other ? *other : ShownTable{snapshotOf(m_work.document), ReportKind::Statistics};
}

Actions::Condition Shell::hasImage() const {
    return [&document = m_work.document] { return document.image() != nullptr; };
}

Actions::Condition Shell::hasRegion() const {
    return [&document = m_work.document] { return document.regions().count() > 0; };
}

Actions::Condition Shell::hasStack() const {
    return [&document = m_work.document] { return document.image() && document.image()->frameCount > 1; };
}

Actions::Condition Shell::hasFilter() const {
    return [&document = m_work.document] { return document.image() && document.settings().processing.filter; };
}

void Shell::runWithTarget(Actions::Builder action, const QString& title, const QString& tag, const QStringList& endings,
                          const std::function<void(const QString&)>& write) {
    action.run([this, title, tag, endings, write] {
        const QString path = FileDialogs(&m_window).target(title, suggestedName(m_work.document, tag), endings);
        if (!path.isEmpty())
            write(path);
    });
}

void Shell::runWithChartTarget(Actions::Builder action, const QString& title, const QString& tag,
                               const std::function<void(const QString&, const ChartPage&)>& write) {
    action.run([this, title, tag, write] {
        ChartPageFields fields;
        const QString path = FileDialogs(&m_window).target(title, suggestedName(m_work.document, tag),
                                                           {"csv", "png", "svg", "pdf", "json", "tsv"}, &fields);
        if (path.isEmpty())
            return;
        fields.remember();
        write(path, fields.page());
    });
}

void Shell::runAsToggle(Actions::Builder action, const std::function<bool&(ViewValues&)>& flag) {
    ViewOptions& view = m_work.view;
    action.checkedIf([&view, flag] {
        ViewValues values = view.values();
        return flag(values);
    });
    action.run([&view, flag] { view.change([&](ViewValues& values) { flag(values) = !flag(values); }); });
}

} // namespace pixtally
