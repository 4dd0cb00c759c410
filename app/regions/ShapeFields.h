#pragma once

#include "app/document/Document.h"
#include "app/widgets/NumberField.h"

namespace pixtally {

// Typed coordinates of the current shape: its box, angle and hole, and the corners of a polygon.
class ShapeFields : public QWidget {
    Q_OBJECT

public:
    explicit ShapeFields(Document& document, QWidget* parent = nullptr);

private:
    QString setBound(double Box::*part, std::optional<double> value);
    QString setForm(double Form::*part, std::optional<double> value);
    QString applyCorners(const QString& text);
    void reshape(const Shape& changed);
    void refresh();

    Document& m_document;
    std::vector<std::pair<NumberField*, double Box::*>> m_bounds;
    std::vector<std::pair<NumberField*, double Form::*>> m_form;
    QWidgetList m_formWidgets; // With their labels.
    CheckedField* m_corners;
};

} // namespace pixtally
