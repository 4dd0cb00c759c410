#include "app/window/HelpDialogs.h"

#include "app/devices/DeviceChoice.h"
#include "app/widgets/Icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace pixtally {
namespace {

QString headingRow(const QString& text) {
    return QStringLiteral("<tr><td colspan=2><h3>%1</h3></td></tr>").arg(text.toHtmlEscaped());
}

QString entryRow(const QString& keys, const QString& meaning) {
    return QStringLiteral("<tr><td><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString shortcutRows(const QWidget& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action))
            rows += shortcutRows(*submenu);
        else if (!action->shortcut().isEmpty())
            rows += entryRow(action->shortcut().toString(QKeySequence::NativeText), action->whatsThis());
    }
    return rows;
}

// Not translated: it is for bug reports.
QString detailsOf(const DeviceChoice& devices) {
    QStringList lines{QStringLiteral("Pixtally " PIXTALLY_VERSION),
                      QStringLiteral("Qt %1, %2").arg(QLatin1String(qVersion()), QGuiApplication::platformName()),
                      QStringLiteral("%1, %2").arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture()),
                      QStringLiteral("Locale %1").arg(QLocale().name())};
    for (const DeviceInfo& device : devices.devices()) {
        const bool active = devices.active() && devices.active()->index == device.index;
        lines.append(QString::fromStdString("\nDevice " + std::to_string(device.index) +
                                            (active ? " (in use): " : ": ") + device.name + "\n  " + device.platform +
                                            ", driver " + device.driver));
        lines.append(QStringLiteral("  %1, %2 compute units, %3 MiB, %4")
                         .arg(QLatin1String(device.isGpu ? "GPU" : "CPU"))
                         .arg(device.computeUnits)
                         .arg(device.memoryBytes >> 20)
                         .arg(QLatin1String(device.hasDoubles ? "doubles" : "no doubles")));
    }
    return lines.join(u'\n');
}

QDialogButtonBox* finishLayout(QDialog& dialog, QBoxLayout* column, QWidget* content) {
    content->setAccessibleName(dialog.windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(content, 1);
    column->addWidget(buttons);
    return buttons;
}

} // namespace

void HelpDialogs::showShortcuts(QWidget* parent, const QWidget& menuBar) {
    QString rows =
        headingRow(tr("In the image")) + entryRow(tr("Wheel"), tr("Zoom at the pointer")) +
        entryRow(tr("Space + drag"), tr("Pan; so do the middle and right buttons, and Ctrl + arrow keys")) +
        entryRow(tr("Shift, Alt or Ctrl"), tr("While drawing: add to, or subtract from, the current region")) +
        entryRow(tr("Arrow keys"), tr("Move the current shape; ten pixels with Shift; resize it with Alt")) +
        entryRow(tr("Esc"), tr("Take back the stroke or shape in progress")) + headingRow(tr("In the chart")) +
        entryRow(tr("Drag"), tr("Light up the pixels of these bars; a click clears them")) +
        entryRow(tr("Wheel"), tr("Zoom along the values; a double click shows all")) +
        entryRow(tr("Arrow keys"), tr("Zoom and pan along the values")) +
        entryRow(QStringLiteral("▲ △"), tr("Drag the handles below the axis to set the display contrast"));
    for (const QAction* title : menuBar.actions())
        rows += headingRow(title->iconText()) + shortcutRows(*QMenu::menuInAction(title));

    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Keyboard and mouse"));
    auto* text = new QTextBrowser;
    text->setHtml(QStringLiteral("<table cellpadding=3>%1</table>").arg(rows));
    finishLayout(dialog, new QVBoxLayout(&dialog), text);
    dialog.resize(680, 600);
    dialog.exec();
}

void HelpDialogs::showAbout(QWidget* parent, const DeviceChoice& devices) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("About Pixtally"));
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(64, 64), dialog.devicePixelRatioF()));
    auto* summary = new QLabel(QStringLiteral("<h2>Pixtally " PIXTALLY_VERSION "</h2>%1<br>%2")
                                   .arg(tr("Live, exact image statistics."),
                                        tr("This program links Qt Charts, and so is under the GPL-3.0.")));
    summary->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(logo);
    top->addWidget(summary, 1);
    auto* column = new QVBoxLayout(&dialog);
    column->addLayout(top);
    auto* details = new QPlainTextEdit(detailsOf(devices));
    details->setReadOnly(true);
    details->setTabChangesFocus(true);
    const QPushButton* copy =
        finishLayout(dialog, column, details)->addButton(tr("Copy &details"), QDialogButtonBox::ActionRole);
    QObject::connect(copy, &QPushButton::clicked, &dialog,
                     [details] { QGuiApplication::clipboard()->setText(details->toPlainText()); });
    dialog.resize(540, 380);
    dialog.exec();
}

} // namespace pixtally
