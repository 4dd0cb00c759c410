#include "core/io/decode/Formats.h"

#include <QtEndian>

namespace pixtally {
namespace {

using namespace std::string_view_literals;

bool isBmp(std::string_view head) {
    // Two letters could start a text; the header's length, which holds zero bytes, could not.
    return head.starts_with("BM") && head.size() >= 18 && qFromLittleEndian<quint32>(head.data() + 14) <= 124;
}

bool isPnm(std::string_view head) {
    if (head.size() < 3 || head[0] != 'P' || "1234567fF"sv.find(head[1]) == head.npos)
        return false;
    // A grid's title may start with "P1" too.
    const std::size_t next = head.find_first_not_of(" \t\r\n", 2);
    if (next == head.npos || head[next] == '#')
        return true;
    const std::size_t afterWidth = std::min(head.find_first_not_of("0123456789", next), head.size() - 1);
    return next > 2 &&
           (head[1] == '7' || (head[next] >= '0' && head[next] <= '9' && ",;|."sv.find(head[afterWidth]) == head.npos));
}

// Old scanners leave out the preamble and start with a short element of the first or second group.
bool isBareDicom(std::string_view head) {
    return head.size() >= 132 && (head.starts_with("\x02\0"sv) || head.starts_with("\x08\0"sv)) &&
           static_cast<std::uint8_t>(head[2]) <= 0x16 && head[3] == 0 && head[7] == 0;
}

} // namespace

std::unique_ptr<Decoder> openByContent(SourceFile& file, InputFormat inputFormat) {
    const QByteArray bytes = file.bytes(0, 132);
    const std::string_view head(bytes.constData(), bytes.size());
    const auto has = [&](std::size_t offset, std::string_view signature) {
        return offset <= head.size() && head.substr(offset).starts_with(signature);
    };
    // First, as a DICOM preamble may hold a TIFF header.
    if (has(128, "DICM") || isBareDicom(head))
        return openDicom(file);
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv))
        return openTiff(file);
    if (has(0, "\x89PNG"))
        return openPng(file);
    if (has(0, "\xff\xd8\xff"))
        return openJpeg(file);
    if (has(0, "GIF87a") || has(0, "GIF89a"))
        return openGif(file);
    if (has(0, "RIFF") && has(8, "WEBP"))
        return openWebp(file);
    if (has(0, "\x76\x2f\x31\x01"))
        return openExr(file);
    if (has(0, "SIMPLE  ="))
        return openFits(file);
    if (isBmp(head))
        return openBmp(file);
    if (isPnm(head))
        return openPnm(file);
    return openText(file, inputFormat);
}

QStringList imageFileEndings() {
    return QStringLiteral("tif tiff btf tf2 tf8 png jpg jpeg jpe jfif bmp gif webp pbm pgm ppm pnm pam pfm exr "
                          "fits fit fts fz dcm dicom ima csv tsv txt")
        .split(u' ');
}

} // namespace pixtally
