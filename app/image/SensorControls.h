#pragma once

#include "app/document/Document.h"

#include <QCheckBox>

namespace pixtally {

// Applies what a camera raw says of its sensor, each with one click. Without such a file it has nothing to show.
class SensorControls : public QWidget {
    Q_OBJECT

public:
    explicit SensorControls(Document& document, QWidget* parent = nullptr);

private:
    using Change = void (*)(Settings&, const Frame&, bool isOn);

    QCheckBox* addBox(const char* name, const QString& tip, Change change);
    void refresh();

    Document& m_document;
    QCheckBox* m_pattern = nullptr;
    QCheckBox* m_black = nullptr;
    QCheckBox* m_white = nullptr;
    QCheckBox* m_margins = nullptr;
};

} // namespace pixtally
