#pragma once

#include "app/document/Document.h"

#include <QWidget>

class QComboBox;

namespace pixtally {

// Where imported regions lie and which frames they belong to. Each choice shows only while it makes a difference.
class ImportChoices : public QWidget {
    Q_OBJECT

public:
    explicit ImportChoices(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& m_document;
    QComboBox* m_grid;
    QComboBox* m_frames;
};

} // namespace pixtally
