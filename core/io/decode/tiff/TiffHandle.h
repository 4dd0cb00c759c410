#pragma once

#include "core/io/decode/SourceFile.h"
#include "core/io/decode/tiff/TiffEntries.h"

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
    explicit TiffHandle(SourceFile& file);
    TiffHandle(const TiffHandle&) = delete;
    TiffHandle& operator=(const TiffHandle&) = delete;

    TIFF* get() const { return m_tiff.get(); }
    SourceFile& file() const { return m_file; }
    std::uint64_t directory() const { return TIFFCurrentDirOffset(get()); }

    void select(std::uint64_t offset);
    // False after the last one.
    bool nextDirectory();

    // Throws if a call failed, or if libtiff has carried on after damage since the last check.
    void check(bool succeeded = true);
    // After a call that was expected to fail.
    void forgetErrors();

    // A tag with one value, or its default, or else the fallback.
    template <typename Value>
    Value tag(std::uint32_t id, Value fallback = {}) const {
        TIFFGetFieldDefaulted(get(), id, &fallback);
        return fallback;
    }

private:
    struct Close {
        void operator()(TIFF* tiff) const { TIFFClose(tiff); }
    };

    static int onError(TIFF* tiff, void* handle, const char* module, const char* pattern, va_list arguments);
    static int onWarning(TIFF* tiff, void* handle, const char* module, const char* pattern, va_list arguments);
    static tmsize_t read(thandle_t handle, void* target, tmsize_t count);
    static toff_t seek(thandle_t handle, toff_t offset, int origin);

    void checkDirectory(bool succeeded);

    SourceFile& m_file;
    std::uint64_t m_position = 0;
    std::string m_error;
    std::string m_damage;
    // As of the last error: libtiff gives up on a directory whose size overflows, and does not say the size.
    std::uint32_t m_failedWidth = 0;
    std::uint32_t m_failedHeight = 0;
    std::unique_ptr<TIFF, Close> m_tiff;
};

} // namespace pixtally
