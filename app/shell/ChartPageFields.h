#pragma once

#include "app/chart/ChartFile.h"

#include <QWidget>

class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace pixtally {

// The size, resolution and titles of an exported chart. Pixels and millimetres follow each other.
class ChartPageFields : public QWidget {
    Q_OBJECT

public:
    // They start with the remembered size and resolution.
    ChartPageFields();

    ChartPage page() const;
    void remember() const;

private:
    struct Side {
        QSpinBox* pixels = nullptr;
        QDoubleSpinBox* millimetres = nullptr;
    };

    QLayout* makeSizeRow();
    QLineEdit* makeTitleField(const char* id, const QString& name);
    void showMillimetres(const Side& side) const;
    void followMillimetres(const Side& side) const;

    std::array<Side, 2> m_sides;
    QSpinBox* m_dpi;
    QLineEdit* m_title;
    QLineEdit* m_xTitle;
    QLineEdit* m_yTitle;
};

} // namespace pixtally
