#include "core/io/decode/PngChunks.h"

#include "core/io/decode/Exif.h"
#include "core/io/decode/Units.h"

#include <cmath>

namespace pixtally {
namespace {

// The four equations of pCAL. span is the difference between the highest and lowest original value.
double physicalValue(int equation, const std::array<double, 4>& p, double original, double span) {
    switch (equation) {
    case PNG_EQUATION_LINEAR:
        return p[0] + p[1] * original / span;
    case PNG_EQUATION_BASE_E:
        return p[0] + p[1] * std::exp(p[2] * original / span);
    case PNG_EQUATION_ARBITRARY:
        return p[0] + p[1] * std::pow(p[2], original / span);
    default:
        return p[0] + p[1] * std::sinh(p[2] * (original - p[3]) / span);
    }
}

} // namespace

std::optional<Palette> PngChunks::palette(bool keepsIndices) const {
    if (png_get_color_type(m_png, m_info) != PNG_COLOR_TYPE_PALETTE)
        return {};
    png_colorp entries = nullptr;
    int count = 0;
    png_get_PLTE(m_png, m_info, &entries, &count);
    std::vector<Palette::Color> colors(count);
    for (int i = 0; i < count; ++i)
        colors[i] = {entries[i].red, entries[i].green, entries[i].blue};
    Palette result(std::move(colors), png_get_bit_depth(m_png, m_info), pngFormat);
    if (keepsIndices) {
        png_bytep alphas = nullptr;
        int alphaCount = 0;
        png_get_tRNS(m_png, m_info, &alphas, &alphaCount, nullptr);
        result.keepIndices(std::vector<std::uint8_t>(alphas, alphas + alphaCount));
    }
    return result;
}

std::optional<PixelSize> PngChunks::pixelSize(Notices& notices) const {
    int kind = 0;
    png_charp width = nullptr;
    png_charp height = nullptr;
    if (png_get_sCAL_s(m_png, m_info, &kind, &width, &height) == 0)
        return {};
    const QString unit = kind == PNG_SCALE_METER ? "m" : "rad";
    return pixelSizeFrom(QByteArray(width).toDouble(), unit, QByteArray(height).toDouble(), unit, notices);
}

std::optional<Calibration> PngChunks::calibration(int channels, int depth) const {
    png_charp purpose = nullptr;
    png_int_32 lowest = 0;
    png_int_32 highest = 0;
    int equation = 0;
    int count = 0;
    png_charp unit = nullptr;
    png_charpp texts = nullptr;
    if (png_get_pCAL(m_png, m_info, &purpose, &lowest, &highest, &equation, &count, &unit, &texts) == 0 ||
        lowest == highest || equation >= PNG_EQUATION_LAST)
        return {};
    std::array<double, 4> parameters{};
    for (int i = 0; i < std::min(count, 4); ++i)
        parameters[i] = QByteArray(texts[i]).toDouble();
    const double top = (1 << depth) - 1;
    const double span = static_cast<double>(highest) - lowest;
    Calibration result{"pCAL " + QString::fromLatin1(purpose).toStdString()};
    result.channels.assign(channels, [=](double stored) {
        const double original = std::floor((stored * span + std::floor(top / 2)) / top) + lowest;
        return physicalValue(equation, parameters, original, span);
    });
    if (channels % 2 == 0)
        result.channels.back() = [](double alpha) { return alpha; };
    return result;
}

int PngChunks::significantBits() const {
    png_color_8p bits = nullptr;
    if (png_get_sBIT(m_png, m_info, &bits) == 0)
        return 0;
    const bool hasColor = (png_get_color_type(m_png, m_info) & PNG_COLOR_MASK_COLOR) != 0;
    return hasColor ? std::max({bits->red, bits->green, bits->blue}) : bits->gray;
}

std::vector<double> PngChunks::colorKey() const {
    const int kind = png_get_color_type(m_png, m_info);
    png_color_16p key = nullptr;
    if (kind == PNG_COLOR_TYPE_PALETTE || png_get_tRNS(m_png, m_info, nullptr, nullptr, &key) == 0 || !key)
        return {};
    if (kind == PNG_COLOR_TYPE_GRAY)
        return {1.0 * key->gray};
    return {1.0 * key->red, 1.0 * key->green, 1.0 * key->blue};
}

QByteArrayView PngChunks::exif() const {
    png_uint_32 length = 0;
    png_bytep bytes = nullptr;
    png_get_eXIf_1(m_png, m_info, &length, &bytes);
    return {bytes, static_cast<qsizetype>(length)};
}

Metadata PngChunks::metadata() const {
    Metadata metadata{{"ColorType", std::to_string(png_get_color_type(m_png, m_info))}};
    png_textp texts = nullptr;
    const int count = png_get_text(m_png, m_info, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
        const bool isUtf8 = text.compression >= PNG_ITXT_COMPRESSION_NONE;
        metadata.emplace_back(QString::fromLatin1(text.key).toStdString(),
                              (isUtf8 ? QString::fromUtf8(text.text) : QString::fromLatin1(text.text)).toStdString());
    }
    if (double gamma = 0; png_get_gAMA(m_png, m_info, &gamma) != 0)
        metadata.emplace_back("Gamma", QByteArray::number(gamma).toStdString());
    if (const int bits = significantBits(); bits > 0)
        metadata.emplace_back("SignificantBits", std::to_string(bits));
    if (const png_uint_32 density = png_get_x_pixels_per_meter(m_png, m_info); density > 0) {
        metadata.emplace_back("PixelsPerMeterX", std::to_string(density));
        metadata.emplace_back("PixelsPerMeterY", std::to_string(png_get_y_pixels_per_meter(m_png, m_info)));
    }
    std::ranges::move(exifMetadata(exif()), std::back_inserter(metadata));
    return metadata;
}

} // namespace pixtally
