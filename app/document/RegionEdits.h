#pragma once

#include "app/document/Document.h"

#include <QCoreApplication>

namespace pixtally {

// The undoable changes that tools, menus and panels make to regions.
class RegionEdits {
    Q_DECLARE_TR_FUNCTIONS(pixtally::RegionEdits)

public:
    explicit RegionEdits(Document& document) : m_document(document) {}

    // Adds pixels to the current region, or removes them, which makes it a painted one. Adding makes a region if
    // there is none.
    void paint(const QString& label, const Mask& pixels, MaskOp op, GestureId gesture = 0);
    // Makes a new region, or fills the current one if that is empty. Returns its id.
    RegionId create(const QString& label, Geometry geometry, GestureId gesture = 0);
    void reshape(const QString& label, RegionId id, Geometry geometry, GestureId gesture = 0);
    void import(const QString& label, const std::vector<Region>& regions);

    void addEmpty();
    // Across the middle third of the frame, ready for the keyboard.
    void addCentred(const Shape& kind);
    void selectAll();
    void invert();
    void clear();
    void nudge(int dx, int dy, GestureId gesture = 0);

    // These act on the selected regions. Subtract takes the others from the first in the list.
    void duplicate();
    void remove();
    void toggleVisible();
    void combine(MaskOp op);

    void toggleBackground();

private:
    void replaceCurrent(const QString& label, Mask mask, GestureId gesture = 0);

    Document& m_document;
};

// The region, moved by whole pixels.
Geometry movedGeometry(const PlacedRegion& placed, int dx, int dy);

} // namespace pixtally
