#include "app/regions/CompanionImport.h"

#include "app/text/ErrorText.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

#include <QFileInfo>

namespace pixtally {
namespace {

// A mask stays in its file, so that a missing one fails its image whenever that is measured.
std::vector<Region> companionRegionsOf(const QString& image, RegionFileKind kind, const QString& pattern) {
    const QString path = companionPath(pattern, image);
    std::vector<Region> regions{{.name = "mask", .geometry = MaskFile{path.toStdString()}}};
    if (kind == RegionFileKind::Rois) {
        ImageFile file(image);
        FrameLayout layout{.size = file.describe().size, .axes = file.axes()};
        layout.readCoordinates(file);
        regions = importRegionsFor(layout, kind, path).regions;
    }
    for (Region& region : regions)
        region.scope = {RegionScope::Extent::Image, image.toStdString()};
    return regions;
}

} // namespace

void CompanionImport::offer(Workspace& work, RegionFileKind kind, const QString& path, std::size_t count) {
    const QString pattern = companionPattern(path, work.document.image()->path);
    if (pattern == path || count == 0)
        return;
    std::vector<RegionId> ids;
    for (const RegionPtr& region : std::span(work.document.regions().items()).last(count))
        ids.push_back(region->id);
    work.messages.show({.key = "companions",
                        .text = tr("The file is named after this image. Other images may have their own, as %1.")
                                    .arg(QFileInfo(pattern).fileName()),
                        .choices = {{tr("Give each image its own"), [=, &work] { run(work, kind, pattern, ids); }}}});
}

void CompanionImport::run(Workspace& work, RegionFileKind kind, const QString& pattern,
                          const std::vector<RegionId>& imported) {
    work.messages.withdraw("companions");
    const QString label = tr("Importing for each image");
    work.tasks.run(makeDocumentTask(label), [=, &work, shown = work.document.image()->path,
                                             images = work.document.regions().images()](const Progress& progress) {
        QStringList files = images.size() > 1 ? images : listFolder(QFileInfo(shown).path(), false).files;
        const QSet<QString> companions = companionsAmong(files, {pattern});
        files.removeIf([&](const QString& file) {
            return companions.contains(file) || (hasTextEnding(file) && !hasTextEnding(shown));
        });
        std::vector<Region> regions;
        QStringList failures;
        for (qsizetype done = 0; done < files.size(); ++done) {
            reportProgress(progress, static_cast<double>(done) / static_cast<double>(files.size()));
            try {
                std::ranges::move(companionRegionsOf(files[done], kind, pattern), std::back_inserter(regions));
            } catch (const Error& error) {
                failures.append(errorText(error));
            }
        }
        return [=, &work] {
            work.document.edit(label, [&](RegionList& list) {
                list.remove({imported.begin(), imported.end()});
                list.addAll(regions);
            });
            if (!failures.isEmpty())
                work.messages.showProblem(
                    tr("Images that got no regions: %1. The first: %2").arg(failures.size()).arg(failures.first()));
        };
    });
}

} // namespace pixtally
