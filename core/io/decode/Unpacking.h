#pragma once

#include <cstdint>
#include <span>

// Whole streams, from memory to memory. Each returns how many bytes come out, and throws that the file, of that format,
// is damaged if they do not fit.
namespace pixtally {

enum class DeflateWrapping : std::uint8_t { Zlib, Gzip };

std::size_t unpackZstd(std::span<const std::byte> stored, std::span<std::byte> target, const char* format);
std::size_t unpackDeflate(DeflateWrapping wrapping, std::span<const std::byte> stored, std::span<std::byte> target,
                          const char* format);

} // namespace pixtally
