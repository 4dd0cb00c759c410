#include "app/document/RegionEdits.h"

#include "core/mask/Morphology.h"
#include "core/mask/Outline.h"

#include <algorithm>
#include <cmath>

namespace pixtally {

Geometry movedGeometry(const PlacedRegion& placed, int dx, int dy) {
    const std::optional<Shape> shape = placed.shape();
    if (!shape) {
        // Pixels that left the frame would be lost, so its edge stops them.
        const PixelRect bounds = placed.bounds();
        const Size size = placed.mask.size();
        return translated(placed.mask, std::clamp(dx, -bounds.x, size.width - bounds.x - bounds.width),
                          std::clamp(dy, -bounds.y, size.height - bounds.y - bounds.height));
    }
    const Box box = boxOf(*shape);
    return fitted(*shape, {box.x + dx, box.y + dy, box.width, box.height});
}

void RegionEdits::replaceCurrent(const QString& label, Mask mask, GestureId gesture) {
    if (const PlacedRegion* current = m_document.current())
        reshape(label, current->region->id, std::move(mask), gesture);
    else
        create(label, std::move(mask), gesture);
}

void RegionEdits::paint(const QString& label, const Mask& pixels, MaskOp op, GestureId gesture) {
    if (pixels.size() != m_document.size())
        return;
    const PlacedRegion* current = m_document.current();
    const Mask before = current != nullptr ? current->mask : Mask(pixels.size());
    Mask after = before;
    after.combine(pixels, op);
    if (!after.isCopyOf(before))
        replaceCurrent(label, std::move(after), gesture);
}

RegionId RegionEdits::create(const QString& label, Geometry geometry, GestureId gesture) {
    const PlacedRegion* current = m_document.current();
    if (current != nullptr && std::holds_alternative<Mask>(current->region->geometry) && current->mask.isEmpty())
        reshape(label, current->region->id, std::move(geometry), gesture);
    else
        m_document.edit(
            label, [&](RegionList& list) { list.add({.geometry = std::move(geometry)}); }, gesture);
    return m_document.regions().currentId();
}

void RegionEdits::reshape(const QString& label, RegionId id, Geometry geometry, GestureId gesture) {
    m_document.edit(
        label, [&](RegionList& list) { list.setGeometry(id, std::move(geometry)); }, gesture);
}

void RegionEdits::import(const QString& label, const std::vector<Region>& regions) {
    m_document.edit(label, [&](RegionList& list) { list.addAll(regions); });
}

void RegionEdits::addEmpty() {
    import(tr("Add region"), {Region {.geometry = Mask(m_document.size()) }});
}

void RegionEdits::addCentred(const Shape& kind) {
    const Size size = m_document.size();
    const double left = std::floor(size.width / 3.0);
    const double top = std::floor(size.height / 3.0);
    Box box{left, top, size.width - 2 * left, size.height - 2 * top};
    if (const double side = std::min(box.width, box.height); formOf(kind).hasHole()) // An annulus stays round.
        box = boxAround(centreOf(box), side, side);
    create(tr("Add region"), fitted(kind, box));
}

void RegionEdits::selectAll() {
    paint(tr("Select all"), Mask::full(m_document.size()), MaskOp::Add);
}

void RegionEdits::invert() {
    const PlacedRegion* current = m_document.current();
    if (current != nullptr && std::holds_alternative<MaskFile>(current->region->geometry)) { // It stays a stack.
        m_document.edit(tr("Invert"), [](RegionList& list) {
            list.modify(list.currentId(), [](Region& region) { region.inverted = !region.inverted; });
        });
        return;
    }
    replaceCurrent(tr("Invert"), current != nullptr ? current->mask.inverted() : Mask::full(m_document.size()));
}

void RegionEdits::clear() {
    paint(tr("Clear"), Mask(m_document.size()), MaskOp::Intersect);
}

void RegionEdits::nudge(int dx, int dy, GestureId gesture) {
    if (const PlacedRegion* current = m_document.current())
        reshape(tr("Move"), current->region->id, movedGeometry(*current, dx, dy), gesture);
}

void RegionEdits::duplicate() {
    std::vector<Region> copies;
    for (const RegionPtr& original : m_document.regions().items()) {
        if (m_document.selection().contains(original->id))
            copies.push_back({.name = original->name,
                              .geometry = original->geometry,
                              .inverted = original->inverted,
                              .origin = original->origin,
                              .scope = {original->scope.extent, m_document.regions().image(), original->scope.frame}});
    }
    import(tr("Duplicate"), copies);
}

void RegionEdits::remove() {
    m_document.edit(tr("Delete"), [&](RegionList& list) { list.remove(m_document.selection()); });
}

void RegionEdits::toggleVisible() {
    const Region* current = m_document.regions().current();
    const bool show = current != nullptr && !current->visible;
    m_document.edit(show ? tr("Show") : tr("Hide"), [&](RegionList& list) {
        for (const RegionId id : m_document.selection())
            list.modify(id, [show](Region& region) { region.visible = show; });
    });
}

void RegionEdits::combine(MaskOp op) {
    const QString sign = op == MaskOp::Add        ? QStringLiteral(" ∪ ")
                         : op == MaskOp::Subtract ? QStringLiteral(" − ")
                                                  : QStringLiteral(" ∩ ");
    const QString label = op == MaskOp::Add        ? tr("Union")
                          : op == MaskOp::Subtract ? tr("Difference")
                                                   : tr("Intersection");
    QStringList names;
    Mask result;
    for (const PlacedRegion& placed : m_document.placed()) {
        if (!placed.isMeasured() || !m_document.selection().contains(placed.region->id))
            continue;
        if (names.isEmpty())
            result = placed.mask;
        else
            result.combine(placed.mask, op);
        names.append(QString::fromStdString(placed.region->name));
    }
    if (names.size() >= 2)
        import(label, {Region {
                   .name = (names.size() <= 3 ? names.join(sign) : label).toStdString(),
                   .geometry = result
               }});
}

void RegionEdits::toggleBackground() {
    m_document.edit(tr("Background"), [](RegionList& list) {
        list.setBackground(list.background() == list.currentId() ? std::nullopt : std::optional(list.currentId()));
    });
}

} // namespace pixtally
