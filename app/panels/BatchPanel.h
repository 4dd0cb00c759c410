#pragma once

#include "app/panels/FigureTable.h"
#include "app/widgets/Actions.h"
#include "app/widgets/TextLine.h"
#include "app/window/Workspace.h"

class QComboBox;
class QPlainTextEdit;

namespace pixtally {

// Applies the current regions and settings to many files, and shows one table of them all.
class BatchPanel : public QWidget {
    Q_OBJECT

public:
    BatchPanel(Workspace& work, const Actions& actions, QWidget* parent = nullptr);

    void measure(const QStringList& files, const QSet<QString>& mayBeNotes = {});
    void measureAgain();
    QSize sizeHint() const override { return {520, 280}; }
    FigureTable& table() const { return *m_table; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Frames : std::uint8_t { AsShown, Each, Pooled };

    void showRows();
    void showState();

    Workspace& m_work;
    QComboBox* m_frames;
    TextLine* m_summary;
    QWidget* m_again;
    FigureTable* m_table;
    QPlainTextEdit* m_problems;
};

} // namespace pixtally
