#include "core/profiles/Profiler.h"

#include "core/io/report/ResultTables.h"
#include "core/labels/Remaking.h"
#include "core/profiles/LineProfile.h"

namespace pixtally {
namespace {

// Each takes about 30 kB.
constexpr std::size_t mostRememberedTiles = 4096;

// How many pixels of level 0 one measured pixel is wide and high.
Point scaleOf(const Frame& frame) {
    const Size full = frame.fullSize.value_or(frame.size());
    return {static_cast<double>(full.width) / frame.size().width,
            static_cast<double>(full.height) / frame.size().height};
}

Along onGridOf(const Frame& frame, Along along) {
    for (Point* point : {&along.centre, &along.from, &along.to})
        *point = {point->x / scaleOf(frame).x, point->y / scaleOf(frame).y};
    return along;
}

// The length from one place to the next.
std::pair<double, QString> stepOf(const Frame& frame, const Along& along, const std::optional<PixelSize>& pixelSize) {
    const Point scale = scaleOf(frame);
    PixelSize pixel = pixelSize.value_or(PixelSize{scale.x, scale.y, "pixels"});
    if (along.kind == Along::Kind::Radius && std::abs(pixel.width / scale.x / (pixel.height / scale.y) - 1) > 1e-9)
        pixel = {scale.x, scale.y, "pixels"}; // A ring of such pixels has no one radius.
    double step = along.kind == Along::Kind::Y ? pixel.height : pixel.width;
    if (along.kind == Along::Kind::Line && pixel.width != pixel.height) {
        const Point direction = LinePoints(onGridOf(frame, along), frame.size()).direction;
        step = std::hypot(direction.x * pixel.width, direction.y * pixel.height);
    }
    return {step, QString::fromStdString(pixel.unit)};
}

// To the columns from index on. Returns how many rows that is.
std::size_t appendPlaces(Table& table, const ProfileSums& sums, double middle, double step) {
    const std::span columns = std::span(table.columns).subspan(LabelColumnCount);
    const std::size_t before = columns[0].size();
    for (int index = sums.first; const Sums<long double>& place : sums.places) {
        const int own = index++;
        if (!place.isCovered)
            continue;
        const auto count = static_cast<long double>(place.count);
        const long double variance = (place.squares - place.sum * place.sum / count) / count;
        const std::array<long double, 5> figures{place.first + place.sum / count, std::sqrt(std::max(variance, 0.0L)),
                                                 place.min, place.max, place.first * count + place.sum};
        columns[0].append(static_cast<double>(own));
        columns[1].append((own + middle) * step);
        columns[3].append(static_cast<double>(count));
        for (std::size_t figure = 0; figure < figures.size(); ++figure)
            columns[4 + figure].append(count > 0 ? static_cast<double>(figures[figure]) : NAN);
    }
    return columns[0].size() - before;
}

} // namespace

void Profiles::add(const Profiles& other) {
    SameChannelsCheck check;
    check.accept(channels);
    check.check(other.channels);
    channels = other.channels;
    thresholdLevel = regions.empty() || thresholdLevel == other.thresholdLevel ? other.thresholdLevel : std::nullopt;
    failures.insert(other.failures.begin(), other.failures.end());
    for (const auto& [id, more] : other.regions) {
        regions[id].resize(more.size());
        for (std::size_t channel = 0; channel < more.size(); ++channel)
            regions[id][channel].add(more[channel]);
    }
}

Measurement Profiles::labelled(const Labeller& labeller, const QString& file, std::optional<int> frame, Request request,
                               Notices notices) const {
    Result result{.channels = channels, .failures = failures, .thresholdLevel = thresholdLevel};
    request.regions.clear();
    for (const auto& [id, sums] : regions) {
        request.regions.push_back({id});
        result.regions.push_back(failures.contains(id) ? nullptr
                                                       : std::make_shared<const std::vector<ChannelResult>>());
    }
    Measurement measurement = labeller.label(file, frame, request, std::move(result), std::move(notices));
    const Along& along = *request.settings.profile;
    const auto [step, unit] = stepOf(*request.frame, along, measurement.pixelSize);
    Table table = profileColumns();
    for (int region = 0; region < std::ssize(measurement.regionIds); ++region) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            const std::size_t rows = appendPlaces(table, regions.at(measurement.regionIds[region])[channel],
                                                  along.kind == Along::Kind::Line ? 0 : 0.5, step);
            appendRegionLabels(table, measurement, region, rows);
            table.columns[ChannelColumn].appendText(QString::fromStdString(channels[channel].name), rows);
            table.columns[LabelColumnCount + 2].appendText(unit, rows);
        }
    }
    measurement.profile = std::make_shared<const Table>(std::move(table));
    return measurement;
}

Profiles Profiler::measure(Engine& engine, Request request, const Progress& progress) {
    const Frame& frame = *request.frame;
    Profiles profiles{measuredChannels(frame, request.settings)};
    const Along along = onGridOf(frame, *request.settings.profile);
    const std::optional<LinePoints> line =
        along.kind == Along::Kind::Line ? std::optional(LinePoints(along, frame.size())) : std::nullopt;
    request.live = request.quick = false;
    request.settings.threshold = engine.settledThreshold(request, shareOf(progress, 0, 0), &profiles.thresholdLevel);

    // While this is cancelled or lets other work pass, nothing counts as remembered.
    auto before = std::exchange(m_areas, {});
    if (std::exchange(m_frame, request.frame).lock() != request.frame ||
        std::exchange(m_settings, request.settings) != request.settings)
        before.clear();
    m_settings = request.settings;
    decltype(m_areas) areas;
    std::size_t tiles = 0;
    const auto count = static_cast<double>(profiles.channels.size() * request.regions.size());
    for (std::size_t index = 0, done = 0; index < profiles.channels.size(); ++index) {
        const ProfileChannel channel(engine, request.frame, request.settings, profiles.channels[index]);
        for (const RegionMask& region : request.regions) {
            const Progress own = shareOf(progress, done / count, (done + 1) / count);
            ++done;
            ProfileSums& sums = profiles.regions[region.id].emplace_back();
            try {
                const std::tuple key(region.id, region.isBackground, index);
                tiles += m_remembers && !line ? region.mask.usedTiles().size() : 0;
                sums = line ? sumsAlongLine(channel, *line, region, own)
                            : (areas[key] = std::move(before[key]))
                                  .measure(channel, along, region, m_remembers && tiles <= mostRememberedTiles, own);
            } catch (const Error& error) {
                if (!error.place())
                    throw;
                profiles.failures.try_emplace(region.id, error);
            }
        }
    }
    m_areas = std::move(areas);
    return profiles;
}

} // namespace pixtally
