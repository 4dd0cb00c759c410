#include "core/io/exchange/FilteredTiff.h"

#include "core/formula/ValueKind.h"
#include "core/io/decode/Limits.h"
#include "core/io/exchange/HyperstackWriter.h"
#include "core/io/exchange/TiffWriter.h"

#include <cmath>

namespace pixtally {
namespace {

// The measured channels of one frame, less the margin that a valid border leaves out.
class FilteredPage {
public:
    FilteredPage(Engine& engine, FramePtr frame, const Settings& settings);

    // All channels, interleaved, in a type that holds them all.
    Raster raster() const;
    Raster float32Channel(std::size_t channel) const;
    std::vector<std::string> channelNames() const;

private:
    // Fills every stride-th sample of the pixels of an area of the page.
    void fill(const ChannelInfo& channel, PixelRect area, SampleType type, std::byte* pixels, std::size_t stride) const;
    bool fillsPage(const ChannelInfo& channel) const {
        return channel.size == m_kept.grownBy(m_kept.x, m_kept.y).size();
    }
    SampleType commonType() const;

    Engine& m_engine;
    FramePtr m_frame;
    const Processing& m_processing;
    std::vector<ChannelInfo> m_channels;
    std::optional<PixelSize> m_pixelSize;
    PixelRect m_kept;
};

FilteredPage::FilteredPage(Engine& engine, FramePtr frame, const Settings& settings)
    : m_engine(engine), m_frame(std::move(frame)), m_processing(settings.processing),
      m_channels(measuredChannels(*m_frame, settings)), m_pixelSize(settings.pixelSize.of(*m_frame)) {
    if (m_processing.filter && m_processing.border == Border::Valid) {
        m_kept.x = m_processing.filter->width / 2;
        m_kept.y = m_processing.filter->height / 2;
    }
    // The channels of a Bayer mosaic with odd sides differ by a row or a column, which is then NaN.
    for (const ChannelInfo& channel : m_channels) {
        m_kept.width = std::max(m_kept.width, channel.size.width - 2 * m_kept.x);
        m_kept.height = std::max(m_kept.height, channel.size.height - 2 * m_kept.y);
    }
    if (m_kept.width == 0 || m_kept.height == 0)
        throw Error(ErrorCode::FilterLargerThanFrame);
    if (m_pixelSize && m_processing.bayer)
        m_pixelSize = {2 * m_pixelSize->width, 2 * m_pixelSize->height, m_pixelSize->unit};
}

void FilteredPage::fill(const ChannelInfo& channel, PixelRect area, SampleType type, std::byte* pixels,
                        std::size_t stride) const {
    const TileGrid grid(channel.size);
    const std::size_t step = stride * sampleBytes(type);
    for (int y = 0; !fillsPage(channel) && y < area.height; ++y)
        storeSamples(std::vector<double>(area.width, NAN), type, pixels + step * area.width * y, stride);
    area.x += m_kept.x;
    area.y += m_kept.y;
    const auto copy = [&]<typename Sample>(int tile, const Sample* samples) {
        const PixelRect part = overlap(grid.tileRect(tile), area);
        std::array<double, tileSide> row{};
        for (int y = part.y; y < part.bottom(); ++y) {
            const Sample* first = samples + y % tileSide * tileSide + part.x % tileSide;
            std::transform(first, first + part.width, row.begin(),
                           [](Sample sample) { return static_cast<double>(sample); });
            storeSamples(std::span(row).first(part.width), type,
                         pixels + step * area.width * (y - area.y) + step * (part.x - area.x), stride);
        }
    };
    const auto copyAnyType = [&](int tile, const std::byte* samples) {
        visitSampleType(channel.tileType,
                        [&]<typename Sample>(Sample) { copy(tile, reinterpret_cast<const Sample*>(samples)); });
    };
    m_engine.readTiles(m_frame, m_processing, channel.name, tilesIn(grid, area), {copyAnyType});
}

SampleType FilteredPage::commonType() const {
    ValueKind all = ValueKind::ofWholes(0, 0);
    for (const ChannelInfo& channel : m_channels) {
        all = ValueKind::of(Op::If, std::array{all, all, ValueKind::ofSamples(channel.tileType)});
        all.mayBeMissing = all.mayBeMissing || !fillsPage(channel);
    }
    return all.losslessType();
}

Raster FilteredPage::raster() const {
    const auto isStored = [&](std::size_t place, std::optional<int> index) {
        return place < m_channels.size() && m_channels[place].kind == ChannelInfo::Kind::Stored &&
               m_channels[place].index == index;
    };
    const SampleType type = commonType();
    const bool isRgb = m_frame->colorModel == ColorModel::Rgb && isStored(0, 0) && isStored(1, 1) && isStored(2, 2);
    return {.size = {m_kept.width, m_kept.height},
            .type = type,
            .channels = static_cast<int>(m_channels.size()),
            .isRgb = isRgb,
            .lastIsAlpha = isStored(m_channels.size() - 1, m_frame->alphaChannel),
            .orientation = m_frame->orientation,
            .pixelSize = m_pixelSize,
            .channelNames = isRgb ? std::vector<std::string>() : channelNames(),
            .tileBandColumns = fitsInPixelMemory(*m_frame)
                                   ? std::nullopt
                                   : std::optional(m_frame->channels.front().plane->bandColumns()),
            .sourceTop = m_kept.y,
            .fill = [this, type](PixelRect area, std::byte* pixels) {
                for (std::size_t channel = 0; channel < m_channels.size(); ++channel)
                    fill(m_channels[channel], area, type, pixels + channel * sampleBytes(type), m_channels.size());
            }};
}

Raster FilteredPage::float32Channel(std::size_t channel) const {
    return {.size = {m_kept.width, m_kept.height},
            .type = SampleType::Float32,
            .sourceTop = m_kept.y,
            .fill = [this, channel](PixelRect area, std::byte* pixels) {
                fill(m_channels[channel], area, SampleType::Float32, pixels, 1);
            }};
}

// None for a single channel with the standard name.
std::vector<std::string> FilteredPage::channelNames() const {
    std::vector<std::string> names(m_channels.size());
    std::ranges::transform(m_channels, names.begin(), &ChannelInfo::name);
    return names == std::vector<std::string>{"Y"} ? std::vector<std::string>() : names;
}

// ImageJ has slices and times. Plain frames are its slices, unless the file has axes that it knows: then they follow
// one another in time.
class HyperstackOrder {
public:
    explicit HyperstackOrder(const std::vector<StackAxis>& axes) {
        const bool hasTime = std::ranges::count(axes, StackAxis::Kind::Time, &StackAxis::kind) > 0;
        auto sliceAxis = std::ranges::find(axes, StackAxis::Kind::Slice, &StackAxis::kind);
        if (sliceAxis == axes.end() && !hasTime)
            sliceAxis = axes.begin();
        for (auto axis = axes.begin(); axis != axes.end(); ++axis) {
            (axis == sliceAxis ? m_slices : m_times) *= axis->length;
            if (axis < sliceAxis)
                m_sliceStride *= axis->length;
        }
    }

    int slices() const { return m_slices; }
    int times() const { return m_times; }
    // The file's frame that comes at this place, where slices vary faster than times.
    int frameAt(int place) const {
        const int time = place / m_slices;
        return time % m_sliceStride + m_sliceStride * (place % m_slices + m_slices * (time / m_sliceStride));
    }

private:
    int m_slices = 1;
    int m_times = 1;
    int m_sliceStride = 1; // How many of the file's frames lie between one slice and the next.
};

// The mean step of a series, or 0 if a value is missing or strays by more than a tenth of it, as after a pause.
double evenStepOf(int count, const std::function<std::optional<double>(int)>& valueAt) {
    if (count < 2)
        return 0;
    const double first = valueAt(0).value_or(NAN);
    const double step = (valueAt(count - 1).value_or(NAN) - first) / (count - 1);
    for (int i = 0; i < count; ++i) {
        if (!(std::abs(valueAt(i).value_or(NAN) - first - i * step) <= std::abs(step) / 10))
            return 0;
    }
    return QByteArray::number(step, 'g', 12).toDouble();
}

HyperstackShape hyperstackShapeOf(int channels, const HyperstackOrder& order,
                                  const std::function<FrameCoordinates(int)>& coordinatesAt) {
    HyperstackShape shape{channels, order.slices(), order.times()};
    if (!coordinatesAt)
        return shape;
    const auto at = [&](int place) { return coordinatesAt(order.frameAt(place)); };
    if (const FrameCoordinates first = at(0); first.position && !first.positionUnit.empty()) {
        const double step = evenStepOf(shape.slices, [&](int slice) { return at(slice).position; });
        // ImageJ's slices always rise.
        shape.spacing = std::abs(step);
        shape.firstPosition = step > 0 ? *first.position : 0;
        shape.spacingUnit = first.positionUnit;
    }
    if (shape.times > 1)
        shape.interval = evenStepOf(shape.times, [&](int time) { return at(time * shape.slices).time; });
    else if (shape.spacing == 0)
        shape.interval = evenStepOf(shape.slices, [&](int slice) { return at(slice).time; });
    return shape;
}

// A hyperstack says all this once. A frame that states no pixel size contradicts none.
bool fitsHyperstack(const Raster& frame, const Raster& first) {
    return frame.size == first.size && frame.channelNames == first.channelNames &&
           (!frame.pixelSize || !first.pixelSize || frame.pixelSize == first.pixelSize);
}

} // namespace

void writeFilteredHyperstack(const QString& path, Engine& engine, const std::vector<StackAxis>& axes,
                             const std::function<FramePtr(int)>& frameAt, const Settings& settings,
                             const Progress& progress, const std::function<FrameCoordinates(int)>& coordinatesAt) {
    const HyperstackOrder order(axes);
    const int frameCount = order.slices() * order.times();
    std::unique_ptr<HyperstackWriter> writer;
    Raster first;
    for (int place = 0; place < frameCount; ++place) {
        const FilteredPage page(engine, frameAt(order.frameAt(place)), settings);
        Raster frame = page.raster();
        frame.channelNames = page.channelNames();
        if (!writer) {
            first = frame;
            first.fill = {}; // It would outlive its page.
            writer = std::make_unique<HyperstackWriter>(path, first,
                                                        hyperstackShapeOf(first.channels, order, coordinatesAt));
        }
        if (!fitsHyperstack(frame, first))
            throw Error(ErrorCode::NoHyperstack, {std::to_string(order.frameAt(place))});
        for (int channel = 0; channel < frame.channels; ++channel) {
            writer->addPage(page.float32Channel(channel), [&](double done) {
                return !progress || progress((place + (channel + done) / frame.channels) / frameCount);
            });
        }
    }
    writer->commit();
}

void writeFilteredPages(const QString& path, Engine& engine, int pageCount, const std::function<FramePtr(int)>& frameAt,
                        const Settings& settings, const Progress& progress) {
    std::unique_ptr<TiffWriter> writer;
    for (int index = 0; index < pageCount; ++index) {
        const FilteredPage page(engine, frameAt(index), settings);
        const Raster raster = page.raster();
        if (!writer)
            writer = std::make_unique<TiffWriter>(path, raster, pageCount);
        writer->addPage(raster, [&](double done) { return !progress || progress((index + done) / pageCount); });
    }
    if (writer)
        writer->commit();
}

void writeFilteredTiff(const QString& path, Engine& engine, const FramePtr& frame, const Settings& settings,
                       const Progress& progress) {
    const auto frameAt = [&](int) { return frame; };
    writeFilteredPages(path, engine, 1, frameAt, settings, progress);
}

} // namespace pixtally
