#include "core/io/decode/Unpacking.h"

#include "core/io/decode/Decoder.h"

#include <libdeflate.h>
#include <zstd.h>

namespace pixtally {

std::size_t unpackZstd(std::span<const std::byte> stored, std::span<std::byte> target, const char* format) {
    const std::size_t bytes = ZSTD_decompress(target.data(), target.size(), stored.data(), stored.size());
    if (ZSTD_isError(bytes) != 0)
        throw damaged(format, std::string("zstd: ") + ZSTD_getErrorName(bytes));
    return bytes;
}

std::size_t unpackDeflate(DeflateWrapping wrapping, std::span<const std::byte> stored, std::span<std::byte> target,
                          const char* format) {
    const Owned<libdeflate_decompressor> state(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!state)
        throw std::bad_alloc();
    const auto unpack = wrapping == DeflateWrapping::Gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t bytes = 0;
    if (unpack(state.get(), stored.data(), stored.size(), target.data(), target.size(), &bytes) != LIBDEFLATE_SUCCESS)
        throw damaged(format, "deflate");
    return bytes;
}

} // namespace pixtally
