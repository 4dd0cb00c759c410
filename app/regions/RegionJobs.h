#pragma once

#include "app/workspace/Workspace.h"
#include "core/regions/RegionImport.h"

#include <QCoreApplication>

namespace pixtally {

// The work on regions that takes too long for the GUI thread: imports, exports, growing and shrinking.
class RegionJobs {
    Q_DECLARE_TR_FUNCTIONS(pixtally::RegionJobs)

public:
    explicit RegionJobs(Workspace& work) : m_work(work), m_document(work.document) {}

    // A mask or ROIs. A mask with a frame for each of the image's stays in its file; any other becomes a painted
    // region.
    void import(RegionFileKind kind, const QString& path);
    // Of the current region; without one, of the whole frame.
    void exportMask(const QString& path);
    void exportLabels(const QString& path);
    // For ImageJ, QuPath or DS9.
    void exportOutlines(const QString& path);
    // The selected regions; a negative distance shrinks.
    void grow(int distance);

private:
    void exportAll(const QString& path, const QStringList& endings);
    void takeLine(const RoiLine& line, const RegionOrigin& origin);
    void addImported(RegionFileKind kind, const ImportedRegions& imported, int frame);

    Workspace& m_work;
    Document& m_document;
};

} // namespace pixtally
