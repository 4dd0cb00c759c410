#include "app/objects/ObjectMarker.h"

#include "app/chart/ColumnData.h"
#include "app/display/ColorMap.h"
#include "app/text/ErrorText.h"
#include "core/io/settings/Spelling.h"
#include "core/mask/Resample.h"

#include <cmath>

namespace pixtally {
namespace {

QString formulaOf(const ObjectMarker::Gate& gate, const Table& table) {
    QStringList terms;
    for (const auto& [column, values] : gate) {
        const QString name = QString::fromStdString(nameInFormula(column.toStdString()));
        if (std::isfinite(values.low))
            terms.append(name + " >= " + spellNumbers({values.low}));
        if (std::isfinite(values.high))
            terms.append(name + " < " + spellNumbers({values.high}));
        // One that is open at both ends still leaves out those with no value.
        const bool isLast = &column == &gate.back().column;
        if (!std::isfinite(values.low) && !std::isfinite(values.high) &&
            ((isLast && terms.isEmpty()) ||
             std::ranges::any_of(table.find(column)->numbers(), [](double cell) { return std::isnan(cell); })))
            terms.append(name + " == " + name);
    }
    return terms.join(u" and ");
}

} // namespace

ObjectMarker::ObjectMarker(Workspace& work, ObjectFinder& finder) : m_work(work), m_finder(finder) {
    connect(&finder.measurer(), &Measurer::updated, this, &ObjectMarker::followObjects);
    connect(&work.scene, &Scene::pointedAt, this, &ObjectMarker::selectNear);
    connect(&work.document, &Document::aboutToBeReplaced, this, [this] { m_anchor.reset(); });
    connect(&finder, &ObjectFinder::switched, this, [this] { setGate({}); });
    connect(&work.view, &ViewOptions::changed, this, [this] {
        if (m_work.view.values().objects.color != m_colorColumn)
            change([this](ObjectMarks& marks) { color(marks); });
    });
}

void ObjectMarker::change(const std::function<void(ObjectMarks&)>& edit) {
    const std::optional<ObjectIndex> before = selected();
    ObjectMarks marks = m_marks ? *m_marks : ObjectMarks();
    if (m_objects)
        edit(marks);
    m_marks = m_objects ? std::make_shared<const ObjectMarks>(std::move(marks)) : nullptr;
    m_work.scene.setObjects(m_marks, selectedBox());
    emit changed();
    if (selected() != before)
        emit selectionChanged();
}

void ObjectMarker::followObjects() {
    if (std::exchange(m_objects, m_finder.objects()) == m_objects)
        return;
    if (m_objects &&
        std::ranges::any_of(m_gate, [&](const Limit& limit) { return m_objects->table.find(limit.column) == nullptr; }))
        m_gate.clear();
    change([this](ObjectMarks& marks) {
        marks = {.plane = m_objects->plane, .selected = m_anchor ? m_finder.objectAt(*m_anchor) : std::nullopt};
        light(marks);
        color(marks);
    });
}

void ObjectMarker::light(ObjectMarks& marks) const {
    marks.isLit.assign(m_gate.empty() ? 0 : marks.plane->count(), false);
    marks.litCount = 0;
    std::vector<std::uint8_t> passes(marks.isLit.size(), 1);
    for (const auto& [column, values] : m_gate) {
        const double* cells = m_objects->table.find(column)->numbers().data();
        for (std::size_t row = 0; row < passes.size(); ++row)
            passes[row] &= static_cast<int>(cells[row] >= values.low) & static_cast<int>(cells[row] < values.high);
    }
    for (std::size_t row = 0; row < passes.size(); ++row) {
        if (passes[row] != 0) {
            marks.isLit[row] = true;
            ++marks.litCount;
        }
    }
}

void ObjectMarker::color(ObjectMarks& marks) {
    m_colorColumn = m_work.view.values().objects.color;
    const Column* column = m_objects->table.find(m_colorColumn);
    m_colorRange = column != nullptr ? rangeOfCells(column->numbers(), true) : std::nullopt;
    marks.colors.reset();
    if (!m_colorRange)
        return;
    const Palette palette = gradient({0x3b4fd8, 0x19b5d8, 0x46c655, 0xf0b312, 0xe8302a});
    const double gain = m_colorRange->high > m_colorRange->low ? 255 / (m_colorRange->high - m_colorRange->low) : 0;
    std::vector<QRgb> colors(column->size());
    std::ranges::transform(column->numbers(), colors.begin(), [&](double value) {
        const double place = (value - m_colorRange->low) * gain;
        return std::isnan(place) ? 0 : palette[static_cast<int>(std::clamp(place, 0.0, 255.0))];
    });
    marks.colors = std::make_shared<const std::vector<QRgb>>(std::move(colors));
}

void ObjectMarker::select(std::optional<ObjectIndex> object) {
    m_anchor = object && m_objects ? m_finder.pixelOf(*object) : std::nullopt;
    if (object != selected())
        change([&](ObjectMarks& marks) { marks.selected = object; });
}

// Zoomed out, a small object is hard to hit.
void ObjectMarker::selectNear(QPoint pixel) {
    std::optional<ObjectIndex> found = m_finder.objectAt(pixel);
    for (int reach = 1; m_objects && !found && reach <= 4 / m_work.scene.scale(); reach *= 2) {
        const PixelRect near =
            overlap(PixelRect{pixel.x(), pixel.y(), 1, 1}.grownBy(reach, reach), wholeRect(m_work.document.size()));
        if (const auto objects =
                m_objects->plane->objectsIn(resampled(near, m_work.document.size(), m_objects->plane->size()));
            !objects.empty())
            found = objects.front();
    }
    select(found);
}

std::optional<QRectF> ObjectMarker::selectedBox() const {
    const auto cell = [this](const char* name) { return m_objects->table.find(name)->number(*selected()); };
    if (!selected() || cell("pixels") == 0)
        return std::nullopt;
    return QRectF(cell("left"), cell("top"), cell("width"), cell("height"));
}

void ObjectMarker::bringSelectedIntoView() {
    if (const std::optional<QRectF> box = selectedBox())
        emit m_work.scene.wantedInView(*box);
}

void ObjectMarker::setGate(Gate gate) {
    if (std::exchange(m_gate, std::move(gate)) != m_gate)
        change([this](ObjectMarks& marks) { light(marks); });
}

std::vector<ObjectIndex> ObjectMarker::gated() const {
    std::vector<ObjectIndex> objects;
    for (ObjectIndex object = 0; m_marks && object < m_marks->plane->count(); ++object) {
        if (m_marks->isLit.empty() || m_marks->isLit[object])
            objects.push_back(object);
    }
    return objects;
}

void ObjectMarker::keepGate() try {
    if (!m_objects)
        return;
    const std::optional<Formula> before = forObjects(m_work.document.settings()).rows.keep;
    const bool needsBrackets = before && before->root().op == Op::Or;
    const std::string earlier = !before         ? ""
                                : needsBrackets ? '(' + before->text() + ") and "
                                                : before->text() + " and ";
    m_finder.keepWhere(Formula::parse(earlier + formulaOf(m_gate, m_objects->table).toStdString(), FormulaUse::Column));
    setGate({});
} catch (const Error& error) {
    m_work.messages.showProblem(errorText(error));
}

} // namespace pixtally
