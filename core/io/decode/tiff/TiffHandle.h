#pragma once

#include "core/io/decode/SourceFile.h"

#include <tiffio.h>

#include <memory>
#include <optional>
#include <span>
#include <string>

namespace pixtally {

inline constexpr const char* tiffFormat = "TIFF";

// libtiff on a SourceFile, silent. It starts at the first directory. Each thread needs its own.
class TiffHandle {
public:
    // With a mapping of the whole file, libtiff decodes from that and keeps no copy of a strip.
    explicit TiffHandle(SourceFile& file, std::uint8_t* mapping = nullptr);
    TiffHandle(const TiffHandle&) = delete;
    TiffHandle& operator=(const TiffHandle&) = delete;

    TIFF* get() const { return m_tiff.get(); }
    SourceFile& file() const { return m_file; }
    std::uint64_t directory() const { return TIFFCurrentDirOffset(get()); }

    // Pages of the mapping that were read would otherwise count as this process's memory.
    void releaseMappedPages() const;

    void select(std::uint64_t offset);
    // False after the last one.
    bool nextDirectory();

    // Throws if a call failed, or if libtiff has carried on after damage since the last check.
    void check(bool succeeded = true);

    // A tag with one value, or its default, or else the fallback.
    template <typename Value>
    Value tag(std::uint32_t id, Value fallback = {}) const {
        TIFFGetFieldDefaulted(get(), id, &fallback);
        return fallback;
    }
    // A tag that libtiff may not know. Empty if it is missing or has another type. Valid until the directory changes.
    template <typename Value>
    std::span<const Value> array(std::uint32_t id, TIFFDataType type) const {
        const auto [values, count] = untypedArray(id, type);
        return {static_cast<const Value*>(values), count};
    }

private:
    struct Close {
        void operator()(TIFF* tiff) const { TIFFClose(tiff); }
    };

    static int onError(TIFF* tiff, void* handle, const char* module, const char* pattern, va_list arguments);
    static int onWarning(TIFF* tiff, void* handle, const char* module, const char* pattern, va_list arguments);
    static tmsize_t read(thandle_t handle, void* target, tmsize_t count);
    static toff_t seek(thandle_t handle, toff_t offset, int origin);
    static int map(thandle_t handle, void** base, toff_t* size);

    void checkDirectory(bool succeeded);
    std::pair<const void*, std::size_t> untypedArray(std::uint32_t id, TIFFDataType type) const;

    SourceFile& m_file;
    std::uint8_t* m_mapping;
    std::uint64_t m_position = 0;
    std::string m_error;
    std::string m_damage;
    // As of the last error: libtiff gives up on a directory whose size overflows, and does not say the size.
    std::uint32_t m_failedWidth = 0;
    std::uint32_t m_failedHeight = 0;
    std::unique_ptr<TIFF, Close> m_tiff;
};

} // namespace pixtally
