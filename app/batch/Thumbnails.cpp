#include "app/batch/Thumbnails.h"

#include "app/illustration/Subject.h"
#include "app/illustration/WholePicture.h"
#include "core/io/decode/ImageFile.h"
#include "core/mask/Resample.h"

#include <QFileInfo>
#include <QPointer>

namespace pixtally {
namespace {

QImage thumbnailOf(const QString& path, const Progress& progress) try {
    constexpr std::int64_t mostPixels = 64'000'000;
    ImageFile file(path);
    const int levels = file.levelCount(0);
    if (levels == 1 && file.describe().size.area() > mostPixels)
        return {};
    Frame coarsest = *file.readLevel(0, levels - 1, progress);
    coarsest.fullSize.reset();
    const auto frame = std::make_shared<const Frame>(std::move(coarsest));
    Subject subject{.frame = frame, .measured = frame, .stored = displayChannelsOf(frame, {}, progress)};
    subject.contrastRule = subject.view.contrastRuleFor(file.formatName());
    const Size size = frame->size();
    Sampling sampling{.scale = 2.0 * Thumbnails::side / std::max(size.width, size.height), .image = size};
    for (const auto& [pixels, length] : {std::pair(&sampling.columns, size.width), {&sampling.rows, size.height}}) {
        const int count = std::max(1, static_cast<int>(length * sampling.scale));
        for (int place = 0; place < count; ++place)
            pixels->push_back(underCentre(place, length, count));
    }
    return renderWholePicture(subject.picture(nullptr, progress), sampling, nullptr, progress);
} catch (const Error&) {
    return {}; // Opening or measuring it says why.
}

} // namespace

Thumbnails::Entry Thumbnails::of(const QString& path) {
    constexpr qsizetype mostWanted = 40; // Those that were scrolled past are not made.
    if (const Entry* entry = m_made.object(path))
        return *entry;
    m_wanted.removeOne(path);
    m_wanted = m_wanted.last(std::min(m_wanted.size(), mostWanted)) << path;
    makeNext();
    return {};
}

void Thumbnails::makeNext() {
    m_wanted.removeIf([this](const QString& path) { return m_made.contains(path); });
    if (m_task || m_wanted.isEmpty())
        return;
    const QString path = m_wanted.takeLast();
    m_made.insert(path, new Entry);
    m_task = makeTask();
    m_task->failed = [](const Error&) {};
    m_task->ended = [self = QPointer(this)] {
        if (!self)
            return;
        self->m_task.reset();
        self->makeNext();
    };
    m_tasks.run(m_task, [self = QPointer(this), path](const Progress& progress) {
        return [self, path, isMissing = !QFileInfo::exists(path), picture = thumbnailOf(path, progress)] {
            if (!self)
                return;
            self->m_made.insert(path, new Entry{QPixmap::fromImage(picture), isMissing});
            emit self->made();
        };
    });
}

} // namespace pixtally
