#include "core/compute/Deriver.h"

#include "core/compute/KernelTypes.h"

namespace pixtally {

void Deriver::make(const Source& source, const PlacedTiles& targets, const std::vector<const PlacedTiles*>& inputs) {
    if (source.kind == Source::Kind::Filtered) {
        convolve(source, targets, *inputs.front());
        return;
    }
    std::vector<std::uint32_t> recipes;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        recipes.push_back(targets.places[i]);
        for (const int tile : source.inputTiles(targets.tiles[i])) {
            for (const PlacedTiles* input : inputs)
                recipes.push_back(input->placeOf(tile));
        }
    }
    m_device.send(m_recipes, std::move(recipes));
    const Source& input = *source.inputs.front();
    const Program program{Program::Kind::Derive, input.type, source.type};
    if (source.kind == Source::Kind::Bayer) {
        m_device.launch(program, "splitMosaic", targets.tiles.size(),
                        {targets.buffer, m_recipes, inputs[0]->buffer, static_cast<std::uint32_t>(source.cell)});
        return;
    }
    if (source.kind == Source::Kind::Blanked) {
        m_device.launch(program, "blankInvalid", targets.tiles.size(),
                        {targets.buffer, m_recipes, inputs[0]->buffer, inputs[1]->buffer, input.firstNodataKey(),
                         input.nodataKeyCount()});
        return;
    }
    m_device.launch(program, "mixChannels", targets.tiles.size(),
                    {targets.buffer, m_recipes, inputs[0]->buffer, inputs[1]->buffer, inputs[2]->buffer,
                     std::uint32_t{source.kind == Source::Kind::Luma}, input.firstNodataKey(), input.nodataKeyCount()});
}

void Deriver::sendFilter(const Source& source) {
    if (m_sentFilter == source.id)
        return;
    const Source& input = *source.inputs.front();
    const Convolution& filter = source.convolution;
    const Size size = source.grid.size();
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
    if (source.type == SampleType::Float64)
        m_device.send(m_weights, std::vector(filter.weights));
    else
        m_device.send(m_weights, std::vector<float>(filter.weights.begin(), filter.weights.end()));
    m_sentFilter = source.id;
}

void Deriver::convolve(const Source& source, const PlacedTiles& targets, const PlacedTiles& input) {
    sendFilter(source);
    std::vector<kernel::Patch> patches;
    for (std::size_t i = 0; i < targets.tiles.size(); ++i) {
        const PixelRect rect = source.grid.tileRect(targets.tiles[i]);
        kernel::Patch patch{.place = targets.places[i], .x = rect.x, .y = rect.y};
        std::ranges::transform(source.inputTiles(targets.tiles[i]), patch.inputs.begin(),
                               [&](int tile) { return input.placeOf(tile); });
        patches.push_back(patch);
    }
    const std::size_t count = patches.size();
    m_device.send(m_recipes, std::move(patches));

    const DeviceLimits& limits = m_device.limits();
    const Convolution& filter = source.convolution;
    const Program program{Program::Kind::Convolve, source.inputs.front()->type};
    if (limits.gpuShape && filter.width == 3 && filter.height == 3) {
        m_device.launch(program, "convolve3x3",
                        count * (tilePixels / 4 / kernel::stripRows) / Program::groupSize(limits),
                        {targets.buffer, m_recipes, input.buffer, m_window, m_weights});
        return;
    }
    const std::size_t ringBytes = (filter.height + 3) * kernel::ringStride * sampleBytes(source.type);
    const std::size_t mostScratch =
        std::min<std::size_t>(limits.allocationBytes, limits.sharesMemory ? 16 << 20 : 64 << 20);
    const std::size_t groups = std::min(
        {count, static_cast<std::size_t>(limits.computeUnits) * (limits.gpuShape ? 8 : 1), mostScratch / ringBytes});
    m_device.reserve(m_scratch, groups * ringBytes);
    m_device.launch(
        program, "convolve", groups,
        {targets.buffer, m_recipes, static_cast<std::uint32_t>(count), input.buffer, m_window, m_weights, m_scratch});
}

} // namespace pixtally
