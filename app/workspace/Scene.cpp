#include "app/workspace/Scene.h"

#include "app/display/PictureRenderer.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr std::size_t mostFilteredTiles = 1024;

std::vector<Scene::Reading> readingsAt(const std::vector<DisplayChannel>& channels, int x, int y) {
    std::vector<Scene::Reading> readings;
    for (const DisplayChannel& channel : channels) {
        if (!channel.info.covers(x, y))
            continue;
        if (const std::optional<double> value = channel.valueAt(x, y))
            readings.push_back({channel.info, *value});
    }
    return readings;
}

// Where two versions of a painted region differ; nothing if more than its pixels changed.
std::optional<QRect> repaintedArea(const Region& before, const Region& after) {
    const Mask* old = std::get_if<Mask>(&before.geometry);
    const Mask* now = std::get_if<Mask>(&after.geometry);
    if (old == nullptr || now == nullptr || old->size() != now->size() || before.color != after.color ||
        before.origin != after.origin || before.inverted != after.inverted || before.visible != after.visible ||
        before.name != after.name)
        return std::nullopt;
    QRect area(0, 0, 0, 0);
    for (const int tile : now->tilesDifferentFrom(*old)) {
        const PixelRect rect = now->grid().tileRect(tile);
        area |= QRect(rect.x, rect.y, rect.width, rect.height);
    }
    return area;
}

} // namespace

Scene::Scene(Document& document, ViewOptions& view) : m_document(document), m_view(view) {
    connect(&document, &Document::imageChanged, this, &Scene::compose);
    connect(&document, &Document::settingsChanged, this, &Scene::compose);
    connect(&view, &ViewOptions::changed, this, &Scene::compose);

    connect(&document, &Document::regionsChanged, this, &Scene::onRegionsChanged);
    connect(&document, &Document::selectionChanged, this, [this] { emit changed({}); });
}

void Scene::setFilteredChannels(std::vector<DisplayChannel> channels) {
    m_filtered = std::move(channels);
    compose();
}

std::size_t Scene::addMarkLayer() {
    m_marks.emplace_back();
    return m_marks.size() - 1;
}

void Scene::setMarks(std::size_t layer, std::shared_ptr<const PixelMarks> marks) {
    if (m_marks[layer] == marks)
        return;
    m_marks[layer] = std::move(marks);
    emit changed({});
}

bool Scene::showsFiltered() const {
    if (!m_view.values().showFiltered || m_filtered.empty())
        return false;
    // Of a whole slide, no more is filtered than a close view holds.
    const Resolution& coarsest = *m_filtered.front().resolutions.back();
    return coarsest.whole || coarsest.placesOf(m_visible).size() << 2 * coarsest.shift <= mostFilteredTiles;
}

void Scene::setView(PixelRect visible, double scale) {
    const bool showed = showsFiltered();
    m_visible = visible;
    m_scale = scale;
    if (showsFiltered() != showed)
        compose();
    emit viewMoved();
}

bool Scene::showsMeasuredValues() const {
    return showsFiltered() || !m_document.settings().processing.filter;
}

void Scene::compose() {
    if (!m_document.image())
        return;
    const OpenImage& image = *m_document.image();
    const std::vector<ChannelInfo> measured = measuredChannels(*image.measured, m_document.effectiveSettings());
    const auto isMeasured = [&](const DisplayChannel& channel) {
        return std::ranges::count(measured, channel.info) > 0;
    };
    if (!std::ranges::all_of(m_filtered, isMeasured)) // They are of other settings, or of another kind of image.
        m_filtered.clear();
    PictureOptions options{m_view.values().colorMap};
    // A contrast is set on the chart, so it is of the measured values and does not suit the unfiltered picture.
    if (showsMeasuredValues())
        options.contrast = m_view.values().contrast;
    for (const ChannelInfo& channel : measured)
        options.measured.push_back(channel.name);
    m_picture = composePicture(*image.frame, showsFiltered() ? m_filtered : image.display, options);
    if (m_document.settings().processing.filter)
        options.contrast.reset();
    m_storedPicture = composePicture(*image.frame, image.display, options);
    emit pictureChanged();
    emit changed({});
}

void Scene::onRegionsChanged() {
    const std::vector<RegionPtr>& regions = m_document.regions().items();
    const std::vector<RegionPtr> before = std::exchange(m_drawn, regions);
    QRect area;
    for (std::size_t i = 0; i < regions.size() && regions.size() == before.size(); ++i) {
        const std::optional<QRect> part = regions[i] == before[i] ? QRect() : repaintedArea(*before[i], *regions[i]);
        if (!part) {
            area = {};
            break;
        }
        area |= *part;
    }
    emit changed(area);
}

void Scene::paintRegions(QImage& image, const Sampling& sampling) const {
    for (const PlacedRegion& placed : m_document.placed()) {
        if (!m_view.values().showRegions || !placed.region->visible || !placed.isMeasured())
            continue;
        const bool selected = m_document.selection().contains(placed.region->id);
        paintMask(image, sampling, placed.mask, placed.bounds(),
                  {placed.region->color, selected ? 72 : 44, selected ? 256 : 180});
    }
}

QImage Scene::renderOverview(const Sampling& sampling) const {
    QImage image = renderPicture(m_storedPicture, sampling);
    paintRegions(image, sampling);
    return image;
}

QImage Scene::render(const Sampling& sampling) const {
    QImage image = renderPicture(m_picture, sampling);
    paintRegions(image, sampling);
    for (const std::shared_ptr<const PixelMarks>& marks : m_marks) {
        if (marks)
            paintMarks(image, sampling, *marks);
    }
    return image;
}

std::vector<Scene::Reading> Scene::shownAt(int x, int y) const {
    return readingsAt(showsFiltered() ? m_filtered : m_document.image()->display, x, y);
}

std::vector<double> Scene::measuredAt(int x, int y) const {
    const Settings settings = m_document.effectiveSettings();
    std::vector<double> values;
    if (settings.processing.filter) {
        for (const Reading& reading : readingsAt(m_filtered, x, y))
            values.push_back(reading.value);
        return values;
    }
    const OpenImage& image = *m_document.image();
    const auto stored = [&](int index) { return image.display[index].valueAt(x, y).value_or(std::nan("")); };
    for (const ChannelInfo& channel : measuredChannels(*image.frame, settings)) {
        if (settings.level == 0 && channel.covers(x, y))
            values.push_back(sampleFrom(channel, stored));
    }
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

} // namespace pixtally
