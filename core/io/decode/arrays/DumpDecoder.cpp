#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/arrays/DumpPreview.h"
#include "core/io/decode/arrays/StridedStack.h"

namespace pixtally {
namespace {

constexpr const char* dumpFormat = "raw data";

struct DumpType {
    const char* name;
    SampleType type;
    Packing packing = Packing::None;
    int bits = 0;
};

constexpr DumpType dumpTypes[] = {{"u8", SampleType::UInt8},
                                  {"s8", SampleType::Int8},
                                  {"u16le", SampleType::UInt16},
                                  {"u16be", SampleType::UInt16},
                                  {"s16le", SampleType::Int16},
                                  {"s16be", SampleType::Int16},
                                  {"u32le", SampleType::UInt32},
                                  {"u32be", SampleType::UInt32},
                                  {"s32le", SampleType::Int32},
                                  {"s32be", SampleType::Int32},
                                  {"f32le", SampleType::Float32},
                                  {"f32be", SampleType::Float32},
                                  {"f64le", SampleType::Float64},
                                  {"f64be", SampleType::Float64},
                                  {"mipi10", SampleType::UInt16, Packing::Mipi10, 10},
                                  {"mipi12", SampleType::UInt16, Packing::Mipi12, 12}};

const DumpType& dumpTypeOf(const DumpLayout& layout) {
    const auto* found =
        std::ranges::find_if(dumpTypes, [&](const DumpType& each) { return layout.type == QLatin1String(each.name); });
    if (found == std::end(dumpTypes))
        throw unsupported(dumpFormat, "the type " + layout.type.toStdString());
    return *found;
}

StatedImage imageOfDump(const DumpLayout& layout) {
    const DumpType& type = dumpTypeOf(layout);
    return {.format = dumpFormat,
            .size = checkedSize(layout.size.width, layout.size.height, dumpFormat),
            .type = type.type,
            .significantBits = type.bits,
            .metadata = {{"raw", spellDumpLayout(layout).toStdString()}}};
}

Strides stridesOfDump(const DumpLayout& layout) {
    const DumpType& type = dumpTypeOf(layout);
    return {.start = layout.offset,
            .x = sampleBytes(type.type),
            .y = packedBytes(layout.size.width, type.type, type.packing),
            .isBigEndian = layout.type.endsWith(u"be"),
            .packing = type.packing};
}

std::uint64_t bytesOfDump(const SourceFile& file, const DumpLayout& layout) {
    return file.size() - std::min(file.size(), layout.offset);
}

Error dumpDoesNotFit(const SourceFile& file, const DumpLayout& layout) {
    return Error(ErrorCode::DumpDoesNotFit,
                 {std::to_string(bytesOfDump(file, layout)), std::to_string(layout.frameBytes())});
}

} // namespace

QStringList dumpTypeNames() {
    QStringList names;
    for (const DumpType& type : dumpTypes)
        names.append(type.name);
    return names;
}

std::uint64_t DumpLayout::frameBytes() const {
    return stridesOfDump(*this).y * size.height;
}

std::unique_ptr<Decoder> openDump(SourceFile& file, const ReadOptions& options) {
    const DumpLayout layout = options.dump.value_or(DumpLayout());
    StridedStack stack{.image = imageOfDump(layout)};
    const std::uint64_t bytes = bytesOfDump(file, layout);
    if (bytes == 0 || bytes % layout.frameBytes() != 0)
        throw dumpDoesNotFit(file, layout);
    const auto frames = static_cast<std::int64_t>(bytes / layout.frameBytes());
    stack.layOut(stridesOfDump(layout), {{StackAxis::Kind::Frame, frames, layout.frameBytes()}}, file.size());
    return openStridedStack(file, std::move(stack), options);
}

PlanePtr readDumpPreview(const QString& path, const DumpLayout& layout, int mostRows, const Progress& progress) try {
    const auto file = std::make_shared<SourceFile>(path);
    StatedImage image = imageOfDump(layout);
    Strides strides = stridesOfDump(layout);
    const auto rows =
        static_cast<int>(std::min<std::uint64_t>(image.size.height, bytesOfDump(*file, layout) / strides.y));
    if (rows == 0)
        throw dumpDoesNotFit(*file, layout);
    const int step = (rows - 1) / mostRows + 1;
    image.size.height = (rows - 1) / step + 1;
    strides.y *= step;
    return readStrided(*file, image, strides, Residence::InMemory, progress).front();
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
