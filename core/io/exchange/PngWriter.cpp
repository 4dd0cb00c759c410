#include "core/io/exchange/PngWriter.h"

#include "core/io/exchange/AtomicFile.h"

#include <png.h>

namespace pixtally {
namespace {

// libpng fills a buffer, which is written between its calls, so that no exception crosses its frames.
class PngEncoder {
public:
    explicit PngEncoder(AtomicFile& file)
        : m_file(file), m_png(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, onError, nullptr)),
          m_info(png_create_info_struct(m_png)) {
        if (m_info == nullptr) {
            png_destroy_write_struct(&m_png, nullptr);
            throw std::bad_alloc();
        }
        png_set_write_fn(m_png, &m_encoded, onBytes, [](png_structp) {});
    }
    ~PngEncoder() { png_destroy_write_struct(&m_png, &m_info); }
    Q_DISABLE_COPY_MOVE(PngEncoder)

    // libpng leaves the calls by longjmp on an error, so they must own nothing.
    template <typename Calls>
    void run(const Calls& calls) {
        if (setjmp(png_jmpbuf(m_png)) != 0)
            m_file.fail(m_cause);
        calls(m_png, m_info);
        m_file.write(m_encoded);
        m_encoded.resize(0);
    }

private:
    static void onError(png_structp png, png_const_charp message) {
        static_cast<PngEncoder*>(png_get_error_ptr(png))->m_cause = QString::fromUtf8(message);
        png_longjmp(png, 1);
    }
    static void onBytes(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(png))->append(QByteArrayView(bytes, static_cast<qsizetype>(count)));
    }

    AtomicFile& m_file;
    QByteArray m_encoded;
    QString m_cause;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

void writePng(const QString& path, const Raster& raster, const Progress& progress) {
    AtomicFile file(path);
    PngEncoder encoder(file);
    encoder.run([&](png_structp png, png_infop info) {
        png_set_user_limits(png, maxImageSide, maxImageSide);
        png_set_IHDR(png, info, raster.size.width, raster.size.height, static_cast<int>(8 * sampleBytes(raster.type)),
                     PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Masks are long runs: searching harder takes much longer and gains little.
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
        png_set_compression_level(png, 3);
        if (raster.software != nullptr) {
            const png_text text{.compression = PNG_TEXT_COMPRESSION_NONE,
                                .key = const_cast<char*>("Software"),
                                .text = const_cast<char*>(raster.software)};
            png_set_text(png, info, &text, 1);
        }
        png_write_info(png, info);
        if (std::endian::native == std::endian::little)
            png_set_swap(png);
    });
    forEachRow(raster, progress, [&](int, const std::byte* row) {
        encoder.run([row](png_structp png, png_infop) { png_write_row(png, reinterpret_cast<png_const_bytep>(row)); });
    });
    encoder.run([](png_structp png, png_infop) { png_write_end(png, nullptr); });
    file.commit();
}

} // namespace pixtally
