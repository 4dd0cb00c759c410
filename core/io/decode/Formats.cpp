#include "core/io/decode/Formats.h"

#include "core/io/decode/Gzip.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/text/GridHeader.h"
#include "core/io/decode/tiff/OmeDocument.h"
#include "core/io/decode/tiff/TiffLayout.h"

#include <QtEndian>

namespace pixtally {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view fitsSignature = "SIMPLE  =";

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
    if (head.size() < 132)
        return false;
    const auto isEarly = [&](int at) { return static_cast<std::uint8_t>(head[at]) <= 0x16; };
    const bool isLittleEndian =
        (head.starts_with("\x02\0"sv) || head.starts_with("\x08\0"sv)) && isEarly(2) && head[3] == 0 && head[7] == 0;
    return isLittleEndian || (head.starts_with("\0\x08\0"sv) && isEarly(3) &&
                              (hasAt(head, 4, "CS") || hasAt(head, 4, "UL") || hasAt(head, 4, "UI")));
}

// Those that do not pass for a TIFF.
bool hasCameraRawSignature(std::string_view head) {
    const auto starts = [&](std::string_view signature) { return head.starts_with(signature); };
    return head.find('\0') != head.npos &&
           (hasAt(head, 4, "ftypcrx ") || hasAt(head, 6, "HEAPCCDR") ||
            std::ranges::any_of(
                std::array{"FUJIFILMCCD-RAW"sv, "IIRO"sv, "IIRS"sv, "MMOR"sv, "IIU\0"sv, "\0MRM"sv, "FOVb"sv}, starts));
}

// Its first bytes are those of any JPEG 2000 file.
bool isOldNd2(SourceFile& file, std::string_view head) {
    return hasAt(head, 4, "jP  ") &&
           (file.path().endsWith(u".nd2", Qt::CaseInsensitive) ||
            file.bytes(std::max<std::uint64_t>(file.size(), 40) - 40, 40).startsWith("LABORATORY IMAGING"));
}

std::unique_ptr<Decoder> openTiffOfAnyKind(SourceFile& file, const ReadOptions& options) {
    const TiffEntries first(file);
    if (isLsm(first))
        return openLsm(file, options);
    return mayHoldSensorData(file, first) ? openCameraRaw(file, options) : openTiff(file, options);
}

using Opener = std::unique_ptr<Decoder> (*)(SourceFile&, const ReadOptions&);

// Null for a file without the signature of a format that is read.
Opener openerFor(std::string_view head) {
    const auto has = [&](std::size_t offset, std::string_view signature) { return hasAt(head, offset, signature); };
    // First, as a DICOM preamble may hold a TIFF header.
    if (has(128, "DICM") || (isBareDicom(head) && !unreadFormatOf(head) && !isMrc(head)))
        return openDicom;
    if (hasTiffSignature(head))
        return openTiffOfAnyKind;
    if (hasCameraRawSignature(head))
        return openCameraRaw;
    if (has(0, "ZISRAWFILE"))
        return openCzi;
    if (has(0, "\xda\xce\xbe\x0a"))
        return openNd2;
    if (has(0, "p\0\0\0"sv) && has(8, "*") && has(13, "<\0"sv))
        return openLif;
    if (has(0, "\x93NUMPY"))
        return openNpy;
    if (has(0, "LUCAM-RECORDER"))
        return openSer;
    if (has(0, "\x89PNG"))
        return openPng;
    if (has(0, "\xff\xd8\xff"))
        return openJpeg;
    if (has(0, "GIF87a") || has(0, "GIF89a"))
        return openGif;
    if (has(0, "RIFF") && has(8, "WEBP"))
        return openWebp;
    if (has(0, "\x76\x2f\x31\x01"))
        return openExr;
    if (has(0, fitsSignature))
        return openFits;
    if (isOmeDescription(QByteArray(head.data(), std::ssize(head))))
        return openOmeCompanion;
    if (isBmp(head))
        return openBmp;
    if (isPnm(head.substr(0, 132)))
        return openPnm;
    return isMrc(head) ? openMrc : nullptr;
}

std::string unpackedHead(SourceFile& file) {
    QByteArray head;
    GzipReader(file).append(head, signatureBytes);
    return head.toStdString();
}

} // namespace

std::unique_ptr<Decoder> openByContent(SourceFile& file, const ReadOptions& options) {
    const std::string head = file.bytes(0, signatureBytes).toStdString();
    if (const Opener open = openerFor(head))
        return open(file, options);
    if (isOldNd2(file, head))
        throw unsupported("ND2", "the old kind, compressed with JPEG 2000");
    if (head.starts_with(gzipSignature)) {
        if (!unpackedHead(file).starts_with(fitsSignature))
            throw unsupported("gzip", "only FITS is read without unpacking it first");
        return openFits(file, options);
    }
    // Text comes before the formats that are not read, as a grid's title may happen to look like a signature.
    try {
        return openText(file, options);
    } catch (const Error&) {
        if (const char* format = unreadFormatOf(head))
            throw Error(ErrorCode::FormatNotRead, {format});
        throw;
    }
}

FileContent contentOf(const QString& path) try {
    SourceFile file(path);
    std::string head = file.bytes(0, signatureBytes).toStdString();
    const bool isPacked = head.starts_with(gzipSignature);
    if (isPacked)
        head = unpackedHead(file);
    const bool isKnown = openerFor(head) || isMapGrid(head);
    if (isKnown && (!isPacked || head.starts_with(fitsSignature)))
        return FileContent::Image;
    return isKnown || unreadFormatOf(head) ? FileContent::ImageNotRead : FileContent::Other;
} catch (const Error&) {
    return FileContent::Other;
}

QStringList imageFileEndings() {
    return folderEndings() +
           QStringLiteral(
               "stk lsm svs ndpi gel dib fits.gz fit.gz fts.gz asc zarr companion.ome "
               "czi nd2 lif npy ser mrc mrcs map ccp4 rec st raw dng cr2 cr3 crw nef nrw arw srf sr2 raf orf rw2 "
               "rwl pef srw 3fr iiq erf kdc dcr mef mos mrw")
               .split(u' ');
}

} // namespace pixtally
