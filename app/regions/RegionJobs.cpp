#include "app/regions/RegionJobs.h"

#include "app/document/RegionEdits.h"
#include "app/regions/CompanionImport.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Limits.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/mask/Morphology.h"
#include "core/regions/RegionExport.h"

#include <QFileInfo>

namespace pixtally {

void RegionJobs::import(RegionFileKind kind, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const TaskPtr task = makeDocumentTask(tr("Importing %1").arg(name));
    task->successText = tr("Imported %1").arg(name);
    task->ended = [this, name, own = task.get(), image = m_document.image()->path] {
        if (own->cancelled && m_document.image()->path != image)
            m_work.messages.showRemark(tr("\"%1\" was not imported, as another image was opened first.").arg(name));
    };
    m_work.tasks.run(task, [this, kind, absolute = absolutePathOf(path),
                            frame = m_document.image()->layout()](const Progress& progress) {
        return
            [this, kind, absolute, index = frame.index, imported = importRegionsFor(frame, kind, absolute, progress)] {
                addImported(kind, imported, index);
                CompanionImport::offer(m_work, kind, absolute, imported.regions.size());
            };
    });
}

void RegionJobs::addImported(RegionFileKind kind, const ImportedRegions& imported, int frame) {
    if (frame == m_document.image()->frameIndex) // Else the loader fetches the right frame of a mask stack.
        m_document.addMaskFrames(imported.maskFrames);
    const QString label = kind == RegionFileKind::Mask ? tr("Load mask") : tr("Import regions");
    if (!imported.regions.empty())
        RegionEdits(m_document).import(label, imported.regions);
    if (imported.line)
        takeLine(*imported.line, imported.lineOrigin);
    for (const Notice& notice : imported.notices)
        m_work.notices.show(notice);
}

void RegionJobs::takeLine(const RoiLine& line, const RegionOrigin& origin) {
    const FrameLayout frame = m_document.image()->layout();
    const Turn turn = turnOnto(frame, origin, m_document.settings().regionGrid);
    const Shape placed = turned(PolygonShape{{{line.from, line.to}}}, turn, turned(frame.size, turn.inverse()));
    const std::vector<Point>& ends = std::get<PolygonShape>(placed).rings.front();
    m_document.changeSettings([&](Settings& settings) {
        settings.profile = {Along::Kind::Line, settings.profile.value_or(Along()).centre, ends[0], ends[1], line.width};
    });
    m_work.messages.showRemark(tr("The file's straight line is now the line of the profile. The line tool shows it."));
}

void RegionJobs::exportMask(const QString& path) {
    if (!m_work.exporter.mayWrite(path, {"png", "tif", "tiff"}))
        return;
    const Region* current = m_document.regions().current();
    Mask mask = Mask::full(m_document.size());
    if (current != nullptr) {
        const PlacedRegion& placed = m_document.placed()[m_document.regions().indexOf(current->id)];
        const Mask* painted = std::get_if<Mask>(&current->geometry);
        mask = placed.fits || painted == nullptr ? placed.mask : *painted; // One that does not fit is written whole.
    }
    m_work.tasks.runInOrder(
        m_work.tasks.writeQueue(), Exporter::taskFor(path),
        [path, mask, inTiles = !fitsInPixelMemory(*m_document.image()->frame)](const Progress& progress) {
            writeMask(path, mask, progress, inTiles);
            return Continuation();
        });
}

void RegionJobs::exportLabels(const QString& path) {
    exportAll(path, labelEndings());
}

void RegionJobs::exportOutlines(const QString& path) {
    exportAll(path, outlineEndings());
}

void RegionJobs::exportAll(const QString& path, const QStringList& endings) {
    if (!m_work.exporter.mayWrite(path, endings))
        return;
    const Frame& frame = *m_document.image()->frame;
    const RegionExport what{.regions = m_document.placed(),
                            .line = profileLineOf(m_document.settings()),
                            .orientation = frame.orientation,
                            .inTiles = !fitsInPixelMemory(frame)};
    m_work.tasks.runInOrder(m_work.tasks.writeQueue(), Exporter::taskFor(path),
                            [this, path, what](const Progress& progress) -> Continuation {
                                return [this, notices = writeRegions(path, what, progress)] {
                                    for (const Notice& notice : notices)
                                        m_work.notices.show(notice);
                                };
                            });
}

void RegionJobs::grow(int distance) {
    std::vector<PlacedRegion> chosen;
    for (const RegionId id : m_document.selection()) {
        if (const PlacedRegion* placed = m_document.placed(id))
            chosen.push_back(*placed);
    }
    const QString label = distance > 0 ? tr("Grow") : tr("Shrink");
    m_work.tasks.run(makeDocumentTask(label), [this, label, chosen, distance](const Progress& progress) mutable {
        for (PlacedRegion& each : chosen)
            each.mask = distance > 0 ? grown(each.mask, distance, progress) : shrunk(each.mask, -distance, progress);
        return [this, label, chosen] {
            // Never overwrite what was painted in the meantime.
            const auto isUnchanged = [this](const PlacedRegion& each) {
                return m_document.regions().find(each.region->id) == each.region.get();
            };
            if (!std::ranges::all_of(chosen, isUnchanged)) {
                m_work.messages.showRemark(
                    tr("The region changed in the meantime, so it was left as it is. Try again."));
                return;
            }
            m_document.edit(label, [&](RegionList& list) {
                for (const PlacedRegion& each : chosen)
                    list.setGeometry(each.region->id, each.mask);
            });
        };
    });
}

} // namespace pixtally
