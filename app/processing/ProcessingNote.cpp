#include "app/processing/ProcessingNote.h"

#include "app/text/NumberText.h"
#include "app/text/SettingsText.h"
#include "app/widgets/TextLine.h"

#include <QHBoxLayout>
#include <QTextDocument>
#include <QToolButton>

#include <cmath>

namespace pixtally {

ProcessingNote::ProcessingNote(Workspace& work, const Actions& actions, QWidget* parent) : QWidget(parent) {
    auto* line = new TextLine(20);
    line->setObjectName("processingNote");
    QFont bold = line->font();
    bold.setBold(true);
    line->setFont(bold);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(line, 1);
    row->addWidget(actions.makeButton("resetProcessing", Qt::ToolButtonTextOnly));

    const Document& document = work.document;
    const auto refresh = [this, line, &document, &measurer = work.measurer] {
        QStringList notes = document.processingNotes();
        if (measurer.measured() && measurer.measured()->measurement.result.thresholdLevel && !notes.isEmpty())
            notes.prepend(
                tr("level found: %1").arg(numberText(*measurer.measured()->measurement.result.thresholdLevel, 6)));
        if (const std::optional<double> level = document.settings().saturation)
            notes.append(tr("saturation %1").arg(rangeText({*level, HUGE_VAL})));
        if (const std::optional<Formula>& keep = document.settings().rows.keep)
            notes.append(tr("only rows where %1").arg(QString::fromStdString(keep->text())));
        line->setText(tr("With %1").arg(notes.join(u" · ")));
        line->setToolTip(Qt::convertFromPlainText(line->text()));
        setHidden(notes.isEmpty());
    };
    connect(&document, &Document::settingsChanged, this, refresh);
    connect(&document, &Document::imageChanged, this, refresh);
    connect(&work.measurer, &Measurer::updated, this, refresh);
    refresh();
}

} // namespace pixtally
