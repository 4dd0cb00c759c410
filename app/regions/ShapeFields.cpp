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
    const auto addField = [&](const char* id, const QString& label, const QString& name, double Box::*part) {
        auto* field = new NumberField(name, 5, [this, part](auto value) { return setBound(part, value); });
        field->setObjectName(id);
        const int place = static_cast<int>(m_bounds.size());
        grid->addWidget(new QLabel(label), place / 2, place % 2 * 2);
        grid->addWidget(field, place / 2, place % 2 * 2 + 1);
        grid->setColumnStretch(place % 2 * 2 + 1, 1);
        m_bounds.emplace_back(field, part);
    };
    addField("shapeX", tr("X"), tr("Left edge of the shape"), &Box::x);
    addField("shapeY", tr("Y"), tr("Top edge of the shape"), &Box::y);
    addField("shapeWidth", tr("W"), tr("Width of the shape"), &Box::width);
    addField("shapeHeight", tr("H"), tr("Height of the shape"), &Box::height);
    m_corners->setObjectName("shapeCorners");
    grid->addWidget(m_corners, 2, 0, 1, 4);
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
    Box box = boundsOf(*shape);
    box.*part = *value;
    reshape(fitted(*shape, box));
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
    const Box box = boundsOf(*current);
    for (const auto& [field, part] : m_bounds)
        field->setValue(box.*part);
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
