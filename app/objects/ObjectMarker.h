#pragma once

#include "app/objects/ObjectFinder.h"

namespace pixtally {

// Which object is selected, which are lit by a gate, and how all are coloured. It keeps the scene up to date with that.
class ObjectMarker : public QObject {
    Q_OBJECT

public:
    // A column's values from low up to, but not, high. Either may be infinite.
    struct Limit {
        QString column;
        ValueRange values;
        bool operator==(const Limit&) const = default;
    };
    using Gate = std::vector<Limit>;

    ObjectMarker(Workspace& work, ObjectFinder& finder);

    // Null while there are no objects.
    const std::shared_ptr<const ObjectMarks>& marks() const { return m_marks; }

    std::optional<ObjectIndex> selected() const { return m_marks ? m_marks->selected : std::nullopt; }
    // The selection goes with the object's place when the objects are found anew.
    void select(std::optional<ObjectIndex> object);
    void bringSelectedIntoView();

    const Gate& gate() const { return m_gate; }
    void setGate(Gate gate);
    // Those in the gate, or without one all.
    std::vector<ObjectIndex> gated() const;
    // Adds the gate to the rule for the rows that are kept.
    void keepGate();

    // The values at the two ends of the colours, if there are any.
    const std::optional<ValueRange>& colorRange() const { return m_colorRange; }

signals:
    void changed();
    void selectionChanged();

private:
    void followObjects();
    void selectNear(QPoint pixel);
    void light(ObjectMarks& marks) const;
    void color(ObjectMarks& marks);
    void change(const std::function<void(ObjectMarks&)>& edit);
    std::optional<QRectF> selectedBox() const;

    Workspace& m_work;
    ObjectFinder& m_finder;
    ObjectResultPtr m_objects;
    std::shared_ptr<const ObjectMarks> m_marks;
    std::optional<QPoint> m_anchor; // A pixel of the selected object.
    Gate m_gate;
    QString m_colorColumn;
    std::optional<ValueRange> m_colorRange;
};

} // namespace pixtally
