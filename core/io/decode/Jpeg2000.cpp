#include "core/io/decode/Jpeg2000.h"

namespace pixtally {
namespace {

struct Cursor {
    std::span<const std::uint8_t> bytes;
    std::size_t position = 0;

    static OPJ_SIZE_T read(void* target, OPJ_SIZE_T count, void* cursor) {
        auto& self = *static_cast<Cursor*>(cursor);
        count = std::min(count, self.bytes.size() - self.position);
        std::copy_n(self.bytes.data() + self.position, count, static_cast<std::uint8_t*>(target));
        self.position += count;
        return count > 0 ? count : static_cast<OPJ_SIZE_T>(-1);
    }
    static OPJ_BOOL seek(OPJ_OFF_T position, void* cursor) {
        auto& self = *static_cast<Cursor*>(cursor);
        if (static_cast<std::size_t>(position) > self.bytes.size())
            return OPJ_FALSE;
        self.position = position;
        return OPJ_TRUE;
    }
    static OPJ_OFF_T skip(OPJ_OFF_T count, void* cursor) {
        return seek(static_cast<OPJ_OFF_T>(static_cast<Cursor*>(cursor)->position) + count, cursor) ? count : -1;
    }
};

} // namespace

Owned<opj_image_t> decodeJpeg2000(std::span<const std::uint8_t> stream, Size largest, int components,
                                  const char* format) {
    const auto fits = [&](const opj_image_t& image) {
        return std::cmp_equal(image.numcomps, components) &&
               std::all_of(image.comps, image.comps + image.numcomps, [&](const opj_image_comp_t& component) {
                   return std::cmp_less_equal(component.w, largest.width) &&
                          std::cmp_less_equal(component.h, largest.height);
               });
    };
    Cursor cursor{stream};
    std::string message;
    const Owned<opj_stream_t> source(opj_stream_default_create(OPJ_TRUE), opj_stream_destroy);
    const bool boxed = !stream.empty() && stream.front() == 0;
    const Owned<opj_codec_t> codec(opj_create_decompress(boxed ? OPJ_CODEC_JP2 : OPJ_CODEC_J2K), opj_destroy_codec);
    if (!source || !codec)
        throw std::bad_alloc();
    opj_stream_set_user_data(source.get(), &cursor, nullptr);
    opj_stream_set_user_data_length(source.get(), stream.size());
    opj_stream_set_read_function(source.get(), Cursor::read);
    opj_stream_set_seek_function(source.get(), Cursor::seek);
    opj_stream_set_skip_function(source.get(), Cursor::skip);
    opj_set_error_handler(
        codec.get(), [](const char* text, void* target) { *static_cast<std::string*>(target) = text; }, &message);

    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    opj_image_t* header = nullptr;
    const bool started =
        opj_setup_decoder(codec.get(), &parameters) && opj_read_header(source.get(), codec.get(), &header);
    Owned<opj_image_t> decoded(header, opj_image_destroy);
    if (!started || !fits(*decoded) || !opj_decode(codec.get(), source.get(), decoded.get()) ||
        !opj_end_decompress(codec.get(), source.get()) || !fits(*decoded) ||
        !std::ranges::all_of(std::span(decoded->comps, decoded->numcomps), &opj_image_comp_t::data))
        throw damaged(format, message);
    return decoded;
}

} // namespace pixtally
