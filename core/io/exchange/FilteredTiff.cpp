#include "core/io/exchange/FilteredTiff.h"

#include "core/io/exchange/TiffWriter.h"

#include <cstring>
#include <limits>
#include <numeric>

namespace pixtally {
namespace {

// The filtered channels of one frame, less the margin that a valid border leaves out.
class FilteredPage {
public:
    FilteredPage(Engine& engine, FramePtr frame, const Settings& settings);

    Raster raster() const;

private:
    template <typename Sample>
    void fill(int top, int rows, Sample* band) const;

    Engine& m_engine;
    FramePtr m_frame;
    const Processing& m_processing;
    std::vector<ChannelInfo> m_channels;
    PixelRect m_kept;
};

FilteredPage::FilteredPage(Engine& engine, FramePtr frame, const Settings& settings)
    : m_engine(engine), m_frame(std::move(frame)), m_processing(settings.processing),
      m_channels(measuredChannels(*m_frame, settings)) {
    if (!m_processing.filter)
        throw Error(ErrorCode::FilterUnknown, {""});
    if (m_processing.border == Border::Valid) {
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
}

template <typename Sample>
void FilteredPage::fill(int top, int rows, Sample* band) const {
    const std::size_t stride = m_channels.size();
    std::fill_n(band, stride * m_kept.width * rows, std::numeric_limits<Sample>::quiet_NaN());
    const int firstY = top + m_kept.y;
    for (std::size_t channel = 0; channel < stride; ++channel) {
        const TileGrid grid(m_channels[channel].size);
        if (firstY >= grid.size().height)
            continue;
        std::vector<int> tiles(grid.columns());
        std::iota(tiles.begin(), tiles.end(), grid.tileAt(0, firstY));
        m_engine.readTiles(
            m_frame, m_processing, m_channels[channel].name, tiles, [&](int tile, const std::byte* from) {
                const PixelRect rect = grid.tileRect(tile);
                const int right = std::min(rect.x + rect.width, m_kept.x + m_kept.width);
                for (int y = firstY; y < std::min(firstY + rows, rect.y + rect.height); ++y) {
                    Sample* row = band + stride * m_kept.width * (y - firstY) + channel;
                    for (int x = std::max(rect.x, m_kept.x); x < right; ++x) {
                        std::memcpy(row + stride * (x - m_kept.x),
                                    from + sizeof(Sample) * ((y - rect.y) * tileSide + x - rect.x), sizeof(Sample));
                    }
                }
            });
    }
}

Raster FilteredPage::raster() const {
    const auto isStored = [&](std::size_t place, std::optional<int> index) {
        return place < m_channels.size() && m_channels[place].kind == ChannelInfo::Kind::Stored &&
               m_channels[place].index == index;
    };
    const SampleType type = m_channels.front().type;
    const bool isRgb = m_frame->colorModel == ColorModel::Rgb && isStored(0, 0) && isStored(1, 1) && isStored(2, 2);
    std::vector<std::string> names(m_channels.size());
    std::ranges::transform(m_channels, names.begin(), &ChannelInfo::name);
    if (isRgb || names == std::vector<std::string>{"Y"})
        names.clear();
    std::optional<PixelSize> pixelSize = m_frame->pixelSize;
    if (pixelSize && m_processing.bayer)
        pixelSize = {2 * pixelSize->width, 2 * pixelSize->height, pixelSize->unit};
    return {.size = {m_kept.width, m_kept.height},
            .type = type,
            .channels = static_cast<int>(m_channels.size()),
            .isRgb = isRgb,
            .lastIsAlpha = isStored(m_channels.size() - 1, m_frame->alphaChannel),
            .orientation = m_frame->orientation,
            .pixelSize = pixelSize,
            .channelNames = names,
            .sourceTop = m_kept.y,
            .fill = [this, type](int top, int rows, std::byte* band) {
                if (type == SampleType::Float64)
                    fill(top, rows, reinterpret_cast<double*>(band));
                else
                    fill(top, rows, reinterpret_cast<float*>(band));
            }};
}

} // namespace

void writeFilteredPages(const QString& path, Engine& engine, int pageCount, const std::function<FramePtr(int)>& frameAt,
                        const Settings& settings, const Progress& progress) {
    std::unique_ptr<TiffWriter> writer;
    for (int index = 0; index < pageCount; ++index) {
        const FilteredPage page(engine, frameAt(index), settings);
        const Raster raster = page.raster();
        if (!writer)
            writer = std::make_unique<TiffWriter>(path, raster.rowBytes() * raster.size.height * pageCount);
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
