#include "app/objects/ObjectFinder.h"

#include "app/document/ObjectCache.h"
#include "app/document/RegionEdits.h"
#include "app/text/NumberText.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Limits.h"
#include "core/io/exchange/Companions.h"
#include "core/mask/Resample.h"
#include "core/regions/LabelPlacement.h"
#include "core/regions/RegionNotices.h"

#include <QFileInfo>

namespace pixtally {

ObjectFinder::ObjectFinder(Workspace& work, Highlighter& highlighter)
    : m_work(work), m_highlighter(highlighter),
      m_measurer(work.document, work.tasks, [this](const Document&) { return snapshot(); }) {
    m_measurer.setActive(false);
    connect(&work.document, &Document::settingsChanged, this, &ObjectFinder::followSettings);
    connect(&highlighter, &Highlighter::changed, this, &ObjectFinder::followPick);
    connect(&m_measurer, &Measurer::updated, this, &ObjectFinder::showNotices);
    // The objects of another file must not lie on this one even for a moment.
    connect(&work.document, &Document::aboutToBeReplaced, this, [this] { m_measurer.setActive(false); });
    connect(&work.document, &Document::imageChanged, this, &ObjectFinder::followSettings);
}

ObjectResultPtr ObjectFinder::objects() const {
    return m_measurer.measured() ? m_measurer.measured()->measurement.objects : nullptr;
}

Snapshot ObjectFinder::snapshot() const {
    return objectSnapshotOf(m_work.document, m_cache ? m_cache : std::make_shared<ObjectCache>());
}

void ObjectFinder::followSettings() {
    const bool wasOn = m_cache != nullptr;
    if (isOn() != wasOn)
        m_cache = isOn() ? std::make_shared<ObjectCache>() : nullptr;
    m_measurer.setActive(isOn());
    m_highlighter.setMarksShown(!isOn() || !m_pick || m_pick != m_work.document.settings().objects.search->threshold);
    if (isOn() != wasOn)
        emit switched();
}

void ObjectFinder::followPick() {
    const std::optional<Threshold> pick = m_highlighter.asThreshold();
    if (std::exchange(m_pick, pick) == pick)
        return;
    changeSearch([&](ObjectSearch& search) {
        if (pick && search.threshold && search.threshold->channel == pick->channel)
            search.threshold = pick;
    });
    followSettings();
}

void ObjectFinder::showNotices() {
    const Notices now = m_measurer.measured() ? m_measurer.measured()->measurement.notices : Notices();
    const Notices ofDocument = m_work.document.notices();
    for (const Notice& notice : now) {
        if (std::ranges::count(m_notices, notice) == 0 &&
            std::ranges::count(ofDocument, notice.cause, &Notice::cause) == 0)
            m_work.notices.show(notice);
    }
    m_notices = now;
}

void ObjectFinder::start(const std::optional<Threshold>& threshold, const std::optional<std::string>& labels) {
    m_work.document.changeSettings([&](Settings& settings) {
        settings.objects.labels = labels;
        settings.objects.search = settings.objects.search.value_or(ObjectSearch());
        settings.objects.search->threshold = threshold;
    });
    if (!m_measurer.measured())
        m_measurer.refresh(); // It may have been cancelled.
    emit asked();
}

void ObjectFinder::findByThreshold() {
    const Document& document = m_work.document;
    Threshold otsu{.method = Threshold::Method::Otsu};
    if (const Processing& processing = document.effectiveSettings().processing;
        !processing.bayer && (document.image()->frame->channels.size() > 1 || processing.definesChannels()))
        otsu.channel = m_highlighter.channel() == "0" ? "c0" : m_highlighter.channel(); // "0" would mean a defined one.
    const std::optional<Threshold> own = isOn() ? document.settings().objects.search->threshold : std::nullopt;
    start(m_highlighter.asThreshold().value_or(own.value_or(document.effectiveSettings().threshold.value_or(otsu))),
          std::nullopt);
}

void ObjectFinder::importLabels(const QString& path) {
    const TaskPtr task = makeDocumentTask(tr("Importing %1").arg(QFileInfo(path).fileName()));
    m_work.tasks.run(task, [this, absolute = absolutePathOf(path), image = m_work.document.image(),
                            grid = m_work.document.settings().regionGrid](const Progress& progress) {
        LabelReader file(absolute);
        const FrameLayout frame = image->layout();
        const LabelFrame labels = file.read(frame.index, frame.frameCount(), progress);
        // A size that fits only as the picture is seen leaves no doubt.
        const auto fitsOn = [&](std::optional<RegionGrid> each) {
            const Size size = turned(labels.plane->size(), turnOnto(frame, labels.origin, each));
            return size == frame.size || size == frame.levelSize();
        };
        const bool needsSeenGrid = !grid && !fitsOn(grid) && fitsOn(RegionGrid::Seen);
        if (!needsSeenGrid && !fitsOn(grid))
            checkImportedSize(labels.plane->size(), labels.origin, frame, grid, labels.origin.file);
        return [=, this] {
            if (needsSeenGrid)
                m_work.document.changeSettings([](Settings& settings) { settings.regionGrid = RegionGrid::Seen; });
            m_work.document.changeSettings([](Settings& settings) { settings.objects.split.reset(); }); // It renumbers.
            findAgain(); // The file may have changed.
            start(std::nullopt, companionPattern(absolute, image->path).toStdString());
        };
    });
}

void ObjectFinder::findAgain() {
    m_cache = m_cache ? std::make_shared<ObjectCache>() : nullptr;
    m_measurer.refresh();
}

void ObjectFinder::useRegions() {
    start(std::nullopt, std::nullopt);
}

void ObjectFinder::turnOff() {
    m_work.document.changeSettings([](Settings& settings) {
        settings.objects.search.reset();
        settings.objects.labels.reset();
    });
}

void ObjectFinder::changeSearch(const std::function<void(ObjectSearch&)>& change) {
    m_work.document.changeSettings([&](Settings& settings) {
        if (settings.objects.search)
            change(*settings.objects.search);
    });
}

std::optional<QPoint> ObjectFinder::pixelOf(ObjectIndex object) const {
    const LabelPlane& plane = *objects()->plane;
    const std::vector<Span> spans = plane.spansOf(object);
    if (spans.empty())
        return std::nullopt;
    // One in the middle is the last to leave the object when the threshold moves.
    const Span middle =
        *std::max_element(spans.begin() + std::ssize(spans) / 3, spans.end() - std::ssize(spans) / 3,
                          [](const Span& a, const Span& b) { return a.end - a.begin < b.end - b.begin; });
    const Size full = m_work.document.size();
    return QPoint(underCentre((middle.begin + middle.end - 1) / 2, full.width, plane.size().width),
                  underCentre(middle.y, full.height, plane.size().height));
}

std::optional<ObjectIndex> ObjectFinder::objectAt(QPoint pixel) const {
    const Size full = m_work.document.size();
    if (!objects() || !full.contains(pixel.x(), pixel.y()))
        return std::nullopt;
    const LabelPlane& plane = *objects()->plane;
    const std::vector<ObjectIndex> found =
        plane.objectsIn({underCentre(pixel.x(), plane.size().width, full.width),
                         underCentre(pixel.y(), plane.size().height, full.height), 1, 1});
    return found.empty() ? std::nullopt : std::optional(found.back());
}

void ObjectFinder::drop(ObjectIndex object) {
    const std::optional<QPoint> pixel = pixelOf(object);
    if (!pixel)
        return;
    const Measurement& shown = m_measurer.measured()->measurement;
    const DroppedObject dropped{pixel->x(), pixel->y(),
                                m_work.document.image()->frameCount > 1 ? shown.frame : std::nullopt,
                                shown.file.toStdString()};
    m_work.document.edit(tr("Drop object"), [&](RegionList& list) {
        std::vector<DroppedObject> all = list.dropped();
        if (std::ranges::count(all, dropped) == 0)
            all.push_back(dropped);
        list.setDropped(std::move(all));
    });
}

void ObjectFinder::restoreDropped() {
    m_work.document.edit(tr("Restore objects"), [](RegionList& list) { list.setDropped({}); });
}

void ObjectFinder::keepWhere(std::optional<Formula> test) {
    const QString label = test ? tr("Keep objects") : tr("Restore objects");
    m_work.document.editSetting(
        label,
        [](Settings& settings) { return settings.objects.search ? &settings.objects.search->rows.keep : nullptr; },
        std::move(test));
}

void ObjectFinder::makeRegions(const std::vector<ObjectIndex>& chosen) {
    if (chosen.size() > mostRegions) {
        m_work.messages.showProblem(tr("At most %1 objects can become regions at once. Draw a gate around fewer.")
                                        .arg(numberText(mostRegions)));
        return;
    }
    m_work.tasks.run(makeDocumentTask(tr("Make region")), [this, chosen, found = objects(),
                                                           size = m_work.document.size()](const Progress& progress) {
        std::vector<Region> regions;
        for (const ObjectIndex object : chosen) {
            reportProgress(progress, static_cast<double>(regions.size()) / static_cast<double>(chosen.size()));
            const auto number = static_cast<std::int64_t>(found->table.columns[ObjectNumberColumn].number(object));
            regions.push_back({.name = std::to_string(number),
                               .geometry = resampled(found->plane->maskOf(object), size),
                               .origin = {.label = number}});
        }
        return [this, regions] { RegionEdits(m_work.document).import(tr("Make region"), regions); };
    });
}

void ObjectFinder::exportLabels(const QString& path) {
    if (!m_work.exporter.mayWrite(path, {"png", "tif", "tiff"}))
        return;
    const auto write = [this, path](const Measured& measured, const Snapshot& shot) -> Continuation {
        const ObjectResult& found = *measured.measurement.objects;
        const std::vector<std::int64_t> numbers = found.numbers();
        LabelWriter(path, 1, !fitsInPixelMemory(*shot.request.frame)).addPage(*found.plane, numbers);
        if (shot.request.settings.objects.labels ||
            std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end())
            return {};
        return [this, path] { m_work.notices.show(repeatedNumbersNotice(path)); };
    };
    m_work.exporter.measureAndWrite(path, write, snapshot());
}

} // namespace pixtally
