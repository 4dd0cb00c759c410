#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/arrays/StridedStack.h"

#include <QRegularExpression>

#include <map>

namespace pixtally {
namespace {

constexpr const char* npyFormat = "NumPy";

// The header is a dictionary in Python's notation. It is searched, and never evaluated.
QString npyValue(const QString& header, const QString& key, const QString& pattern) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(['"])" + key + R"(['"]\s*:\s*)" + pattern).match(header);
    if (!match.hasMatch())
        throw damaged(npyFormat, "the header lacks " + key.toStdString());
    return match.captured(1);
}

void readNpyType(const QString& spelled, StatedImage& image, Strides& strides) {
    using enum SampleType;
    static const std::map<QString, SampleType> types{{"b1", UInt8}, {"u1", UInt8},   {"i1", Int8},    {"u2", UInt16},
                                                     {"i2", Int16}, {"u4", UInt32},  {"i4", Int32},   {"u8", Int32},
                                                     {"i8", Int32}, {"f2", Float16}, {"f4", Float32}, {"f8", Float64}};
    const QString code = QString(spelled).remove(QRegularExpression(R"(^['"][<>|=]?)"));
    const auto found = types.find(code);
    if (found == types.end()) {
        throw unsupported(npyFormat, code.startsWith(u'O')   ? "an array of Python objects"
                                     : code.startsWith(u'[') ? "an array of records"
                                     : code.startsWith(u'c') ? "complex numbers"
                                                             : "the type " + code.left(20).toStdString());
    }
    image.type = found->second;
    image.significantBits = code == u"b1" ? 1 : 0;
    strides.isBigEndian = spelled.contains(u'>');
    strides.packing = code == u"i8" ? Packing::Int64 : code == u"u8" ? Packing::UInt64 : Packing::None;
}

// The last axis comes first.
StridedAxes npyAxes(const QString& shape, bool isFortran, std::uint64_t itemBytes) {
    StridedAxes axes;
    for (QString length : shape.split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts)) {
        bool isNumber = false;
        axes.push_back({.length = length.remove(u'L').toLongLong(&isNumber)});
        if (!isNumber || axes.back().length < 0 || axes.size() > 64)
            throw damaged(npyFormat, "its shape");
    }
    if (axes.empty() || std::ranges::count(axes, 0, &StridedAxis::length) > 0)
        throw Error(ErrorCode::NoImageInFile, {npyFormat});
    if (axes.size() == 1)
        axes.insert(axes.begin(), StridedAxis());
    if (!isFortran)
        std::reverse(axes.begin(), axes.end());
    // Where this overflows, the array is larger than its file.
    for (StridedAxis& axis : axes)
        axis.stride = std::exchange(itemBytes, itemBytes * axis.length);
    if (isFortran)
        std::reverse(axes.begin(), axes.end());
    return axes;
}

} // namespace

std::unique_ptr<Decoder> openNpy(SourceFile& file, const ReadOptions& options) {
    const Record start(file, 0, 12, npyFormat);
    const int version = start.at<quint8>(6);
    if (version < 1 || version > 3)
        throw unsupported(npyFormat, "version " + std::to_string(version));
    const std::uint64_t headerStart = version == 1 ? 10 : 12;
    const std::uint64_t headerBytes = version == 1 ? start.at<quint16>(8) : start.at<quint32>(8);
    if (headerBytes > 1 << 20)
        throw damaged(npyFormat, "a header of more than 1 MB");
    const QString header = QString::fromUtf8(Record(file, headerStart, headerBytes, npyFormat).bytes());
    const QString type = npyValue(header, "descr", R"((\[|['"][^'"]*))");
    const QString order = npyValue(header, "fortran_order", "(True|False)");
    const QString shape = npyValue(header, "shape", R"(\(([^)]*)\))");

    StridedStack stack{.image = {.format = npyFormat}};
    StatedImage& image = stack.image;
    Strides strides{.start = headerStart + headerBytes};
    readNpyType(type, image, strides);
    StridedAxes axes = npyAxes(shape, order == u"True", packedBytes(1, image.type, strides.packing));
    const std::int64_t last = axes.front().length;
    image.isRgb = axes.size() > 2 && (last == 3 || last == 4) && axes[1].length > last && axes[2].length > last;
    if (image.isRgb) {
        image.channelNames.resize(last);
        for (std::int64_t channel = 1; channel < last; ++channel)
            strides.channels.push_back(channel * axes.front().stride);
        axes.erase(axes.begin());
    }
    image.size = checkedSize(axes[0].length, axes[1].length, npyFormat);
    strides.x = axes[0].stride;
    strides.y = axes[1].stride;
    image.metadata = {{"descr", type.sliced(1).toStdString()},
                      {"fortran_order", order.toStdString()},
                      {"shape", '(' + shape.toStdString() + ')'}};
    stack.layOut(strides, {axes.begin() + 2, axes.end()}, file.size());
    return openStridedStack(file, std::move(stack), options);
}

} // namespace pixtally
