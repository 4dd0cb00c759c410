#pragma once

#include "app/document/Document.h"
#include "app/widgets/NumberField.h"

namespace pixtally {

// Typed coordinates of the current shape: its bounds, and the corners of a polygon.
class ShapeFields : public QWidget {
    Q_OBJECT

public:
    explicit ShapeFields(Document& document, QWidget* parent = nullptr);

private:
    QString setBound(double Box::*part, std::optional<double> value);
    QString applyCorners(const QString& text);
    void reshape(const Shape& changed);
    void refresh();

    Document& m_document;
    std::vector<std::pair<NumberField*, double Box::*>> m_bounds;
    CheckedField* m_corners;
};

} // namespace pixtally
