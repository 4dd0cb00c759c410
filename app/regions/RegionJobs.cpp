#include "app/regions/RegionJobs.h"

#include "app/document/RegionEdits.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/RoiFile.h"
#include "core/mask/Morphology.h"

#include <QFileInfo>

namespace pixtally {
namespace {

bool overlap(const std::vector<Mask>& masks) {
    Mask all(masks.front().size());
    std::int64_t count = 0;
    for (const Mask& mask : masks) {
        all.combine(mask, MaskOp::Add);
        count += mask.count();
    }
    return count > all.count();
}

} // namespace

void RegionJobs::runImport(const QString& path, Tasks::Work work) {
    const QString name = QFileInfo(path).fileName();
    const TaskPtr task = makeDocumentTask(tr("Importing %1").arg(name));
    task->successText = tr("Imported %1").arg(name);
    task->ended = [this, name, own = task.get(), image = m_document.image()->path] {
        if (own->cancelled && m_document.image()->path != image)
            m_work.messages.showRemark(tr("\"%1\" was not imported, as another image was opened first.").arg(name));
    };
    m_work.tasks.run(task, std::move(work));
}

void RegionJobs::importMask(const QString& path) {
    runImport(path, [this, file = QFileInfo(path), image = m_document.image()](const Progress& progress) {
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
    runImport(path, [this, path, size = m_document.size()](const Progress& progress) {
        return [this, regions = readLabelImage(path, size, progress)] {
            RegionEdits(m_document).import(tr("Import labels"), regions);
        };
    });
}

void RegionJobs::importRois(const QString& path) {
    runImport(path, [this, path](const Progress&) {
        return [this, rois = readRois(path)] {
            RegionEdits(m_document).import(tr("Import ROIs"), rois.regions);
            if (!rois.skipped.isEmpty()) {
                const QString names =
                    rois.skipped.mid(0, 8).join(u", ") + (rois.skipped.size() > 8 ? QStringLiteral(", …") : QString());
                m_work.messages.showRemark(tr("Lines and points have no area and were skipped: %1").arg(names));
            }
        };
    });
}

void RegionJobs::exportMask(const QString& path) {
    if (!m_work.exporter.mayWrite(path, {"png", "tif", "tiff"}))
        return;
    const Region* current = m_document.regions().current();
    const Mask* painted = current != nullptr ? std::get_if<Mask>(&current->geometry) : nullptr;
    const Mask mask = current == nullptr   ? Mask::full(m_document.size())
                      : painted != nullptr ? *painted // Whole, even if it does not fit this frame.
                                           : m_document.placed()[m_document.regions().indexOf(current->id)].mask;
    m_work.tasks.runInOrder(m_work.tasks.writeQueue(), Exporter::taskFor(path), [path, mask](const Progress& progress) {
        writeMask(path, mask, progress);
        return Continuation();
    });
}

void RegionJobs::exportLabels(const QString& path) {
    if (!m_work.exporter.mayWrite(path, {"png", "tif", "tiff"}))
        return;
    std::vector<Mask> masks;
    for (const RegionMask& region : snapshotOf(m_document).request.regions)
        masks.push_back(region.mask);
    m_work.tasks.runInOrder(
        m_work.tasks.writeQueue(), Exporter::taskFor(path),
        [this, path, masks](const Progress& progress) -> Continuation {
            writeLabelImage(path, masks, progress);
            if (!overlap(masks))
                return {};
            return [this, path] {
                m_work.messages.showRemark(
                    tr("Regions overlap. In \"%1\" such pixels belong to the later region only.").arg(path));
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
