#include "app/python/Buffers.h"

#include "core/image/TileWalk.h"
#include "core/io/decode/Limits.h"

#include <cstring>

namespace pixtally::python {
namespace {

// The letters of Python's struct module, in the order of SampleType.
constexpr std::string_view typeLetters = "BbHhIiefd";

SampleType typeOfLetter(char letter) {
    const std::size_t index = typeLetters.find(letter);
    if (index == typeLetters.npos)
        throw py::value_error(std::string("No sample type has the format ") + letter);
    return static_cast<SampleType>(index);
}

void readFormat(const py::buffer_info& buffer, LentArray& array) {
    const char letter = buffer.format.back();
    array.isBigEndian = buffer.format.starts_with('>') || buffer.format.starts_with('!');
    array.isBoolean = letter == '?';
    if (letter == 'l' || letter == 'q')
        array.packing = Packing::Int64;
    else if (letter == 'L' || letter == 'Q')
        array.packing = Packing::UInt64;
    else if (!array.isBoolean)
        array.storedType = typeOfLetter(letter);
    if (packedBytes(1, array.storedType, array.packing) != static_cast<std::uint64_t>(buffer.itemsize))
        throw py::value_error("No sample type has the format " + buffer.format);
}

} // namespace

BorrowedArrays::BorrowedArrays(const py::list& loans) {
    for (const py::handle loan : loans) {
        LentArray array{.shape = loan.attr("shape").cast<LentArray::PerAxis>(),
                        .origin = loan.attr("origin").cast<LentArray::PerAxis>(),
                        .samples = memoryOf(loan.attr("samples")),
                        .type = typeOfLetter(loan.attr("letter").cast<char>()),
                        .isRgb = loan.attr("is_rgb").cast<bool>()};
        readFormat(m_buffers.back(), array);
        std::ranges::copy(m_buffers.back().shape, array.extent.begin());
        if (const py::object masked = loan.attr("masked"); !masked.is_none()) {
            array.masked = memoryOf(masked);
            if (!std::ranges::equal(m_buffers.back().shape, array.extent))
                throw py::value_error("The mask of a masked array has another shape than its data");
        }
        m_lent.add(QString::fromStdString(loan.attr("name").cast<std::string>()), array);
    }
}

LentArray::Memory BorrowedArrays::memoryOf(const py::handle& array) {
    const py::buffer_info& buffer = m_buffers.emplace_back(array.cast<py::buffer>().request());
    LentArray::Memory memory{static_cast<const std::byte*>(buffer.ptr)};
    if (buffer.strides.size() != memory.strides.size())
        throw py::value_error("A lent array has six axes");
    std::ranges::copy(buffer.strides, memory.strides.begin());
    return memory;
}

PlainFrame::PlainFrame(const Frame& frame, const Progress& progress)
    : m_size(frame.size()), m_type(frame.type()), m_channels(frame.channels.size()) {
    const std::size_t bytes = sampleBytes(m_type);
    const std::size_t channelBytes = m_size.area() * bytes;
    requireMemory(static_cast<double>(channelBytes) * static_cast<double>(m_channels));
    m_samples = std::make_unique_for_overwrite<std::byte[]>(channelBytes * m_channels);
    for (std::size_t channel = 0; channel < m_channels; ++channel) {
        const Plane& plane = *frame.channels[channel].plane;
        const auto copyTile = [&](int tile, const std::byte* samples) {
            const PixelRect rect = plane.grid().tileRect(tile);
            for (std::int64_t y = 0; y < rect.height; ++y) {
                std::memcpy(&m_samples[channel * channelBytes + ((rect.y + y) * m_size.width + rect.x) * bytes],
                            samples + y * tileSide * bytes, rect.width * bytes);
            }
        };
        forEachTile(plane, {copyTile, progress});
    }
}

py::buffer_info PlainFrame::buffer() const {
    const auto bytes = static_cast<py::ssize_t>(sampleBytes(m_type));
    const std::vector<py::ssize_t> shape{static_cast<py::ssize_t>(m_channels), m_size.height, m_size.width};
    const std::vector<py::ssize_t> strides{m_size.area() * bytes, m_size.width * bytes, bytes};
    return {m_samples.get(), bytes, std::string(1, typeLetters[static_cast<int>(m_type)]), 3, shape, strides};
}

} // namespace pixtally::python
