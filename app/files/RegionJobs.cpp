#include "app/files/RegionJobs.h"

#include "app/document/RegionEdits.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/RoiFile.h"
#include "core/mask/Morphology.h"

#include <QFileInfo>

namespace pixtally {

TaskPtr RegionJobs::taskFor(const QString& path) const {
    return makeTask(tr("Importing %1").arg(QFileInfo(path).fileName()));
}

void RegionJobs::importMask(const QString& path) {
    m_tasks.run(taskFor(path), [this, file = QFileInfo(path), image = m_document.image()](const Progress& progress) {
        const QString absolute = file.absoluteFilePath();
        const Mask mask = readMask(absolute, image->frame->size(), image->frameIndex, image->frameCount, progress);
        const bool isStack = image->frameCount > 1 && ImageFile(absolute).frameCount() > 1;
        const Region region{.name = file.completeBaseName().toStdString(),
                            .geometry = isStack ? Geometry(MaskFile{absolute.toStdString()}) : Geometry(mask)};
        return [this, region, mask, isStack, frame = image->frame, stack = absolute.toStdString()] {
            if (isStack && m_document.image()->frame == frame)
                m_document.addMaskFrame(stack, mask);
            RegionEdits(m_document).import(tr("Load mask"), {region});
        };
    });
}

void RegionJobs::importLabels(const QString& path) {
    m_tasks.run(taskFor(path), [this, path, size = m_document.size()](const Progress& progress) {
        return [this, regions = readLabelImage(path, size, progress)] {
            RegionEdits(m_document).import(tr("Import labels"), regions);
        };
    });
}

void RegionJobs::importRois(const QString& path) {
    m_tasks.run(taskFor(path), [this, path](const Progress&) {
        return [this, rois = readRois(path)] {
            RegionEdits(m_document).import(tr("Import ROIs"), rois.regions);
            if (!rois.skipped.isEmpty()) {
                const QString names =
                    rois.skipped.mid(0, 8).join(u", ") + (rois.skipped.size() > 8 ? QStringLiteral(", …") : QString());
                emit noticed(tr("Lines and points have no area and were skipped: %1").arg(names));
            }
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
    m_tasks.run(makeTask(label), [this, label, chosen, distance](const Progress& progress) mutable {
        for (PlacedRegion& each : chosen)
            each.mask = distance > 0 ? grown(each.mask, distance, progress) : shrunk(each.mask, -distance, progress);
        return [this, label, chosen] {
            // Never overwrite what was painted in the meantime.
            const auto isUnchanged = [this](const PlacedRegion& each) {
                return m_document.regions().find(each.region->id) == each.region.get();
            };
            if (!std::ranges::all_of(chosen, isUnchanged)) {
                emit noticed(tr("The region changed in the meantime, so it was left as it is. Try again."));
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
