#include "core/operands/Reducer.h"

#include "core/io/decode/Limits.h"
#include "core/operands/Accumulator.h"
#include "core/threads/Background.h"

#include <QThread>

namespace pixtally {
namespace {

struct Plan {
    Plan(FrameSeries ofFrames, Reduction kind) : series(std::move(ofFrames)), reduction(kind), grid(series.size) {
        const std::size_t budget = std::clamp<std::size_t>(pixelMemory() / 4, 1 << 20, 256 << 20);
        const std::size_t rowBytes = Accumulator::bytesPerPixel(reduction, series.type, series.count) * width;
        rowsAtOnce = static_cast<int>(std::clamp<std::size_t>(budget / rowBytes, 1, height));
        tilesAtOnce = static_cast<int>(std::clamp<std::size_t>(budget / rowBytes / height, 1, grid.tileCount()));
    }

    FrameSeries series;
    Reduction reduction;
    TileGrid grid;
    SampleType resultType = series.kind.reduced(reduction, series.count).losslessType();
    int width = std::min(series.size.width, tileSide); // Of the part of a tile that is reduced.
    int height = std::min(series.size.height, tileSide);
    int rowsAtOnce = 0; // Fewer than a tile's only for the median of very many frames.
    int tilesAtOnce = 0;
};

// The reduction of some ascending tiles, a frame at a time.
class Piece {
public:
    Piece(const Plan& plan, std::vector<int> tiles, std::function<std::byte*(std::size_t)> target)
        : m_plan(plan), m_tiles(std::move(tiles)), m_target(std::move(target)) {}

    bool isDone() const { return m_top >= m_plan.height; }
    double fractionDone() const { return (m_top + 1.0 * m_frame / m_plan.series.count * rows()) / m_plan.height; }
    void addNextFrame(const Progress& progress, const GapSink& gap);

private:
    int rows() const { return std::min(m_plan.rowsAtOnce, m_plan.height - m_top); }
    std::size_t pixelsOfTile() const { return std::size_t{1} * rows() * m_plan.width; }
    void forEachSlot(const std::function<void(std::size_t)>& work) const {
        forEachInParallel(static_cast<int>(m_tiles.size()), QThread::idealThreadCount(),
                          [&](int slot, int) { work(slot); });
    }
    void add(std::size_t slot, const std::byte* samples) const;
    void finish(std::size_t slot) const;

    const Plan& m_plan;
    std::vector<int> m_tiles;
    std::function<std::byte*(std::size_t)> m_target; // By the tile's place among these.
    std::unique_ptr<Accumulator> m_sums;
    FrameSeries::Values m_last; // What it shares with the next frame is then not read again.
    int m_top = 0;
    int m_frame = 0;
};

void Piece::add(std::size_t slot, const std::byte* samples) const {
    const std::size_t rowBytes = tileSide * sampleBytes(m_plan.series.type);
    const int rowsEach = m_plan.width == tileSide ? rows() : 1;
    for (int row = 0; row < rows(); row += rowsEach) {
        m_sums->add(m_frame, slot * pixelsOfTile() + std::size_t{1} * row * m_plan.width,
                    std::size_t{1} * rowsEach * m_plan.width, samples + (m_top + row) * rowBytes);
    }
}

void Piece::finish(std::size_t slot) const {
    const PixelRect rect = m_plan.grid.tileRect(m_tiles[slot]);
    std::array<double, tileSide> results{};
    for (int row = 0; row < std::min(rows(), rect.height - m_top); ++row) {
        m_sums->finish(slot * pixelsOfTile() + std::size_t{1} * row * m_plan.width, rect.width, results.data());
        storeSamples(std::span(results).first(rect.width), m_plan.resultType,
                     m_target(slot) + sampleBytes(m_plan.resultType) * tileSide * (m_top + row));
    }
}

void Piece::addNextFrame(const Progress& progress, const GapSink& gap) {
    const FrameSeries& series = m_plan.series;
    if (m_frame == 0)
        m_sums = Accumulator::make(m_plan.reduction, series.type, m_tiles.size() * pixelsOfTile(), series.count);
    m_last = series.open(m_frame, std::ssize(m_tiles) < m_plan.grid.tileCount(), progress);
    const TileWalk walk{[&](int tile, const std::byte* samples) {
                            add(std::ranges::lower_bound(m_tiles, tile) - m_tiles.begin(), samples);
                        },
                        progress, gap};
    if (!m_last.plane)
        m_last.read(m_tiles, walk);
    else if (!m_last.plane->isInMemory())
        forEachTile(*m_last.plane, m_tiles, walk);
    else
        forEachSlot([&](std::size_t slot) { add(slot, m_last.plane->tile(m_tiles[slot])); });
    if (++m_frame < series.count)
        return;
    forEachSlot([this](std::size_t slot) { finish(slot); });
    m_sums.reset();
    m_frame = 0;
    m_top += m_plan.rowsAtOnce;
}

// Whoever waits for the tiles does the work.
class ReducedTiles : public PendingTiles {
public:
    ReducedTiles(std::shared_ptr<const Plan> plan, std::vector<int> tiles)
        : m_plan(std::move(plan)), m_tiles(std::move(tiles)) {}

    bool waitFor(std::chrono::milliseconds patience) override;
    const std::byte* tile(int index) const override {
        return &m_samples[(std::ranges::lower_bound(m_tiles, index) - m_tiles.begin()) * tileBytes()];
    }
    std::vector<Error> gaps() const override { return m_gaps; }

private:
    std::size_t tileBytes() const { return tilePixels * sampleBytes(m_plan->resultType); }
    void noteGap(const Error& gap) {
        if (std::ranges::count(m_gaps, gap.place(), &Error::place) == 0)
            m_gaps.push_back(gap);
    }

    std::shared_ptr<const Plan> m_plan;
    std::vector<int> m_tiles;
    std::vector<std::byte> m_samples;
    std::vector<Error> m_gaps;
    std::optional<Piece> m_piece;
    std::size_t m_done = 0;
};

bool ReducedTiles::waitFor(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    m_samples.resize(m_tiles.size() * tileBytes());
    while (m_done < m_tiles.size()) {
        const std::span next =
            std::span(m_tiles).subspan(m_done, std::min<std::size_t>(m_plan->tilesAtOnce, m_tiles.size() - m_done));
        if (!m_piece)
            m_piece.emplace(*m_plan, std::vector(next.begin(), next.end()),
                            [this](std::size_t slot) { return &m_samples[(m_done + slot) * tileBytes()]; });
        bool hasFailed = false;
        try {
            m_piece->addNextFrame({}, [this](const Error& gap) { noteGap(gap); });
        } catch (const Error& error) {
            hasFailed = true;
            for (const int tile : next)
                noteGap(error.at(m_plan->grid.tileRect(tile)));
        }
        if (hasFailed || m_piece->isDone()) {
            m_done += next.size();
            m_piece.reset();
        }
        if (std::chrono::steady_clock::now() >= deadline)
            break;
    }
    return m_done == m_tiles.size();
}

class ReducedSource : public TileSource {
public:
    explicit ReducedSource(std::shared_ptr<const Plan> plan) : m_plan(std::move(plan)) {}

    std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency) const override {
        return std::make_unique<ReducedTiles>(m_plan, std::move(tiles));
    }
    int tilesAtOnce() const override { return 32; }
    int bandColumns() const override { return 32; }

private:
    std::shared_ptr<const Plan> m_plan;
};

} // namespace

Operands::Reduced reduce(const FrameSeries& series, Reduction reduction, const Progress& progress) {
    const auto plan = std::make_shared<const Plan>(series, reduction);
    const ValueKind kind = series.kind.reduced(reduction, series.count);
    if (!series.isInMemory || planeBytes(series.size, plan->resultType, 1) > static_cast<double>(pixelMemory()))
        return {std::make_shared<const Plane>(series.size, plan->resultType, 0,
                                              std::make_shared<const ReducedSource>(plan)),
                kind};
    requireMemory(planeBytes(series.size, plan->resultType, 1));
    const auto result = std::make_shared<Plane>(series.size, plan->resultType);
    const std::vector<int> all = tilesIn(plan->grid, wholeRect(series.size));
    for (std::span<const int> left = all; !left.empty();) {
        const std::span next = left.first(std::min<std::size_t>(plan->tilesAtOnce, left.size()));
        Piece piece(*plan, {next.begin(), next.end()}, [&](std::size_t slot) { return result->tile(next[slot]); });
        const Progress ofAll = [&](double) {
            return !progress || progress((next.front() + piece.fractionDone() * static_cast<double>(next.size())) /
                                         static_cast<double>(all.size()));
        };
        while (!piece.isDone()) {
            reportProgress(ofAll, 0);
            piece.addNextFrame(ofAll, {});
        }
        left = left.subspan(next.size());
    }
    return {result, kind};
}

} // namespace pixtally
