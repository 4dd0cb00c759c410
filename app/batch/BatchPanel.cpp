#include "app/batch/BatchPanel.h"

#include "app/text/NoticeText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QToolButton>

namespace pixtally {

BatchPanel::BatchPanel(const Document& document, const ViewOptions& view, FileBatch& batch, const Actions& actions,
                       QWidget* parent)
    : QWidget(parent), m_document(document), m_batch(batch), m_frames(new QComboBox), m_summary(new TextLine(12)),
      m_again(actions.makeButton("measureAgain", Qt::ToolButtonTextOnly)),
      m_table(new FigureTable(view, actions.menu("columnMenu"))), m_problems(new QPlainTextEdit) {
    m_frames->addItems({tr("Same frame"), tr("Every frame"), tr("Frames pooled")});
    m_frames->setCurrentIndex(static_cast<int>(batch.frames()));
    m_frames->setToolTip(tr("Which frames of each file are measured"));
    m_frames->setAccessibleName(m_frames->toolTip());
    m_table->setAccessibleName(tr("Batch table"));
    m_problems->setAccessibleName(tr("Skipped files and notices"));
    m_problems->setReadOnly(true);
    m_problems->setTabChangesFocus(true);
    m_problems->setMaximumHeight(4 * fontMetrics().height());

    auto* controls = new QHBoxLayout;
    controls->addWidget(actions.makeButton("measureFolder"));
    controls->addWidget(m_frames);
    controls->addWidget(m_summary, 1);
    controls->addWidget(m_again, 1, Qt::AlignLeft);
    controls->addWidget(actions.makeButton("stopBatch"));
    controls->addWidget(actions.makeButton("copyBatch"));
    controls->addWidget(actions.makeButton("exportBatch", Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(controls);
    column->addWidget(m_table, 1);
    column->addWidget(m_problems);
    setFocusProxy(m_table);
    m_table->installEventFilter(this);

    connect(m_frames, &QComboBox::activated, this,
            [&batch](int index) { batch.setFrames(static_cast<FileBatch::Frames>(index)); });
    const auto restart = [this] {
        m_table->figures().reset(m_batch.series().figures);
        m_shownMeasurements = 0;
        showState();
        showRows();
    };
    connect(&batch, &FileBatch::outdated, this, &BatchPanel::showState);
    connect(&document, &Document::imageChanged, this, &BatchPanel::showState);
    connect(&batch, &SeriesRun::restarted, this, restart);
    connect(&batch, &SeriesRun::grew, this, &BatchPanel::showRows);
    connect(&batch, &SeriesRun::ended, this, &BatchPanel::showRows);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        const std::vector<Column>& columns = m_table->figures().table().columns;
        const int row = m_table->sourceRow(index);
        emit rowChosen(columns[FileColumn].text(row),
                       static_cast<int>(toDouble(columns[FrameColumn].value(row)).value_or(0)));
    });
    restart();
}

void BatchPanel::showState() {
    const BatchJob& job = m_batch.series().job;
    const OpenImagePtr& image = m_document.image();
    m_table->setColumnHidden(FrameColumn, job.pool || (job.frame == 0 && (!image || image->frameCount == 1)));
    const bool outdated = m_batch.isOutdated();
    m_table->figures().setStale(outdated);
    m_summary->setVisible(!outdated);
    m_again->setVisible(outdated);
}

// In this table, the key for copying means this table.
bool BatchPanel::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
        return false;
    if (event->type() == QEvent::KeyPress)
        m_batch.exportTable({});
    event->accept();
    return true;
}

void BatchPanel::showRows() {
    const Series& series = m_batch.series();
    const std::vector<Measurement>& rows = series.measurements;
    m_table->figures().append(std::span(rows).subspan(std::exchange(m_shownMeasurements, rows.size())));
    m_table->fitColumns();

    int files = 0;
    for (std::size_t i = 0; i < rows.size(); ++i)
        files += i == 0 || rows[i].file != rows[i - 1].file ? 1 : 0;
    m_summary->setText(!m_batch.canMeasureAgain() ? tr("Choose a folder to measure it with the current regions.")
                                                  : tr("%1 of %2 files").arg(files).arg(series.imageCount()));
    showProblems();
}

void BatchPanel::showProblems() {
    const Series& series = m_batch.series();
    QStringList lines;
    if (!series.problems.isEmpty())
        lines = QStringList{tr("Skipped: %1").arg(series.problems.size())} + series.problems;
    if (const Notices& notices = series.notices.all(); !notices.empty()) {
        lines.append(tr("Notices: %1").arg(notices.size()));
        for (const Notice& notice : notices)
            lines.append(QString::fromStdString(notice.file) + u": "_qs + noticeText(notice));
    }
    m_problems->setVisible(!lines.isEmpty());
    if (const QString text = lines.join(u'\n'); text != m_problems->toPlainText())
        m_problems->setPlainText(text);
}

} // namespace pixtally
