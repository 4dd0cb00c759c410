#pragma once

#include "app/batch/FileBatch.h"
#include "app/shell/Actions.h"
#include "app/table/FigureTable.h"
#include "app/table/ObjectTable.h"
#include "app/widgets/TextLine.h"

class QComboBox;
class QPlainTextEdit;

namespace pixtally {

// One table for all files of a batch, with those that were skipped below it.
class BatchPanel : public QWidget {
    Q_OBJECT

public:
    BatchPanel(const Document& document, const ViewOptions& view, FileBatch& batch, const Actions& actions,
               QWidget* parent = nullptr);

    QSize sizeHint() const override { return {520, 280}; }
    FigureTable& table() const { return *m_table; }
    ObjectTable& summaries() const { return *m_summaries; }

signals:
    void rowChosen(const QString& file, int frame);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRows();
    void appendSummaries(std::span<const Measurement> measurements);
    void chooseRow(const TableView& view, const QModelIndex& index);
    void showProblems();
    void showState();

    const Document& m_document;
    FileBatch& m_batch;
    QComboBox* m_frames;
    QComboBox* m_kind;
    TextLine* m_summary;
    QWidget* m_again;
    FigureTable* m_table;
    ObjectTable* m_summaries; // In its place, for a batch of objects.
    QPlainTextEdit* m_problems;
    std::size_t m_shownMeasurements = 0;
};

} // namespace pixtally
