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
    : QWidget(parent), m_document(document), m_batch(batch), m_frames(new QComboBox), m_kind(new QComboBox),
      m_summary(new TextLine(12)), m_again(actions.makeButton("measureAgain", Qt::ToolButtonTextOnly)),
      m_table(new FigureTable(view, actions.menu("columnMenu"))),
      m_summaries(new ObjectTable(view, actions.menu("objectColumnMenu"))), m_problems(new QPlainTextEdit) {
    m_kind->addItems({tr("Objects"), tr("Regions")});
    m_kind->setCurrentIndex(batch.prefersRegions() ? 1 : 0);
    m_kind->setToolTip(tr("Whether each file's objects are summed up, or its regions are measured"));
    m_kind->setAccessibleName(m_kind->toolTip());
    m_summaries->setAccessibleName(tr("Batch table"));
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
    auto* images = new QToolButton;
    images->setText(tr("Images"));
    images->setToolTip(tr("Add, remove and group the project's images"));
    images->setMenu(actions.menu("imagesMenu"));
    images->setPopupMode(QToolButton::InstantPopup);
    controls->addWidget(images);
    controls->addWidget(actions.makeButton("measureImages", Qt::ToolButtonTextOnly));
    controls->addWidget(actions.makeButton("measureFolder"));
    controls->addWidget(actions.makeButton("watchFolder", Qt::ToolButtonTextOnly));
    controls->addStretch();
    auto* state = new QHBoxLayout;
    state->addWidget(m_frames);
    state->addWidget(m_kind);
    state->addWidget(m_summary, 1);
    state->addWidget(m_again, 1, Qt::AlignLeft);
    controls->addWidget(actions.makeButton("stopBatch"));
    controls->addWidget(actions.makeButton("copyBatch"));
    controls->addWidget(actions.makeButton("exportBatch", Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(controls);
    column->addLayout(state);
    column->addWidget(m_table, 1);
    column->addWidget(m_summaries, 1);
    column->addWidget(m_problems);
    setFocusProxy(m_table);
    for (TableView* each : std::initializer_list<TableView*>{m_table, m_summaries}) {
        each->installEventFilter(this);
        connect(each, &QTableView::activated, this,
                [this, each](const QModelIndex& index) { chooseRow(*each, index); });
    }
    connect(m_kind, &QComboBox::activated, this, [&batch](int index) { batch.setPrefersRegions(index == 1); });
    connect(&document, &Document::settingsChanged, this, &BatchPanel::showState);

    connect(m_frames, &QComboBox::activated, this,
            [&batch](int index) { batch.setFrames(static_cast<FileBatch::Frames>(index)); });
    const auto restart = [this] {
        const bool isOfObjects = m_batch.series().job.isOfObjects;
        m_table->figures().reset(isOfObjects ? FigureChoice() : m_batch.series().figures);
        m_summaries->objects().showSummary({});
        m_table->setVisible(!isOfObjects);
        m_summaries->setVisible(isOfObjects);
        m_shownMeasurements = 0;
        showState();
        showRows();
    };
    connect(&batch, &FileBatch::outdated, this, &BatchPanel::showState);
    connect(&document, &Document::imageChanged, this, &BatchPanel::showState);
    connect(&batch, &SeriesRun::restarted, this, restart);
    connect(&batch, &SeriesRun::grew, this, &BatchPanel::showRows);
    connect(&batch, &SeriesRun::ended, this, &BatchPanel::showRows);
    restart();
}

void BatchPanel::chooseRow(const TableView& view, const QModelIndex& index) {
    const std::vector<Column>& columns = static_cast<const TableModel*>(view.model())->table().columns;
    const int row = view.sourceRow(index);
    emit rowChosen(columns[FileColumn].text(row),
                   static_cast<int>(toDouble(columns[FrameColumn].value(row)).value_or(0)));
}

void BatchPanel::appendSummaries(std::span<const Measurement> measurements) {
    Table all = m_summaries->objects().table();
    for (const Measurement& each : measurements) {
        const Table& own = each.objects->summary;
        if (all.columns.empty()) {
            all = own;
            continue;
        }
        for (std::size_t cell = 0; cell < own.columns.size() * own.rowCount(); ++cell)
            all.columns[cell / own.rowCount()].appendFrom(own.columns[cell / own.rowCount()], cell % own.rowCount());
    }
    m_summaries->objects().showSummary(std::make_shared<const Table>(std::move(all)));
    m_summaries->fitColumns();
    showState();
}

void BatchPanel::showState() {
    const BatchJob& job = m_batch.series().job;
    const OpenImagePtr& image = m_document.image();
    const bool outdated = m_batch.isOutdated();
    for (TableView* each : std::initializer_list<TableView*>{m_table, m_summaries}) {
        each->setColumnHidden(FrameColumn, job.pool || (job.frame == 0 && (!image || image->frameCount == 1)));
        static_cast<TableModel*>(each->model())->setStale(outdated);
    }
    m_kind->setVisible(m_document.settings().objects.search.has_value());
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
    const std::span fresh = std::span(rows).subspan(std::exchange(m_shownMeasurements, rows.size()));
    if (series.job.isOfObjects)
        appendSummaries(fresh);
    else
        m_table->figures().append(fresh);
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
