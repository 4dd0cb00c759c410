#include "core/io/decode/tiff/TiffHandle.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <array>
#include <cstdio>
#include <cstring>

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

} // namespace

TiffHandle::TiffHandle(SourceFile& file, std::uint8_t* mapping) : m_file(file), m_mapping(mapping) {
    // A few of libtiff's messages bypass a handle's own handlers.
    [[maybe_unused]] static const bool silenced = (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);

    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    if (!options)
        throw std::bad_alloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);
    // c: strips stay as they are stored. D: their offsets are loaded on first use, so a size can be refused before.
    m_tiff.reset(TIFFClientOpenExt(
        tiffFormat, "rcD", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
        [](thandle_t) { return 0; }, [](thandle_t handle) { return static_cast<TiffHandle*>(handle)->m_file.size(); },
        map, [](thandle_t, void*, toff_t) {}, options.get()));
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

tmsize_t TiffHandle::read(thandle_t handle, void* target, tmsize_t count) {
    auto& self = *static_cast<TiffHandle*>(handle);
    const std::size_t got = self.m_file.read(self.m_position, target, count);
    self.m_position += got;
    return static_cast<tmsize_t>(got);
}

toff_t TiffHandle::seek(thandle_t handle, toff_t offset, int origin) {
    auto& self = *static_cast<TiffHandle*>(handle);
    self.m_position = offset + (origin == SEEK_CUR ? self.m_position : origin == SEEK_END ? self.m_file.size() : 0);
    return self.m_position;
}

int TiffHandle::map(thandle_t handle, void** base, toff_t* size) {
    const auto& self = *static_cast<TiffHandle*>(handle);
    *base = self.m_mapping;
    *size = self.m_file.size();
    return self.m_mapping ? 1 : 0;
}

void TiffHandle::releaseMappedPages() const {
#ifdef __linux__
    if (m_mapping)
        madvise(m_mapping, m_file.size(), MADV_DONTNEED);
#endif
}

void TiffHandle::check(bool succeeded) {
    if (succeeded && m_error.empty() && m_damage.empty())
        return;
    std::string detail = m_error.empty() ? m_damage : m_error;
    m_error.clear();
    m_damage.clear();
    throw damaged(tiffFormat, std::move(detail));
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
    if (offset != directory())
        checkDirectory(TIFFSetSubDirectory(get(), offset) != 0);
}

bool TiffHandle::nextDirectory() {
    if (!TIFFLastDirectory(get())) {
        checkDirectory(TIFFReadDirectory(get()) != 0);
        return true;
    }
    // libtiff takes a link that was cut off for the end of the chain.
    const bool big = TIFFIsBigTIFF(get()) != 0;
    std::array<std::uint8_t, 8> bytes{};
    const std::span field(bytes.data(), big ? 8 : 2);
    m_file.readExactly(directory(), field.data(), field.size(), tiffFormat);
    if (!TIFFIsBigEndian(get()))
        std::reverse(field.begin(), field.end());
    std::uint64_t entries = 0;
    for (const std::uint8_t byte : field)
        entries = entries << 8 | byte;
    check(m_file.holds(directory(), big ? 16 + 20 * entries : 6 + 12 * entries));
    return false;
}

std::pair<const void*, std::size_t> TiffHandle::untypedArray(std::uint32_t id, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(get(), id, type);
    if (!field)
        return {};
    void* values = nullptr;
    if (!TIFFFieldPassCount(field)) {
        const bool found = type == TIFF_ASCII && TIFFGetField(get(), id, &values) && values;
        return {values, found ? std::strlen(static_cast<const char*>(values)) : 0};
    }
    std::uint32_t longCount = 0;
    std::uint16_t shortCount = 0;
    if (TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        TIFFGetField(get(), id, &longCount, &values);
    else
        TIFFGetField(get(), id, &shortCount, &values);
    return {values, values ? longCount + shortCount : 0};
}

} // namespace pixtally
