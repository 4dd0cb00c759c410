#include "app/picture/PictureExport.h"

#include "app/illustration/Illustration.h"
#include "app/text/NoticeText.h"
#include "core/stats/FormulaScope.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pixtally {
namespace {

Subject subjectOf(const Workspace& work) {
    const OpenImage& image = *work.document.image();
    Subject subject{.frame = image.frame,
                    .measured = image.measured,
                    .smallerLevels = image.smallerLevels,
                    .stored = withOwnResolutions(image.display),
                    .settings = work.document.effectiveSettings(),
                    .view = work.view.values(),
                    .contrastRule = work.scene.contrastRule(),
                    .regions = work.document.placed()};
    // A layer that only stands in for one that is being worked out has another contrast.
    const Processing shown = settingsOnShow(subject.settings, subject.view.showFiltered).processing;
    for (const Picture::Layer& layer : work.scene.picture().layers) {
        const ChannelInfo& info = layer.channel.info;
        const bool isHidden = FormulaScope(shown).findDefinition(info.name) != nullptr;
        if (layer.channel.processing ? layer.channel.processing == shown : !shown.filter && !isHidden)
            subject.heldContrasts[info.name] = layer.contrast;
    }
    return subject;
}

} // namespace

PictureExport PictureExport::of(const Workspace& work, bool isOfView) {
    PictureExport picture{isOfView ? work.scene.visible() : wholeRect(work.document.size()),
                          work.view.values().illustration};
    if (isOfView && !picture.style.scale)
        picture.style.scale = work.scene.scale();
    return picture;
}

PictureExport PictureExport::ofScreen(const Workspace& work) {
    PictureExport picture = of(work, true);
    picture.style.scale = work.scene.scale();
    picture.style.size.reset();
    picture.style.title.clear();
    return picture;
}

void PictureExport::start(Workspace& work, const QString& path) const {
    if (!path.isEmpty() && !work.exporter.mayWrite(path, chartEndings()))
        return;
    const auto subject = std::make_shared<Subject>(subjectOf(work));
    subject->view.illustration = style;
    const TaskPtr task = Exporter::taskFor(path);
    if (path.isEmpty())
        task->successText = tr("Copied the picture.");
    const auto draw = [subject, path, part = area,
                       &messages = work.messages](Engine* engine, const Progress& progress) -> Continuation {
        const Illustration illustration(*subject, part, engine, progress);
        if (!path.isEmpty())
            illustration.write(path);
        return [&messages, notices = illustration.notices(), image = path.isEmpty() ? illustration.image() : QImage()] {
            if (!image.isNull())
                QGuiApplication::clipboard()->setImage(image);
            for (const Notice& notice : notices)
                messages.showRemark(noticeText(notice));
        };
    };
    if (subject->needsEngine()) {
        work.tasks.runOnEngine(subject->measured->isInMemory() ? Lane::Preview : Lane::WholePass, task,
                               [draw](const EngineTurn& turn) { return draw(&turn.engine, turn.pause); });
    } else {
        work.tasks.runInOrder(work.tasks.writeQueue(), task,
                              [draw](const Progress& progress) { return draw(nullptr, progress); });
    }
}

} // namespace pixtally
