#pragma once

#include "app/tasks/Tasks.h"
#include "core/io/decode/DumpLayout.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace pixtally {

// Asks how the samples lie in a file without a header, and shows what each answer would give.
class DumpDialog : public QDialog {
    Q_OBJECT

public:
    // Without a layout to start from, it guesses one.
    DumpDialog(const QString& path, const std::optional<DumpLayout>& start, Tasks& tasks, QWidget* parent);
    ~DumpDialog() override;

    DumpLayout chosen() const;

private:
    void arrange();
    void showLayout(const DumpLayout& layout);
    std::uint64_t bytesAfterOffset() const;
    void suggestSizes();
    void showFit();
    void startPreview();

    QString m_path;
    std::uint64_t m_fileBytes;
    Tasks& m_tasks;
    TaskPtr m_reading;
    std::vector<Size> m_suggested;
    QComboBox* m_type;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QDoubleSpinBox* m_offset; // It may exceed an int.
    QListWidget* m_sizes;
    QLabel* m_preview;
    QLabel* m_fit;
    QPushButton* m_open = nullptr;
};

} // namespace pixtally
