#include "app/cli/SubjectReader.h"

#include "app/chart/Colors.h"
#include "core/io/decode/Units.h"
#include "core/operands/OperandReader.h"
#include "core/regions/RegionImport.h"
#include "core/regions/RegionsByImage.h"

namespace pixtally::cli {

Placement placementOf(const BatchJob& job, ImageFile& image, const Frame& frame, int index, Notices& notices) {
    FrameLayout layout = FrameLayout::of(frame, index, image.axes());
    if (std::ranges::any_of(job.regions, needsCoordinates))
        layout.readCoordinates(image);
    std::vector<RegionPtr> regions;
    for (Region region : job.regions) {
        if (region.color == 0)
            region.color = distinctColor(static_cast<int>(regions.size())).rgb() & RGB_MASK;
        regions.push_back(std::make_shared<const Region>(std::move(region)));
    }
    regions = regionsOn(layout, RegionsByImage(regions, {}).of(image.path()).regions, job.settings.regionGrid, notices);
    Placement placement;
    placement.update(regions, layout, job.settings, MaskFileCache().read(maskPathsOf(regions), layout));
    placement.requireAllFit();
    std::ranges::move(placement.notices(), std::back_inserter(notices));
    return placement;
}

Subject readSubject(const Plan& plan, const RenderOptions& options, Notices& notices) {
    const BatchJob& job = plan.job;
    MeasuredFile source{job.files.first(), job.readOptions(), imageStamp(job.files.first(), job.input.stack)};
    ImageFile image(source.path, source.options);
    source.axes = image.axes();
    const int index = job.frame ? *job.frame : firstFrameAt(job.fixed, source.axes);

    Subject subject{.settings = job.settings};
    const FramePtr level = image.readFrame(index);
    subject.frame = job.settings.level > 0 ? image.readLevel(index, 0, {}) : level;
    if (job.projectImageSize)
        checkProjectImage(*job.projectImageSize, subject.frame->size());
    subject.measured = OperandReader(plan.device).withOperands(level, source, index, job.settings.processing, {});
    subject.view = options.viewFor(*subject.measured, job.settings);
    subject.contrastRule = subject.view.contrastRuleFor(image.formatName());
    subject.smallerLevels = smallerLevelsOf(image, index, *subject.frame, {});
    subject.stored = displayChannelsOf(subject.frame, subject.smallerLevels, {});

    notices = noticesFor(image.path(), *subject.measured, job.settings);
    if (!subject.view.illustration.scaleBar)
        dropPixelSizeNotices(notices);
    subject.regions = placementOf(job, image, *subject.measured, index, notices).regions();
    return subject;
}

} // namespace pixtally::cli
