#include "core/compute/ChannelView.h"

#include "core/compute/RecipeSteps.h"
#include "core/image/Error.h"

namespace pixtally {
namespace {

// Moves the lower 32 bits to the even places, which undoes evenBits().
std::uint64_t spreadBits(std::uint64_t bits) {
    bits &= 0xffffffffU;
    bits = (bits | bits << 16) & 0x0000ffff0000ffffU;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

// A tile of a Bayer channel comes from 2 x 2 tiles of the frame. This is the one for a quarter of it, if there is one.
std::optional<int> tileOver(const TileGrid& frame, const TileGrid& channel, int tile, int quarter) {
    const int column = tile % channel.columns() * 2 + quarter % 2;
    const int row = tile / channel.columns() * 2 + quarter / 2;
    return column < frame.columns() && row < frame.rows() ? std::optional(row * frame.columns() + column)
                                                          : std::nullopt;
}

// The word of MaskBits at which row y of a quarter of a tile begins.
int wordOfQuarter(int quarter, int y) {
    return (quarter / 2 * tileSide / 2 + y) * maskWordsPerRow + quarter % 2 * 2;
}

const MaskTile* bayerPixels(const Mask& mask, const ChannelRecipe& recipe, int cell, int tile, MaskTile& storage) {
    std::array<const MaskTile*, 4> quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (const auto over = tileOver(mask.grid(), recipe.grid, tile, quarter))
            quarters[quarter] = mask.tile(*over);
    }
    if (std::ranges::count(quarters, Mask::fullTile()) == 4)
        return Mask::fullTile();
    storage.bits = {};
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int y = 0; quarters[quarter] != nullptr && y < tileSide / 2; ++y) {
            const std::uint64_t* row = &quarters[quarter]->bits[(2 * y + cell / 2) * maskWordsPerRow];
            for (int word = 0; word < maskWordsPerRow; ++word)
                storage.bits[wordOfQuarter(quarter, y) + word / 2] |= evenBits(row[word] >> cell % 2) << word % 2 * 32;
        }
    }
    return withCount(storage);
}

std::optional<Mask> measurablePixels(const ChannelRecipe& recipe, bool isFiltered) {
    const Size size = recipe.grid.size();
    const bool isCut = isFiltered && recipe.convolution.border == Border::Valid;
    if (!isCut && recipe.pixelCount == size.area())
        return std::nullopt;
    const int side = isCut ? recipe.convolution.width / 2 : 0;
    const int top = isCut ? recipe.convolution.height / 2 : 0;
    std::vector<Span> spans;
    for (int y = top; y < size.height - top; ++y) {
        const std::int64_t existing = recipe.pixelCount - std::int64_t{y} * size.width;
        spans.push_back(
            {y, side,
             static_cast<int>(std::max<std::int64_t>(std::min<std::int64_t>(existing, size.width - side), 0))});
    }
    return Mask::fromSpans(size, spans);
}

} // namespace

ChannelView::ChannelView(const Frame& frame, const Processing& processing, const ChannelInfo& channel)
    : info(channel), frameSize(frame.size()) {
    ChannelRecipes made(frame, processing, channel);
    recipe = made.samples;
    rules = {recipe->type, recipe->nodata};
    exclusions = std::move(made.exclusions);
    measurable = measurablePixels(*recipe, processing.filter.has_value());
}

std::vector<RecipePtr> ChannelView::recipes() const {
    std::vector<RecipePtr> all = thresholdChannel ? thresholdChannel->recipes() : std::vector<RecipePtr>();
    all.push_back(recipe);
    all.insert(all.end(), exclusions.begin(), exclusions.end());
    return all;
}

std::vector<int> ChannelView::inReadingOrder(std::vector<int> tiles) const {
    return isOfStack() ? tiles : inBands(std::move(tiles), recipe->grid, recipe->bandColumns());
}

std::vector<int> ChannelView::tilesUnder(std::vector<int> frameTiles) const {
    if (info.kind != ChannelInfo::Kind::Bayer)
        return inReadingOrder(std::move(frameTiles));
    const int columns = TileGrid(frameSize).columns();
    std::vector<int> tiles;
    for (const int tile : frameTiles) {
        const int column = tile % columns / 2;
        const int row = tile / columns / 2;
        if (column < recipe->grid.columns() && row < recipe->grid.rows())
            tiles.push_back(row * recipe->grid.columns() + column);
    }
    return inReadingOrder(sortedOnce(std::move(tiles)));
}

void ChannelView::copyOver(int tile, const Mask& from, Mask& to) const {
    if (info.kind != ChannelInfo::Kind::Bayer) {
        to.copyTile(tile, from);
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (const auto over = tileOver(to.grid(), recipe->grid, tile, quarter))
            to.copyTile(*over, from);
    }
}

const MaskTile* ChannelView::pixelsOf(const Mask& mask, int tile, MaskTile& storage) const {
    const MaskTile* pixels =
        info.kind == ChannelInfo::Kind::Bayer ? bayerPixels(mask, *recipe, info.index, tile, storage) : mask.tile(tile);
    const MaskTile* allowed = measurable ? measurable->tile(tile) : Mask::fullTile();
    if (pixels == nullptr || allowed == nullptr)
        return nullptr;
    if (allowed == Mask::fullTile())
        return pixels;
    std::ranges::transform(pixels->bits, allowed->bits, storage.bits.begin(), std::bit_and());
    return withCount(storage);
}

void ChannelView::addToFrame(Mask& mask, int tile, const MaskBits& bits) const {
    if (info.kind != ChannelInfo::Kind::Bayer) {
        mask.setTile(tile, bits);
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        const auto over = tileOver(mask.grid(), recipe->grid, tile, quarter);
        if (!over)
            continue;
        MaskBits spread{};
        for (int y = 0; y < tileSide / 2; ++y) {
            for (int word = 0; word < maskWordsPerRow; ++word) {
                spread[(2 * y + info.index / 2) * maskWordsPerRow + word] =
                    spreadBits(bits[wordOfQuarter(quarter, y) + word / 2] >> word % 2 * 32) << info.index % 2;
            }
        }
        mask.setTile(*over, spread);
    }
}

ChannelViewPtr makeView(const Frame& frame, const Settings& settings, const ChannelInfo& channel) {
    const auto view = std::make_shared<ChannelView>(frame, settings.processing, channel);
    view->rules.saturation = settings.saturation ? settings.saturation : channel.saturation;
    if (settings.threshold) {
        view->threshold = settings.threshold->range;
        if (!settings.processing.bayer) {
            const ChannelInfo deciding = findThresholdChannel(frame, settings);
            view->thresholdChannel = std::make_shared<const ChannelView>(frame, settings.processing, deciding);
        }
    }
    return view;
}

ChannelViewPtr withoutThreshold(const ChannelViewPtr& view) {
    if (!view->threshold)
        return view;
    const auto copy = std::make_shared<ChannelView>(*view);
    copy->threshold.reset();
    copy->thresholdChannel = nullptr;
    return copy;
}

ChannelViewPtr varied(const ChannelViewPtr& view, const Variation& variation) {
    if (variation == Variation())
        return view;
    const auto copy = std::make_shared<ChannelView>(*view);
    copy->variation = variation;
    if (variation.distanceFrom) {
        copy->info.type = SampleType::Float64;
        copy->rules = {SampleType::Float64};
        if (!view->isOfStack())
            copy->recipe = distanceRecipe(view->recipe, *variation.distanceFrom);
        if (view->threshold && !view->thresholdChannel)
            copy->thresholdChannel = view;
    }
    return copy;
}

ChannelViewPtr stackView(const ChannelView& ofFrame) {
    const auto view = std::make_shared<ChannelView>(ofFrame);
    view->frameSize = {};
    view->recipe = nullptr;
    view->rules.nodata.reset(); // Each frame has its own, which is taken out as the frame's tally is added.
    view->measurable.reset();
    view->exclusions.clear();
    view->thresholdChannel = nullptr;
    return view;
}

const MaskTile* withCount(MaskTile& tile) {
    tile.count = 0;
    for (const std::uint64_t word : tile.bits) {
        if (word != 0)
            tile.count += word == ~std::uint64_t{0} ? 64 : std::popcount(word);
    }
    return tile.count == 0 ? nullptr : tile.count == tilePixels ? Mask::fullTile() : &tile;
}

} // namespace pixtally
