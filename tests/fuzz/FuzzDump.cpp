#include "core/io/decode/Limits.h"
#include "core/io/decode/arrays/DumpPreview.h"
#include "tests/fuzz/FuzzInput.h"

using namespace pixtally;

// The file's first line is its layout.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    capMemory(32e6);
    const QString text = QString::fromLatin1(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(count));
    const std::optional<DumpLayout> layout = parseDumpLayout(text.section(u'\n', 0, 0));
    if (!layout)
        return 0;
    return fuzzAsFile(bytes, count, [&](const QString& path) {
        suggestDumpSizes(layout->offset, layout->type, text);
        readDumpPreview(path, *layout, 3, {});
        ImageFile file(path, {.dump = layout});
        file.readFrame(file.frameCount() - 1);
    });
}
