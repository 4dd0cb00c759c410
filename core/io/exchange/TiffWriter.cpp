#include "core/io/exchange/TiffWriter.h"

#include "core/io/exchange/ImageJTags.h"
#include "core/io/exchange/XmlText.h"

#include <QXmlStreamWriter>

#include <tiffio.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <system_error>

namespace pixtally {
namespace {

// Leaves room below 4 GiB for directories and strip tables.
constexpr std::uint64_t classicTiffBytes = 4'000'000'000;
constexpr int deflateLevel = 3;
constexpr std::size_t stripBytes = std::size_t{256} << 10;

int keepCause(TIFF*, void* target, const char*, const char* format, va_list arguments) {
    // libtiff says only "Write error"; the system knows whether the disk is full.
    const int systemError = errno;
    auto& cause = *static_cast<QString*>(target);
    if (cause.isEmpty()) {
        cause = systemError != 0 ? QString::fromStdString(std::generic_category().message(systemError))
                                 : QString::vasprintf(format, arguments);
    }
    return 1;
}

void setPixelSize(TIFF* page, const PixelSize& size) {
    TIFFSetField(page, TIFFTAG_IMAGEDESCRIPTION, imageJDescription(size).constData());
    TIFFSetField(page, TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE);
    TIFFSetField(page, TIFFTAG_XRESOLUTION, 1 / size.width);
    TIFFSetField(page, TIFFTAG_YRESOLUTION, 1 / size.height);
}

// As GDAL's band descriptions, since ImageJ's and OME's names need a page for each channel.
void setChannelNames(TIFF* page, const std::vector<std::string>& names) {
    QByteArray metadata;
    QXmlStreamWriter xml(&metadata);
    xml.writeStartElement("GDALMetadata");
    for (std::size_t i = 0; i < names.size(); ++i) {
        xml.writeStartElement("Item");
        xml.writeAttribute("name", "DESCRIPTION");
        xml.writeAttribute("sample", QString::number(i));
        xml.writeAttribute("role", "description");
        xml.writeCharacters(withXmlCharactersOnly(QString::fromStdString(names[i])));
        xml.writeEndElement();
    }
    xml.writeEndElement();
    static char fieldName[] = "GDALMetadata";
    const TIFFFieldInfo field{
        TIFFTAG_GDAL_METADATA, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, fieldName};
    TIFFMergeFieldInfo(page, &field, 1);
    TIFFSetField(page, TIFFTAG_GDAL_METADATA, metadata.constData());
}

} // namespace

TiffWriter::TiffWriter(const QString& path, const Raster& first, int pageCount)
    : m_file(path), m_tiff(nullptr, TIFFCleanup) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepCause, &m_cause);
    const bool isBig = first.tileBandColumns || first.rowBytes() * first.size.height * pageCount > classicTiffBytes;
    errno = 0;
    m_tiff.reset(TIFFFdOpenExt(m_file.descriptor(), "", isBig ? "w8" : "w", options.get()));
    if (!m_tiff)
        m_file.fail(m_cause);
}

void TiffWriter::describe(const Raster& raster) {
    TIFF* page = m_tiff.get();
    TIFFSetField(page, TIFFTAG_IMAGEWIDTH, raster.size.width);
    TIFFSetField(page, TIFFTAG_IMAGELENGTH, raster.size.height);
    TIFFSetField(page, TIFFTAG_SAMPLESPERPIXEL, raster.channels);
    TIFFSetField(page, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(raster.type)));
    const int integerFormat = isSignedInteger(raster.type) ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
    TIFFSetField(page, TIFFTAG_SAMPLEFORMAT, isInteger(raster.type) ? integerFormat : SAMPLEFORMAT_IEEEFP);
    TIFFSetField(page, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(page, TIFFTAG_PHOTOMETRIC, raster.isRgb ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    TIFFSetField(page, TIFFTAG_ORIENTATION, static_cast<int>(raster.orientation));
    TIFFSetField(page, TIFFTAG_COMPRESSION, isInteger(raster.type) ? COMPRESSION_ADOBE_DEFLATE : COMPRESSION_NONE);
    if (isInteger(raster.type))
        TIFFSetField(page, TIFFTAG_ZIPQUALITY, deflateLevel);
    if (raster.tileBandColumns) {
        TIFFSetField(page, TIFFTAG_TILEWIDTH, tileSide);
        TIFFSetField(page, TIFFTAG_TILELENGTH, tileSide);
    } else {
        const auto stripRows = std::clamp<std::size_t>(stripBytes / raster.rowBytes(), 1, raster.size.height);
        TIFFSetField(page, TIFFTAG_ROWSPERSTRIP, static_cast<std::uint32_t>(stripRows));
    }
    std::vector<std::uint16_t> extras(raster.channels - (raster.isRgb ? 3 : 1), EXTRASAMPLE_UNSPECIFIED);
    if (!extras.empty()) {
        if (raster.lastIsAlpha)
            extras.back() = EXTRASAMPLE_UNASSALPHA;
        TIFFSetField(page, TIFFTAG_EXTRASAMPLES, static_cast<int>(extras.size()), extras.data());
    }
    if (raster.software != nullptr)
        TIFFSetField(page, TIFFTAG_SOFTWARE, raster.software);
    if (raster.pixelSize && resolutionFractions(*raster.pixelSize))
        setPixelSize(page, *raster.pixelSize);
    if (!raster.channelNames.empty())
        setChannelNames(page, raster.channelNames);
}

// Deflates them itself, and only once for tiles that repeat, as most of a mask's do.
void TiffWriter::writeTiles(const Raster& raster, const Progress& progress) {
    const std::size_t bytes = tilePixels * sampleBytes(raster.type) * raster.channels;
    std::vector<std::byte> previous;
    std::vector<Bytef> deflated(isInteger(raster.type) ? compressBound(bytes) : 0);
    uLongf length = 0;
    forEachTile(raster, progress, [&](int tile, const std::byte* samples) {
        if (!deflated.empty() && (previous.empty() || std::memcmp(samples, previous.data(), bytes) != 0)) {
            previous.assign(samples, samples + bytes);
            length = deflated.size();
            if (compress2(deflated.data(), &length, reinterpret_cast<const Bytef*>(samples), bytes, deflateLevel) !=
                Z_OK)
                throw std::bad_alloc();
        }
        void* stored = deflated.empty() ? static_cast<void*>(const_cast<std::byte*>(samples)) : deflated.data();
        errno = 0;
        if (TIFFWriteRawTile(m_tiff.get(), tile, stored, static_cast<tmsize_t>(deflated.empty() ? bytes : length)) < 0)
            m_file.fail(m_cause);
    });
}

void TiffWriter::addPage(const Raster& raster, const Progress& progress) {
    errno = 0;
    describe(raster);
    if (raster.tileBandColumns) {
        writeTiles(raster, progress);
    } else {
        forEachRow(raster, progress, [&](int y, std::byte* row) {
            errno = 0;
            if (TIFFWriteScanline(m_tiff.get(), row, y, 0) != 1)
                m_file.fail(m_cause);
        });
    }
    if (TIFFWriteDirectory(m_tiff.get()) != 1 || !m_cause.isEmpty())
        m_file.fail(m_cause);
}

void TiffWriter::commit() {
    m_tiff.reset();
    m_file.commit();
}

bool hasTiffEnding(const QString& path) {
    return path.endsWith(u".tif", Qt::CaseInsensitive) || path.endsWith(u".tiff", Qt::CaseInsensitive);
}

} // namespace pixtally
