#pragma once

#include "app/histogram/Highlighter.h"
#include "app/workspace/Workspace.h"

namespace pixtally {

// Keeps the objects following the document and the pick, and does what the user asks of them.
class ObjectFinder : public QObject {
    Q_OBJECT

public:
    // More would make the list of regions useless.
    static constexpr std::size_t mostRegions = 1000;

    ObjectFinder(Workspace& work, Highlighter& highlighter);

    bool isOn() const { return m_work.document.image() && m_work.document.settings().objects.search; }
    Measurer& measurer() { return m_measurer; }
    // Null while there are none.
    ObjectResultPtr objects() const;
    Snapshot snapshot() const;

    // From the pick; without one, from the regions' threshold or else from Otsu's.
    void findByThreshold();
    // A file that does not suit the image changes nothing.
    void importLabels(const QString& path);
    // With nothing remembered.
    void findAgain();
    void useRegions();
    void turnOff();
    // Does nothing while objects are off.
    void changeSearch(const std::function<void(ObjectSearch&)>& change);

    void drop(ObjectIndex object);
    void restoreDropped();
    // With no formula, all are kept.
    void keepWhere(std::optional<Formula> test);
    void makeRegions(const std::vector<ObjectIndex>& chosen);
    void exportLabels(const QString& path);

    // A pixel of level 0 that lies in one of objects(), if it has any.
    std::optional<QPoint> pixelOf(ObjectIndex object) const;
    std::optional<ObjectIndex> objectAt(QPoint pixel) const;

signals:
    void switched();
    // The user has asked for objects, whether or not they were on.
    void asked();

private:
    void start(const std::optional<Threshold>& threshold, const std::optional<std::string>& labels);
    void followSettings();
    void followPick();
    void showNotices();

    Workspace& m_work;
    Highlighter& m_highlighter;
    std::shared_ptr<ObjectCache> m_cache; // Null while they are off.
    Measurer m_measurer;
    std::optional<Threshold> m_pick; // As it was last seen.
    Notices m_notices;               // Those that have been shown.
};

} // namespace pixtally
