#include "app/processing/ProcessingNote.h"

#include "app/text/SettingsText.h"
#include "app/widgets/TextLine.h"

#include <QHBoxLayout>
#include <QToolButton>

#include <cmath>

namespace pixtally {

ProcessingNote::ProcessingNote(Document& document, const Actions& actions, QWidget* parent) : QWidget(parent) {
    auto* line = new TextLine(20);
    line->setObjectName("processingNote");
    QFont bold = line->font();
    bold.setBold(true);
    line->setFont(bold);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(line, 1);
    row->addWidget(actions.makeButton("resetProcessing", Qt::ToolButtonTextOnly));

    const auto refresh = [this, line, &document] {
        QStringList notes = processingNotes(document.settings());
        if (const std::optional<double> level = document.settings().saturation)
            notes.append(tr("saturation %1").arg(rangeText({*level, HUGE_VAL})));
        line->setText(tr("With %1").arg(notes.join(u" · ")));
        setHidden(notes.isEmpty());
    };
    connect(&document, &Document::settingsChanged, this, refresh);
    refresh();
}

} // namespace pixtally
