#include "core/io/decode/Signatures.h"

#include <algorithm>

namespace pixtally {
namespace {

using namespace std::string_view_literals;

struct Signature {
    const char* format;
    std::size_t offset;
    std::string_view bytes;
};

constexpr Signature unreadSignatures[] = {
    // Instruments and science.
    {"Leica LOF", 13, "L\0M\0S\0_\0"sv},
    {"Olympus OIR", 0, "OLYMPUSRAWFORMAT"},
    {"Hamamatsu DCIMG", 0, "DCIMG\0"sv},
    {"Andor SIF", 0, "Andor Technology"},
    {"Princeton SPE", 2996, "\x67\x45\x23\x01"},
    {"Bio-Rad PIC", 54, "\x39\x30\0\0"sv},
    {"DeltaVision", 96, "\xa0\xc0\0\0"sv},
    {"DigitalMicrograph", 0, "\0\0\0\4\0\0\0\0"sv},
    {"TIA series", 0, "II\x97\1"},
    {"ICS", 2, "ics_version"},
    {"ICS", 3, "ics_version"},
    {"HDF5", 0, "\x89HDF\r\n\x1a\n"},
    {"HDF4", 0, "\x0e\x03\x13\x01"},
    {"netCDF", 0, "CDF\1"},
    {"netCDF", 0, "CDF\2"},
    {"MATLAB", 0, "MATLAB 5.0 MAT-file"},
    {"MATLAB", 0, "MATLAB 7.3 MAT-file"},
    {"NIfTI", 344, "n+1\0"sv},
    {"NIfTI", 344, "ni1\0"sv},
    {"NIfTI", 4, "n+2\0"sv},
    {"NRRD", 0, "NRRD000"},
    {"MetaImage", 0, "ObjectType = Image"},
    {"XISF", 0, "XISF0100"},
    {"ASDF", 0, "#ASDF "},
    {"CBF", 0, "###CBF"},
    {"PDS", 0, "PDS_VERSION_ID"},
    {"VICAR", 0, "LBLSIZE="},
    {"Surfer grid", 0, "DSAA"},
    {"Surfer grid", 0, "DSRB\4"},
    {"NITF", 0, "NITF0"},
    {"ERDAS Imagine", 0, "EHFA_HEADER_TAG"},
    {"FLIR", 0, "FFF\0"sv},
    {"Gwyddion", 0, "GWYPGwy"},
    // Pictures.
    {"AVIF", 4, "ftypavi"},
    {"HEIC", 4, "ftyphei"},
    {"HEIC", 4, "ftyphev"},
    {"HEIF", 4, "ftypmif1"},
    {"HEIF", 4, "ftypmsf1"},
    {"JPEG XL", 0, "\xff\x0a"},
    {"JPEG XL", 4, "JXL \r\n\x87\n"},
    {"JPEG 2000", 4, "jP  \r\n\x87\n"},
    {"JPEG 2000", 0, "\xff\x4f\xff\x51"},
    {"JPEG XR", 0, "II\xbc\1"},
    {"Photoshop", 0, "8BPS\0"sv},
    {"GIMP", 0, "gimp xcf "},
    {"Radiance HDR", 0, "#?RADIANCE"},
    {"Radiance HDR", 0, "#?RGBE"},
    {"QOI", 0, "qoif"},
    {"DDS", 0, "DDS |\0"sv},
    {"DPX", 0, "SDPX"},
    {"DPX", 0, "XPDS"},
    {"Sun raster", 0, "\x59\xa6\x6a\x95"},
    {"MNG", 0, "\x8aMNG"},
    {"XPM", 0, "/* XPM */"},
    // Films.
    {"AVI", 8, "AVI LIST"},
    {"MP4", 4, "ftypisom"},
    {"MP4", 4, "ftypmp4"},
    {"QuickTime", 4, "ftypqt  "},
    {"Matroska", 0, "\x1a\x45\xdf\xa3"},
};

} // namespace

const char* unreadFormatOf(std::string_view head) {
    const auto* found = std::ranges::find_if(
        unreadSignatures, [&](const Signature& signature) { return hasAt(head, signature.offset, signature.bytes); });
    return found != std::end(unreadSignatures) ? found->format : nullptr;
}

QStringList folderEndings() {
    return QStringLiteral("tif tiff btf tf2 tf8 png jpg jpeg jpe jfif bmp gif webp pbm pgm ppm pnm pam pfm exr "
                          "fits fit fts fz dcm dicom ima csv tsv txt")
        .split(u' ');
}

} // namespace pixtally
