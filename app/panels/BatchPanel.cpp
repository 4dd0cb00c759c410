#include "app/panels/BatchPanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QToolButton>

namespace pixtally {

BatchPanel::BatchPanel(Workspace& work, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_frames(new QComboBox), m_summary(new TextLine(12)),
      m_again(actions.makeButton("measureAgain", Qt::ToolButtonTextOnly)), m_table(new FigureTable),
      m_problems(new QPlainTextEdit) {
    m_frames->addItems({tr("Same frame"), tr("Every frame"), tr("Frames pooled")});
    const BatchJob& job = work.batchRun.job();
    m_frames->setCurrentIndex(static_cast<int>(job.pool ? Frames::Pooled : job.frame ? Frames::AsShown : Frames::Each));
    m_frames->setToolTip(tr("Which frames of each file are measured"));
    m_frames->setAccessibleName(m_frames->toolTip());
    m_table->setAccessibleName(tr("Batch table"));
    m_problems->setAccessibleName(tr("Skipped files"));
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

    connect(m_frames, &QComboBox::activated, this, &BatchPanel::measureAgain);
    const auto restart = [this] {
        m_table->figures().reset(m_work.batchRun.figures(), {});
        showState();
    };
    for (const auto change : {&Document::regionsChanged, &Document::settingsChanged})
        connect(&work.document, change, this, [this] {
            m_work.batchRun.setOutdated();
            showState();
        });
    connect(&work.document, &Document::imageChanged, this, &BatchPanel::showState);
    connect(&work.batchRun, &SeriesRun::restarted, this, restart);
    connect(&work.batchRun, &SeriesRun::grew, this, &BatchPanel::showRows);
    connect(&work.batchRun, &SeriesRun::ended, this, &BatchPanel::showRows);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        const Measurement& row = m_table->figures().measurementOfRow(m_table->sourceRow(index));
        m_work.opener.openKeepingRegions(row.file, row.frame.value_or(0));
    });
    restart();
    showRows();
}

void BatchPanel::measure(const QStringList& files, const QSet<QString>& mayBeNotes) {
    if (files.isEmpty() || !m_work.document.image())
        return;
    const Snapshot snapshot = snapshotOf(m_work.document);
    BatchJob job = snapshot.job();
    job.files = files;
    job.mayBeNotes = mayBeNotes;
    // Also the regions that do not fit the image on show, as they may fit the others.
    job.regions = m_work.document.regions().toVector();
    job.background = m_work.document.regions().background();
    FigureChoice figures = snapshot.figures();
    figures.background = job.background.has_value();
    const auto frames = static_cast<Frames>(m_frames->currentIndex());
    job.pool = frames == Frames::Pooled;
    job.frame = frames == Frames::AsShown ? std::optional(snapshot.image->frameIndex) : std::nullopt;
    m_work.batchRun.start(tr("Measuring files"), std::move(job), std::move(figures));
}

void BatchPanel::measureAgain() {
    measure(m_work.batchRun.job().files, m_work.batchRun.job().mayBeNotes);
}

void BatchPanel::showState() {
    const BatchJob& job = m_work.batchRun.job();
    const OpenImagePtr& image = m_work.document.image();
    m_table->setColumnHidden(FigureModel::Frame, job.pool || (job.frame == 0 && (!image || image->frameCount == 1)));
    const bool outdated = m_work.batchRun.isOutdated();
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
        m_work.exporter.copySeries(m_work.batchRun);
    event->accept();
    return true;
}

void BatchPanel::showRows() {
    const SeriesRun& run = m_work.batchRun;
    const std::vector<Measurement>& rows = run.measurements();
    m_table->figures().append(std::span(rows).subspan(m_table->figures().measurementCount()));
    m_table->fitColumns();

    int files = 0;
    for (std::size_t i = 0; i < rows.size(); ++i)
        files += i == 0 || rows[i].file != rows[i - 1].file ? 1 : 0;
    m_summary->setText(run.job().files.isEmpty() ? tr("Choose a folder to measure it with the current regions.")
                                                 : tr("%1 of %2 files").arg(files).arg(run.imageCount()));
    m_problems->setVisible(!run.problems().isEmpty());
    if (const QString text = tr("Skipped: %1").arg(run.problems().size()) + u'\n' + run.problems().join(u'\n');
        text != m_problems->toPlainText())
        m_problems->setPlainText(text);
}

} // namespace pixtally
