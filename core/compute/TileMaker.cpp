#include "core/compute/TileMaker.h"

#include "core/compute/KernelTypes.h"

namespace pixtally {

void TileMaker::make(const ChannelRecipe& recipe, const PlacedTiles& targets,
                     const std::vector<const PlacedTiles*>& inputs) {
    if (recipe.hasWindow()) {
        sendWindows(recipe, targets, *inputs.front());
        if (recipe.kind == ChannelRecipe::Kind::Ranked)
            rank(recipe, targets, *inputs.front());
        else
            convolve(recipe, targets, *inputs.front());
        return;
    }
    std::vector<std::uint32_t> placeLists;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        placeLists.push_back(targets.places[i]);
        if (const PixelRect rect = recipe.grid.tileRect(targets.tiles[i]); recipe.expression)
            placeLists.insert(placeLists.end(),
                              {static_cast<std::uint32_t>(rect.x), static_cast<std::uint32_t>(rect.y)});
        for (const int tile : recipe.inputTiles(targets.tiles[i])) {
            for (const PlacedTiles* input : inputs)
                placeLists.push_back(input->placeOf(tile));
        }
    }
    m_device.send(m_placeLists, std::move(placeLists));
    if (recipe.expression) {
        workOut(recipe, targets, inputs);
        return;
    }
    const ChannelRecipe& input = *recipe.inputs.front();
    const KernelProgram program{KernelProgram::Kind::Derive, input.type, recipe.type};
    if (recipe.kind == ChannelRecipe::Kind::Bayer) {
        m_device.launch(program, "splitMosaic", targets.tiles.size(),
                        {targets.buffer, m_placeLists, inputs[0]->buffer, static_cast<std::uint32_t>(recipe.cell)});
        return;
    }
    m_device.launch(program, "mixChannels", targets.tiles.size(),
                    {targets.buffer, m_placeLists, inputs[0]->buffer, inputs[1]->buffer, inputs[2]->buffer,
                     std::uint32_t{recipe.kind == ChannelRecipe::Kind::Luma}, input.firstNodataKey(),
                     input.nodataKeyCount()});
}

void TileMaker::workOut(const ChannelRecipe& recipe, const PlacedTiles& targets,
                        const std::vector<const PlacedTiles*>& inputs) {
    KernelProgram program{KernelProgram::Kind::Formula, SampleType::Float64, recipe.type, recipe.expression};
    std::vector<KernelArgument> arguments{targets.buffer, m_placeLists,
                                          m_device.send(m_numbers, std::vector(recipe.expression->numbers))};
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        program.inputs.push_back(recipe.inputs[i]->type);
        arguments.emplace_back(inputs[i]->buffer);
    }
    m_device.launch(program, "formula", targets.tiles.size(), arguments);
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

void TileMaker::sendWindows(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input) {
    sendFilter(recipe);
    std::vector<kernel::Patch> patches;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        const PixelRect rect = recipe.grid.tileRect(targets.tiles[i]);
        kernel::Patch patch{.place = targets.places[i], .x = rect.x, .y = rect.y};
        std::ranges::transform(recipe.inputTiles(targets.tiles[i]), patch.inputs.begin(),
                               [&](int tile) { return input.placeOf(tile); });
        patches.push_back(patch);
    }
    m_device.send(m_placeLists, std::move(patches));
}

std::size_t TileMaker::reserveScratch(std::size_t tiles, std::size_t groupBytes) {
    const DeviceLimits& limits = m_device.limits();
    const std::size_t mostScratch =
        std::min<std::size_t>(limits.allocationBytes, limits.sharesMemory ? 16 << 20 : 64 << 20);
    const std::size_t groups = std::min(
        {tiles, static_cast<std::size_t>(limits.computeUnits) * (limits.gpuShape ? 8 : 1), mostScratch / groupBytes});
    m_device.reserve(m_scratch, groups * groupBytes);
    return groups;
}

void TileMaker::rank(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input) {
    const Size staged{tileSide + recipe.convolution.width - 1, tileSide + recipe.convolution.height - 1};
    const std::size_t groups = reserveScratch(targets.tiles.size(), staged.area() * sampleBytes(recipe.type));
    m_device.launch({KernelProgram::Kind::Rank, recipe.inputs.front()->type}, "rankFilter", groups,
                    {targets.buffer, m_placeLists, static_cast<std::uint32_t>(targets.tiles.size()), input.buffer,
                     m_window, static_cast<std::uint32_t>(recipe.rank), m_scratch});
}

void TileMaker::convolve(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input) {
    const std::size_t count = targets.tiles.size();
    const DeviceLimits& limits = m_device.limits();
    const Convolution& filter = recipe.convolution;
    const KernelProgram program{KernelProgram::Kind::Convolve, recipe.inputs.front()->type};
    if (limits.gpuShape && filter.width == 3 && filter.height == 3) {
        m_device.launch(program, "convolve3x3",
                        count * (tilePixels / 4 / kernel::stripRows) / KernelProgram::groupSize(limits),
                        {targets.buffer, m_placeLists, input.buffer, m_window, m_weights});
        return;
    }
    if (limits.gpuShape && filter.isSeparable) {
        m_device.launch(program, "convolveSeparable",
                        count * (tilePixels / program.blockRows(limits) / KernelProgram::groupSize(limits)),
                        {targets.buffer, m_placeLists, input.buffer, m_window, m_weights});
        return;
    }
    const std::size_t groups =
        reserveScratch(count, (filter.height + 3) * kernel::ringStride * sampleBytes(recipe.type));
    m_device.launch(program, "convolve", groups,
                    {targets.buffer, m_placeLists, static_cast<std::uint32_t>(count), input.buffer, m_window, m_weights,
                     m_scratch});
}

} // namespace pixtally
