#include "app/regions/ShapeFields.h"

#include "app/document/RegionEdits.h"
#include "app/text/NumberText.h"
#include "app/tools/ShapeHandles.h"

#include <QGridLayout>
#include <QLabel>

namespace pixtally {
namespace {

constexpr double farthest = 16.0 * maxImageSide;

} // namespace

ShapeFields::ShapeFields(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_corners(new CheckedField(tr("Corners of the polygon, as x y; x y; x y"),
                                 std::bind_front(&ShapeFields::applyCorners, this))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto addToGrid = [&](const char* id, QLabel* label, NumberField* field) {
        field->setObjectName(id);
        const int place = static_cast<int>(m_bounds.size() + m_form.size());
        grid->addWidget(label, place / 2, place % 2 * 2);
        grid->addWidget(field, place / 2, place % 2 * 2 + 1);
        grid->setColumnStretch(place % 2 * 2 + 1, 1);
    };
    const auto addField = [&](const char* id, const QString& label, const QString& name, double Box::*part) {
        auto* field = new NumberField(name, 5, [this, part](auto value) { return setBound(part, value); });
        addToGrid(id, new QLabel(label), field);
        m_bounds.emplace_back(field, part);
    };
    const auto addFormField = [&](const char* id, const QString& text, const QString& name, double Form::*part) {
        auto* label = new QLabel(text);
        auto* field = new NumberField(name, 5, [this, part](auto value) { return setForm(part, value); });
        addToGrid(id, label, field);
        m_form.emplace_back(field, part);
        m_formWidgets << label << field;
    };
    addField("shapeX", tr("X"), tr("Left edge of the shape"), &Box::x);
    addField("shapeY", tr("Y"), tr("Top edge of the shape"), &Box::y);
    addField("shapeWidth", tr("W"), tr("Width of the shape"), &Box::width);
    addField("shapeHeight", tr("H"), tr("Height of the shape"), &Box::height);
    addFormField("shapeHoleWidth", tr("Hole"), tr("Width of the hole in the shape's middle; 0 for none"),
                 &Form::holeWidth);
    addFormField("shapeHoleHeight", QStringLiteral("×"), tr("Height of the hole"), &Form::holeHeight);
    addFormField("shapeAngle", tr("Angle"), tr("Degrees by which the shape is turned about its centre"), &Form::angle);
    m_corners->setObjectName("shapeCorners");
    grid->addWidget(m_corners, 4, 0, 1, 4);
    setFocusProxy(m_bounds[0].first);

    connect(&document, &Document::regionsChanged, this, &ShapeFields::refresh);
    connect(&document, &Document::imageChanged, this, &ShapeFields::refresh);
    connect(&document, &Document::selectionChanged, this, &ShapeFields::refresh);
    refresh();
}

void ShapeFields::reshape(const Shape& changed) {
    RegionEdits(m_document).reshape(tr("Reshape"), m_document.regions().currentId(), changed);
}

QString ShapeFields::setBound(double Box::*part, std::optional<double> value) {
    const std::optional<Shape> shape = m_document.currentShape();
    if (!shape || !value)
        return {};
    if (std::abs(*value) > farthest)
        return tr("That is too far outside any image.");
    if ((part == &Box::width || part == &Box::height) && *value <= 0)
        return tr("A size must be above zero.");
    Box box = boxOf(*shape);
    box.*part = *value;
    reshape(fitted(*shape, box));
    return {};
}

QString ShapeFields::setForm(double Form::*part, std::optional<double> value) {
    const std::optional<Shape> shape = m_document.currentShape();
    if (!shape)
        return {};
    const Box box = boxOf(*shape);
    const double number = value.value_or(0);
    Form form = formOf(*shape);
    if (part == &Form::angle) {
        if (!(std::abs(number) <= 360))
            return tr("An angle lies between −360 and 360.");
        form.angle = number;
    } else {
        const double outer = part == &Form::holeWidth ? box.width : box.height;
        if (number < 0 || number >= outer)
            return tr("A hole must be smaller than its shape.");
        if (!form.hasHole() || number == 0) // A new one has the proportions of the shape.
            form = {form.angle, number * (box.width / outer), number * (box.height / outer)};
        form.*part = number;
    }
    reshape(withForm(*shape, form));
    return {};
}

QString ShapeFields::applyCorners(const QString& text) {
    if (!m_document.currentShape())
        return {};
    const QStringList pairs = text.trimmed().split(u';', Qt::SkipEmptyParts);
    std::vector<Point> ring;
    for (const QString& pair : pairs) {
        const QStringList parts = pair.split(u' ', Qt::SkipEmptyParts);
        const std::optional<double> x = typedNumber(parts.value(0));
        const std::optional<double> y = typedNumber(parts.value(1));
        if (parts.size() == 2 && x && y && std::max(std::abs(*x), std::abs(*y)) <= farthest)
            ring.push_back({*x, *y});
    }
    if (ring.size() < 3 || std::ssize(ring) != pairs.size())
        return tr("Type three or more corners, as in 0 0; 40 0; 0 30.");
    reshape(PolygonShape{{ring}});
    return {};
}

void ShapeFields::refresh() {
    const std::optional<Shape> current = m_document.currentShape();
    setVisible(current.has_value());
    if (!current)
        return;
    const Box box = boxOf(*current);
    for (const auto& [field, part] : m_bounds)
        field->setValue(box.*part);
    for (const auto& [field, part] : m_form)
        field->setValue(formOf(*current).*part);
    for (QWidget* widget : std::as_const(m_formWidgets))
        widget->setVisible(!std::holds_alternative<PolygonShape>(*current));
    const std::vector<Point>* corners = editableCorners(*current);
    m_corners->setVisible(corners != nullptr);
    if (corners == nullptr)
        return;
    QStringList pairs;
    for (const Point& corner : *corners)
        pairs.append(editableText(corner.x) + u' ' + editableText(corner.y));
    m_corners->setTextInForce(pairs.join(u"; "));
}

} // namespace pixtally
