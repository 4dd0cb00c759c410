#include "core/compute/TileMaker.h"

#include "core/compute/KernelTypes.h"

namespace pixtally {

void TileMaker::make(const ChannelRecipe& recipe, const PlacedTiles& targets,
                     const std::vector<const PlacedTiles*>& inputs) {
    if (recipe.kind == ChannelRecipe::Kind::Filtered) {
        convolve(recipe, targets, *inputs.front());
        return;
    }
    std::vector<std::uint32_t> placeLists;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        placeLists.push_back(targets.places[i]);
        for (const int tile : recipe.inputTiles(targets.tiles[i])) {
            for (const PlacedTiles* input : inputs)
                placeLists.push_back(input->placeOf(tile));
        }
    }
    m_device.send(m_placeLists, std::move(placeLists));
    const ChannelRecipe& input = *recipe.inputs.front();
    const Program program{Program::Kind::Derive, input.type, recipe.type};
    if (recipe.kind == ChannelRecipe::Kind::Bayer) {
        m_device.launch(program, "splitMosaic", targets.tiles.size(),
                        {targets.buffer, m_placeLists, inputs[0]->buffer, static_cast<std::uint32_t>(recipe.cell)});
        return;
    }
    if (recipe.kind == ChannelRecipe::Kind::Blanked) {
        m_device.launch(program, "blankInvalid", targets.tiles.size(),
                        {targets.buffer, m_placeLists, inputs[0]->buffer, inputs[1]->buffer, input.firstNodataKey(),
                         input.nodataKeyCount()});
        return;
    }
    m_device.launch(program, "mixChannels", targets.tiles.size(),
                    {targets.buffer, m_placeLists, inputs[0]->buffer, inputs[1]->buffer, inputs[2]->buffer,
                     std::uint32_t{recipe.kind == ChannelRecipe::Kind::Luma}, input.firstNodataKey(),
                     input.nodataKeyCount()});
}

void TileMaker::sendFilter(const ChannelRecipe& recipe) {
    if (m_sentFilter == recipe.id)
        return;
    const ChannelRecipe& input = *recipe.inputs.front();
    const Convolution& filter = recipe.convolution;
    const Size size = recipe.grid.size();
    const kernel::Window window{.nodata = input.firstNodataKey(),
                                .nodataCount = static_cast<int>(input.nodataKeyCount()),
                                .frameWidth = size.width,
                                .frameHeight = size.height,
                                .lastRow = static_cast<int>(input.pixelCount / size.width),
                                .lastRowLength = static_cast<int>(input.pixelCount % size.width),
                                .width = filter.width,
                                .height = filter.height,
                                .isSeparable = filter.isSeparable,
                                .reflects = filter.border == Border::Reflect,
                                .validOnly = filter.border == Border::Valid};
    m_device.send(m_window, std::vector{window});
    if (recipe.type == SampleType::Float64)
        m_device.send(m_weights, std::vector(filter.weights));
    else
        m_device.send(m_weights, std::vector<float>(filter.weights.begin(), filter.weights.end()));
    m_sentFilter = recipe.id;
}

void TileMaker::convolve(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input) {
    sendFilter(recipe);
    std::vector<kernel::Patch> patches;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        const PixelRect rect = recipe.grid.tileRect(targets.tiles[i]);
        kernel::Patch patch{.place = targets.places[i], .x = rect.x, .y = rect.y};
        std::ranges::transform(recipe.inputTiles(targets.tiles[i]), patch.inputs.begin(),
                               [&](int tile) { return input.placeOf(tile); });
        patches.push_back(patch);
    }
    const std::size_t count = patches.size();
    m_device.send(m_placeLists, std::move(patches));

    const DeviceLimits& limits = m_device.limits();
    const Convolution& filter = recipe.convolution;
    const Program program{Program::Kind::Convolve, recipe.inputs.front()->type};
    if (limits.gpuShape && filter.width == 3 && filter.height == 3) {
        m_device.launch(program, "convolve3x3",
                        count * (tilePixels / 4 / kernel::stripRows) / Program::groupSize(limits),
                        {targets.buffer, m_placeLists, input.buffer, m_window, m_weights});
        return;
    }
    const std::size_t ringBytes = (filter.height + 3) * kernel::ringStride * sampleBytes(recipe.type);
    const std::size_t mostScratch =
        std::min<std::size_t>(limits.allocationBytes, limits.sharesMemory ? 16 << 20 : 64 << 20);
    const std::size_t groups = std::min(
        {count, static_cast<std::size_t>(limits.computeUnits) * (limits.gpuShape ? 8 : 1), mostScratch / ringBytes});
    m_device.reserve(m_scratch, groups * ringBytes);
    m_device.launch(program, "convolve", groups,
                    {targets.buffer, m_placeLists, static_cast<std::uint32_t>(count), input.buffer, m_window, m_weights,
                     m_scratch});
}

} // namespace pixtally
