#include "core/io/decode/tiff/TiffHandle.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <array>
#include <cstdio>

namespace pixtally {
namespace {

std::string formatted(const char* pattern, va_list arguments) {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), pattern, arguments);
    return text.data();
}

// After these warnings libtiff goes on with invented pixels, or without a tag that the file has lost.
bool meansDamage(std::string_view module, std::string_view warning) {
    const auto says = [&](std::string_view text) { return warning.find(text) != warning.npos; };
    return module.starts_with("Fax") || says("IO error") || says("Premature") || says("Corrupt JPEG") ||
           says("Improper JPEG strip") || says("Incorrect count for \"Strip") || says("Incorrect count for \"Tile") ||
           says("Terminating PackBitsDecode");
}

// What libtiff and libjpeg say of a valid file that they cannot decode.
bool meansUnsupported(std::string_view error) {
    const auto says = [&](std::string_view text) { return error.find(text) != error.npos; };
    return says("Unsupported JPEG") || says("not supported") || says("not implemented") || says("not configured") ||
           says("different values per sample");
}

} // namespace

TiffHandle::TiffHandle(SourceFile& file, Offsets offsets) : m_file(file) {
    // A few of libtiff's messages bypass a handle's own handlers.
    [[maybe_unused]] static const bool silenced = (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);

    if (file.size() > UINT32_MAX) {
        if (const TiffEntries first(file); first.isWideNdpi())
            m_wideDirectory = first.offset();
    }
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    if (!options)
        throw std::bad_alloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);
    // c: strips stay as they are stored. D: their offsets are loaded on first use, so a size can be refused before.
    // m: the file is not mapped, as reading a mapped file that has shrunk would crash.
    m_tiff.reset(TIFFClientOpenExt(
        tiffFormat, offsets == Offsets::OneByOne ? "rcOm" : "rcDm", this, read,
        [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek, [](thandle_t) { return 0; },
        [](thandle_t handle) { return static_cast<TiffHandle*>(handle)->m_file.size(); },
        [](thandle_t, void**, toff_t*) { return 0; }, [](thandle_t, void*, toff_t) {}, options.get()));
    checkDirectory(m_tiff != nullptr);
}

int TiffHandle::onError(TIFF* tiff, void* handle, const char*, const char* pattern, va_list arguments) {
    auto& self = *static_cast<TiffHandle*>(handle);
    if (self.m_error.empty())
        self.m_error = formatted(pattern, arguments);
    if (tiff) {
        TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &self.m_failedWidth);
        TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &self.m_failedHeight);
    }
    return 1;
}

int TiffHandle::onWarning(TIFF*, void* handle, const char* module, const char* pattern, va_list arguments) {
    std::string& damage = static_cast<TiffHandle*>(handle)->m_damage;
    std::string warning = formatted(pattern, arguments);
    if (damage.empty() && meansDamage(module ? module : "", warning))
        damage = std::move(warning);
    return 1;
}

// The values of an NDPI directory's tags lie close before it.
std::uint64_t TiffHandle::positionInFile() const {
    constexpr std::uint64_t headerBytes = 8;
    if (!m_wideDirectory || m_position < headerBytes)
        return m_position;
    const std::uint64_t last = *m_wideDirectory + (1 << 20);
    const auto back = static_cast<std::uint32_t>(last - m_position);
    return back <= last ? last - back : m_position;
}

TiffExtent TiffHandle::extent(std::uint32_t index) const {
    if (!m_wideDirectory || TIFFNumberOfStrips(get()) != 1)
        return {TIFFGetStrileOffset(get(), index), TIFFGetStrileByteCount(get(), index)};
    const TiffEntries entries(m_file, *m_wideDirectory);
    return {entries.offsetIn(TIFFTAG_STRIPOFFSETS), entries.offsetIn(TIFFTAG_STRIPBYTECOUNTS)};
}

tmsize_t TiffHandle::read(thandle_t handle, void* target, tmsize_t count) {
    auto& self = *static_cast<TiffHandle*>(handle);
    const std::size_t got = self.m_file.read(self.positionInFile(), target, count);
    self.m_position += got;
    return static_cast<tmsize_t>(got);
}

toff_t TiffHandle::seek(thandle_t handle, toff_t offset, int origin) {
    auto& self = *static_cast<TiffHandle*>(handle);
    self.m_position = offset + (origin == SEEK_CUR ? self.m_position : origin == SEEK_END ? self.m_file.size() : 0);
    return self.m_position;
}

void TiffHandle::check(bool succeeded) {
    if (succeeded && m_error.empty() && m_damage.empty())
        return;
    std::string detail = m_error.empty() ? m_damage : m_error;
    forgetErrors();
    if (meansUnsupported(detail))
        throw unsupported(tiffFormat, std::move(detail));
    throw damaged(tiffFormat, std::move(detail));
}

void TiffHandle::forgetErrors() {
    m_error.clear();
    m_damage.clear();
}

void TiffHandle::checkDirectory(bool succeeded) {
    // An error that a directory survives is about a tag's odd value, which instruments often write.
    if (succeeded) {
        m_error.clear();
        return;
    }
    if (std::max(m_failedWidth, m_failedHeight) > std::uint32_t{maxImageSide})
        checkedSize(m_failedWidth, m_failedHeight, tiffFormat);
    check(false);
}

void TiffHandle::select(std::uint64_t offset) {
    if (offset == directory())
        return;
    if (m_wideDirectory)
        m_wideDirectory = offset;
    checkDirectory(TIFFSetSubDirectory(get(), m_wideDirectory ? offset & UINT32_MAX : offset) != 0);
}

bool TiffHandle::nextDirectory() {
    if (m_wideDirectory) {
        const std::uint64_t next = TiffEntries(m_file, directory()).link();
        check(next == 0 || next > directory());
        if (next != 0)
            select(next);
        return next != 0;
    }
    if (!TIFFLastDirectory(get())) {
        checkDirectory(TIFFReadDirectory(get()) != 0);
        return true;
    }
    // libtiff takes a link that was cut off for the end of the chain.
    check(TiffEntries(m_file, directory()).end() <= m_file.size());
    return false;
}

} // namespace pixtally
