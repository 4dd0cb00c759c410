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

// Where a strip or a tile lies in the file.
struct TiffExtent {
    std::uint64_t offset = 0;
    std::uint64_t storedBytes = 0;

    bool isLeftOut() const { return offset == 0 && storedBytes == 0; } // By a sparse file.
};

// libtiff on a SourceFile, silent. It starts at the first directory. Each thread needs its own.
class TiffHandle {
public:
    // The offsets of a slide's tiles take many megabytes, which a handle that only decodes has no use for.
    enum class Offsets : std::uint8_t { AllAtOnce, OneByOne };

    explicit TiffHandle(SourceFile& file, Offsets offsets = Offsets::AllAtOnce);
    TiffHandle(const TiffHandle&) = delete;
    TiffHandle& operator=(const TiffHandle&) = delete;

    TIFF* get() const { return m_tiff.get(); }
    SourceFile& file() const { return m_file; }
    std::uint64_t directory() const { return m_wideDirectory.value_or(TIFFCurrentDirOffset(get())); }
    // Of a strip or a tile of the directory.
    TiffExtent extent(std::uint32_t index) const;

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

    std::uint64_t positionInFile() const;
    void checkDirectory(bool succeeded);

    SourceFile& m_file;
    std::uint64_t m_position = 0;
    // In an NDPI file beyond 4 GB, of whose offsets libtiff sees the lower halves only.
    std::optional<std::uint64_t> m_wideDirectory;
    std::string m_error;
    std::string m_damage;
    // As of the last error: libtiff gives up on a directory whose size overflows, and does not say the size.
    std::uint32_t m_failedWidth = 0;
    std::uint32_t m_failedHeight = 0;
    std::unique_ptr<TIFF, Close> m_tiff;
};

} // namespace pixtally
