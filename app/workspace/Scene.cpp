#include "app/workspace/Scene.h"

#include "app/display/PictureRenderer.h"
#include "core/stats/FormulaScope.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr std::size_t mostComputedTiles = 1024;

bool isStored(const ChannelInfo& channel) {
    return channel.kind == ChannelInfo::Kind::Stored;
}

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
    for (const auto signal : {&Document::aboutToBeReplaced, &Document::valuesRescaled})
        connect(&document, signal, this, [this] { m_held.clear(); });
    connect(&document, &Document::regionsChanged, this, &Scene::onRegionsChanged);
    connect(&document, &Document::selectionChanged, this, [this] { emit changed({}); });
}

void Scene::setComputedChannels(std::vector<DisplayChannel> channels) {
    m_computed = std::move(channels);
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

void Scene::setGuide(Guide guide) {
    if (std::exchange(m_guide, std::move(guide)) != m_guide)
        emit changed({});
}

void Scene::setObjects(std::shared_ptr<const ObjectMarks> objects, std::optional<QRectF> spotlight) {
    m_objects = std::move(objects);
    m_spotlight = spotlight;
    emit changed({});
}

Scene::Computed Scene::shownChannels(bool isFiltered) const {
    const Settings settings = settingsOnShow(m_document.effectiveSettings(), isFiltered);
    return {settings.processing,
            pixtally::shownChannels(*m_document.image()->measured, settings, m_view.values().looks)};
}

Scene::Computed Scene::wantedChannels() const {
    Computed wanted = shownChannels(m_view.values().showFiltered);
    if (!wanted.processing.filter)
        std::erase_if(wanted.channels, isStored);
    if (wanted.channels.empty() && m_document.settings().processing.filter)
        wanted = shownChannels(true);
    std::erase_if(wanted.channels, [](const ChannelInfo& channel) { return channel.size.area() == 0; });
    return wanted;
}

const DisplayChannel* Scene::computed(const ChannelInfo& channel) const {
    const auto found = std::ranges::find(m_computed, channel, &DisplayChannel::info);
    return found != m_computed.end() ? &*found : nullptr;
}

// Of a whole slide, no more is worked out than a close view holds.
bool Scene::canComputeView() const {
    if (m_computed.empty())
        return false;
    const DisplayChannel& first = m_computed.front();
    const Resolution& shown = *first.resolutions[first.resolutionFor(m_scale)];
    return first.resolutions.back()->whole || shown.placesOf(m_visible).size() << 2 * shown.shift <= mostComputedTiles;
}

void Scene::setView(PixelRect visible, double scale) {
    const bool could = canComputeView();
    m_visible = visible;
    m_scale = scale;
    if (canComputeView() != could)
        compose();
    emit viewMoved();
}

bool Scene::showsMeasuredValues() const {
    return m_showsFiltered || !m_document.settings().processing.filter;
}

bool Scene::showsMosaic() const {
    const Processing& processing = m_document.effectiveSettings().processing;
    return processing.bayer && !(processing.filter && m_view.values().showFiltered);
}

bool Scene::needsCloserView() const {
    if (m_computed.empty() || canComputeView())
        return false;
    const Computed shown = shownChannels(m_view.values().showFiltered);
    return shown.processing.filter || !std::ranges::all_of(shown.channels, isStored);
}

ContrastRule Scene::contrastRule() const {
    return m_view.values().contrastRuleFor(m_document.image() ? m_document.image()->formatName : QString());
}

ValueRange Scene::automaticContrast(const DisplayChannel& channel) {
    const ContrastRule rule = contrastRule();
    const ValueRange own = channel.contrastBy(rule);
    auto held = std::ranges::find_if(m_held, [&](const HeldContrast& each) {
        return each.channel == channel.info.name && each.processing.has_value() == channel.processing.has_value();
    });
    if (held == m_held.end())
        held = m_held.insert(held, {channel.info.name, channel.processing, rule, own});
    // The images of a plate and the extensions of a FITS file have nothing to do with each other.
    const bool isHeld = !m_view.values().contrastFollowsFrames && m_document.image()->imageNames.size() <= 1;
    if (!isHeld || held->rule != rule || held->processing != channel.processing)
        *held = {channel.info.name, channel.processing, rule, own};
    return held->range;
}

void Scene::findContrastAnew() {
    m_held.clear();
    m_view.change([](ViewValues& view) { view.forgetContrasts(); });
    compose();
}

void Scene::setContrast(const std::string& channel, std::optional<ValueRange> range) {
    const std::vector<Channel>& stored = m_document.image()->frame->channels;
    const bool isForAll = channel.empty() || (stored.size() == 1 && stored.front().name == channel);
    m_view.change([&](ViewValues& view) {
        if (isForAll || !range)
            view.contrast = range;
        if (!isForAll)
            view.looks[channel].contrast = range;
        for (const Picture::Layer& layer : isForAll ? std::span(m_picture.layers) : std::span<Picture::Layer>()) {
            if (const ChannelInfo& shown = layer.channel.info;
                shown.kind == ChannelInfo::Kind::Defined && channel.empty())
                view.looks[shown.name].contrast = range;
            else if (const auto look = view.looks.find(shown.name);
                     look != view.looks.end() && (channel.empty() || shown.name == channel))
                look->second.contrast.reset();
        }
    });
}

std::optional<ValueRange> Scene::typedContrast(const std::string& channel) const {
    const std::optional<ValueRange> own = lookOf(m_view.values().looks, channel).contrast;
    const bool isDefined = FormulaScope(m_document.settings().processing).findDefinition(channel) != nullptr;
    return own || isDefined ? own : m_view.values().contrast;
}

std::optional<ValueRange> Scene::contrastOf(const std::string& channel) const {
    if (!showsMeasuredValues())
        return std::nullopt;
    const bool isMosaic = m_document.effectiveSettings().processing.bayer && !m_showsFiltered;
    return channel.empty() || isMosaic ? m_picture.contrast() : m_picture.contrastOf(channel);
}

std::optional<ValueRange> Scene::contrastIfShown(const ChannelInfo& channel) {
    const std::optional<ValueRange> shown = contrastOf(channel.name);
    if (shown || !isStored(channel) || m_document.settings().processing.filter)
        return shown;
    return automaticContrast(m_document.image()->display[channel.index]);
}

std::vector<DisplayChannel> Scene::storedAmong(const std::vector<ChannelInfo>& channels) const {
    std::vector<DisplayChannel> stored;
    for (const ChannelInfo& channel : channels) {
        if (isStored(channel))
            stored.push_back(m_document.image()->display[channel.index]);
    }
    return stored;
}

void Scene::compose() {
    if (!m_document.image())
        return;
    const OpenImage& image = *m_document.image();
    const ViewValues& view = m_view.values();
    std::vector<DisplayChannel> stored = storedAmong(shownChannels(false).channels);
    if (stored.empty())
        stored = storedAmong(pixtally::shownChannels(*image.frame, {}, {}));

    const Computed wanted = shownChannels(view.showFiltered);
    std::vector<DisplayChannel> shown =
        wanted.processing.filter ? std::vector<DisplayChannel>() : storedAmong(wanted.channels);
    for (const ChannelInfo& channel : canComputeView() ? std::span(wanted.channels) : std::span<const ChannelInfo>()) {
        const DisplayChannel* found = computed(channel);
        if (found != nullptr && found->processing->filter.has_value() == wanted.processing.filter.has_value() &&
            (wanted.processing.filter || !isStored(channel)))
            shown.push_back(*found);
    }
    m_showsFiltered = wanted.processing.filter && !shown.empty();

    // A contrast is set on the chart, so it is of the measured values and does not suit the unfiltered picture.
    ViewValues unfiltered = view;
    if (m_document.settings().processing.filter)
        unfiltered.forgetContrasts();
    const auto pictureOf = [&](const std::vector<DisplayChannel>& channels, const ViewValues& values) {
        return composePicture(*image.frame, channels,
                              {values.colorMap, values.stretch, values.contrast, values.looks,
                               std::bind_front(&Scene::automaticContrast, this)});
    };
    m_storedPicture = pictureOf(stored, unfiltered);
    m_picture = shown.empty() ? m_storedPicture : pictureOf(shown, m_showsFiltered ? view : unfiltered);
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
        const int tint = !m_view.values().tintRegions ? 0 : selected ? 72 : 44;
        paintMask(image, sampling, placed.mask, placed.bounds(),
                  {placed.region->color, tint, selected ? 256 : 220, selected ? 230 : 150});
        paintThinParts(image, sampling, placed.mask, placed.region->color);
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
    if (m_objects && m_view.values().showRegions)
        paintObjects(image, sampling, *m_objects);
    for (const std::shared_ptr<const PixelMarks>& marks : m_marks) {
        if (marks)
            paintMarks(image, sampling, *marks);
    }
    return image;
}

std::vector<Scene::Reading> Scene::shownAt(int x, int y) const {
    std::vector<DisplayChannel> channels =
        m_showsFiltered ? std::vector<DisplayChannel>() : m_document.image()->display;
    for (const Picture::Layer& layer : m_picture.layers) {
        if (layer.channel.processing)
            channels.push_back(layer.channel);
    }
    return readingsAt(channels, x, y);
}

std::vector<double> Scene::measuredAt(int x, int y, const std::string& name) const {
    const Settings& settings = m_document.effectiveSettings();
    const OpenImage& image = *m_document.image();
    const auto stored = [&](int index) { return image.display[index].valueAt(x, y).value_or(std::nan("")); };
    std::vector<double> values;
    for (const ChannelInfo& channel : m_document.measured()) {
        if (!channel.covers(x, y) || (!name.empty() && channel.name != name))
            continue;
        const bool isDefined = channel.kind == ChannelInfo::Kind::Defined ||
                               (settings.processing.bayer && settings.processing.definesChannels());
        if (const DisplayChannel* found = computed(channel);
            found != nullptr && found->processing == settings.processing)
            values.push_back(found->valueAt(x, y).value_or(std::nan("")));
        else if (settings.level == 0 && !settings.processing.filter && !isDefined)
            values.push_back(sampleFrom(channel, stored));
    }
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

} // namespace pixtally
