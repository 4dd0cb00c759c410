#include "app/document/ObjectCache.h"

#include "app/document/Snapshot.h"
#include "core/io/exchange/Companions.h"
#include "core/labels/Remaking.h"
#include "core/objects/ObjectRules.h"
#include "core/regions/LabelPlacement.h"

namespace pixtally {

std::optional<LabelFrame> ObjectCache::labelsFor(const Snapshot& snapshot, const Progress& progress) {
    const Settings& settings = snapshot.request.settings;
    if (!settings.objects.labels) {
        m_labels.reset();
        return std::nullopt;
    }
    const QString path = companionPath(QString::fromStdString(*settings.objects.labels), snapshot.image->path);
    if (const FileStamp stamp = imageStamp(path, {});
        !m_labels || m_labels->path() != path || (stamp.exists() && stamp != m_labelStamp)) {
        m_labels = std::make_shared<LabelReader>(path);
        m_labelStamp = stamp;
    }
    const std::shared_ptr<LabelReader> reader = m_labels;
    return labelsOnFrame(*reader, snapshot.image->layout(), settings.regionGrid, progress);
}

bool ObjectCache::hasAnswered(const Question& question) const {
    const auto areSame = [](const RegionMask& one, const RegionMask& other) {
        return one.id == other.id && one.mask.isCopyOf(other.mask);
    };
    return m_unruled.objects && m_question.frame.lock() == question.frame.lock() &&
           m_question.settings == question.settings && m_question.regions == question.regions &&
           m_question.background == question.background && m_question.group == question.group &&
           std::ranges::equal(m_question.masks, question.masks, areSame);
}

Measurement ObjectCache::measure(const Snapshot& snapshot, Engine& engine, const Progress& progress) {
    const Request& request = snapshot.request;
    const Size fullSize = snapshot.image->frame->size();
    Question question{request.frame,       request.settings, snapshot.regions,
                      snapshot.background, request.regions,  snapshot.group()};
    question.settings.rows = {};
    question.settings.objects.dropped.clear();
    if (!hasAnswered(question)) {
        m_unruled = m_ruled = {};
        Labeller labeller;
        for (const RegionPtr& region : snapshot.regions)
            labeller.addRegion(*region);
        const double ofLabels = request.settings.objects.labels ? 0.3 : 0;
        const std::optional<LabelFrame> labels = labelsFor(snapshot, shareOf(progress, 0, ofLabels));
        FrameOfObjects source{snapshot.image->path, snapshot.image->frameIndex, snapshot.image->facts,
                              snapshot.regionNotices};
        source.facts.group = question.group;
        m_unruled = m_ruled = withObjectRules(
            measureObjects(engine, {request.frame, question.settings, request.regions}, labels ? &*labels : nullptr,
                           labeller, source, shareOf(progress, ofLabels, 1)),
            question.settings, fullSize);
        m_ruledBy = question.settings;
        m_question = question;
    }
    if (m_ruledBy != request.settings) {
        m_ruled = request.settings == question.settings
                      ? m_unruled
                      : withObjectRules({m_unruled, *m_unruled.objects}, request.settings, fullSize);
        m_ruledBy = request.settings;
    }
    return m_ruled;
}

} // namespace pixtally
