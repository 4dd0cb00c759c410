#pragma once

#include "core/stats/Filter.h"

#include <QDialog>

class QLabel;
class QSpinBox;
class QTableWidget;

namespace pixtally {

// An editable grid of convolution weights. Resizing keeps them centred.
class WeightsDialog : public QDialog {
    Q_OBJECT

public:
    explicit WeightsDialog(const std::optional<Filter>& start, QWidget* parent = nullptr);

signals:
    // On Apply and on OK.
    void applied(const pixtally::Filter& filter);

private:
    void showWeights(const Filter& filter);
    void paste();
    void resizeGrid();
    bool apply();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QTableWidget* m_grid;
    QLabel* m_message;
};

} // namespace pixtally
