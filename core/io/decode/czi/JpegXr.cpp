#include "core/io/decode/czi/JpegXr.h"

#include "core/io/decode/czi/CziDirectory.h"
#include "core/io/decode/czi/Isolation.h"

#include <cstring>

// Last, and in a unit of its own, as its macros clash with the standard library.
#define __ANSI__ // NOLINT(bugprone-reserved-identifier): jxrlib asks for it.
#include <JXRGlue.h>
#undef min
#undef max

namespace pixtally {
namespace {

// jxrlib reads ahead in whole packets, and so beyond the end of a sound stream.
struct XrInput {
    std::span<const std::byte> bytes;
    std::size_t position = 0;

    static XrInput& of(WMPStream* stream) { return *static_cast<XrInput*>(stream->state.pvObj); }

    WMPStream stream() {
        WMPStream made{};
        made.state.pvObj = this;
        made.EOS = [](WMPStream* self) -> Bool { return of(self).position >= of(self).bytes.size(); };
        made.Read = [](WMPStream* self, void* target, std::size_t count) -> ERR {
            XrInput& input = of(self);
            const auto rest = input.bytes.subspan(std::min(input.position, input.bytes.size()));
            std::memset(target, 0, count);
            std::memcpy(target, rest.data(), std::min(count, rest.size()));
            input.position += count;
            return rest.empty() && count <= 4 ? WMP_errFileIO : WMP_errSuccess;
        };
        made.SetPos = [](WMPStream* self, std::size_t place) -> ERR {
            of(self).position = place;
            return WMP_errSuccess;
        };
        made.GetPos = [](WMPStream* self, std::size_t* place) -> ERR {
            *place = of(self).position;
            return WMP_errSuccess;
        };
        return made;
    }
};

struct XrPixels {
    const PKPixelFormatGUID* id;
    SampleType type;
    int samples;
    bool startsWithRed;
};

constexpr XrPixels xrPixels[] = {{&GUID_PKPixelFormat8bppGray, SampleType::UInt8, 1, false},
                                 {&GUID_PKPixelFormat16bppGray, SampleType::UInt16, 1, false},
                                 {&GUID_PKPixelFormat32bppGrayFloat, SampleType::Float32, 1, false},
                                 {&GUID_PKPixelFormat24bppBGR, SampleType::UInt8, 3, false},
                                 {&GUID_PKPixelFormat24bppRGB, SampleType::UInt8, 3, true},
                                 {&GUID_PKPixelFormat48bppRGB, SampleType::UInt16, 3, true}};

enum XrOutcome : std::uint8_t { XrDecoded = 1, XrBroken, XrOtherPixels };

// jxrlib writes what the stream's own header says, whatever its container declares.
bool agreesWithContainer(const PKImageDecode& decoder, const XrPixels& pixels) {
    const BITDEPTH_BITS depth = pixels.type == SampleType::UInt8    ? BD_8
                                : pixels.type == SampleType::UInt16 ? BD_16
                                                                    : BD_32F;
    return decoder.WMP.wmiI.bdBitDepth == depth &&
           decoder.WMP.wmiI.cfColorFormat == (pixels.samples == 1 ? Y_ONLY : CF_RGB);
}

XrOutcome runJxrlib(std::span<const std::byte> stream, Size size, SampleType type, int samplesPerPixel,
                    std::span<std::byte> target) {
    XrInput input{stream};
    WMPStream source = input.stream();
    PKImageDecode* decoder = nullptr; // It ends with its process.
    if (PKImageDecode_Create_WMP(&decoder) < 0 || decoder->Initialize(decoder, &source) < 0)
        return XrBroken;
    const auto* pixels = std::ranges::find_if(xrPixels, [&](const XrPixels& each) {
        return std::memcmp(each.id, &decoder->guidPixFormat, sizeof(PKPixelFormatGUID)) == 0;
    });
    if (pixels == std::end(xrPixels) || pixels->type != type || pixels->samples != samplesPerPixel)
        return XrOtherPixels;
    const std::size_t bytes = sampleBytes(type);
    const PKRect whole{0, 0, size.width, size.height};
    if (std::cmp_not_equal(decoder->uWidth, size.width) || std::cmp_not_equal(decoder->uHeight, size.height) ||
        decoder->WMP.wmiI.oOrientation != O_NONE || !agreesWithContainer(*decoder, *pixels) ||
        decoder->Copy(decoder, &whole, reinterpret_cast<U8*>(target.data()),
                      static_cast<U32>(bytes * samplesPerPixel * size.width)) < 0)
        return XrBroken;
    for (std::size_t at = 0; pixels->startsWithRed && at < target.size(); at += 3 * bytes)
        std::swap_ranges(&target[at], &target[at + bytes], &target[at + 2 * bytes]);
    return XrDecoded;
}

} // namespace

// A single wrong bit can make jxrlib crash, or print to standard output.
void decodeJpegXr(std::span<const std::byte> stream, Size size, SampleType type, int samplesPerPixel,
                  std::span<std::byte> target) {
    const int outcome = fillInIsolation(
        target, [&](std::span<std::byte> samples) { return runJxrlib(stream, size, type, samplesPerPixel, samples); });
    if (outcome == XrOtherPixels)
        throw unsupported(cziFormat, "JPEG XR of another pixel type than its subblock");
    if (outcome != XrDecoded)
        throw damaged(cziFormat, "JPEG XR");
}

} // namespace pixtally
