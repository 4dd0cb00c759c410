#include "core/io/decode/microscopes/Nd2Chunks.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"

#include <zlib.h>

namespace pixtally {
namespace {

constexpr std::string_view nd2MapEnd = "ND2 CHUNK MAP SIGNATURE 0000001!";

enum Nd2ValueType : std::uint8_t {
    Nd2Bool = 1,
    Nd2Int32,
    Nd2UInt32,
    Nd2Int64,
    Nd2UInt64,
    Nd2Double,
    Nd2Pointer,
    Nd2Text,
    Nd2Bytes,
    Nd2Level = 11,
    Nd2Packed = 76,
};

// The stream does not say how long it is.
Record inflatedHeader(std::string_view stream) {
    for (uLongf room = 1 << 20;; room *= 4) {
        HeaderLimits(nd2Format).checkBytes(room);
        requireMemory(static_cast<double>(room));
        QByteArray bytes(static_cast<qsizetype>(room), Qt::Uninitialized);
        uLongf count = room;
        const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &count,
                                      reinterpret_cast<const Bytef*>(stream.data()), stream.size());
        if (result == Z_OK)
            return {bytes.first(static_cast<qsizetype>(count)), nd2Format};
        if (result != Z_BUF_ERROR)
            throw damaged(nd2Format, "deflate");
    }
}

// Reads the binary headers of version 3: each value is its type, its name and its content.
class Nd2ValueReader {
public:
    explicit Nd2ValueReader(const Record& bytes) : m_bytes(bytes) {}

    HeaderNode next(std::size_t depth);

private:
    template <typename Number>
    Number take() {
        return m_bytes.at<Number>(std::exchange(m_at, m_at + sizeof(Number)));
    }
    QString takeText();
    void takeBytes(HeaderNode& node);
    void takeLevel(HeaderNode& node, std::uint64_t start, std::size_t depth);

    const Record& m_bytes;
    std::uint64_t m_at = 0;
    HeaderLimits m_limits{nd2Format};
};

QString Nd2ValueReader::takeText() {
    QString text;
    while (const auto unit = take<quint16>())
        text += QChar(unit);
    return text.trimmed();
}

// Only the lists that say which steps of a loop were taken mean anything here.
void Nd2ValueReader::takeBytes(HeaderNode& node) {
    const auto count = take<quint64>();
    const std::string_view bytes = m_bytes.view(m_at, count);
    m_at += count;
    for (const char byte : node.name.endsWith(u"Valid") ? bytes : std::string_view()) {
        m_limits.countNode(0);
        node.children.push_back({.text = byte != 0 ? "1" : "0"});
    }
}

// A table of the items' places follows them.
void Nd2ValueReader::takeLevel(HeaderNode& node, std::uint64_t start, std::size_t depth) {
    const auto count = take<quint32>();
    const auto length = take<quint64>();
    const std::uint64_t end = start + m_bytes.view(start, length).size();
    for (std::uint32_t i = 0; i < count && m_at < end; ++i)
        node.children.push_back(next(depth + 1));
    m_at = std::max(m_at, end + std::uint64_t{8} * count);
}

HeaderNode Nd2ValueReader::next(std::size_t depth) {
    m_limits.countNode(depth);
    const std::uint64_t start = m_at;
    const int type = take<quint8>();
    const std::uint32_t nameLength = take<quint8>();
    HeaderNode node{m_bytes.wideText(m_at, nameLength).chopped(nameLength > 0 ? 1 : 0)};
    m_at += std::uint64_t{2} * nameLength;
    switch (type) {
    case Nd2Bool:
        node.text = take<quint8>() != 0 ? "true" : "false";
        break;
    case Nd2Int32:
        node.text = QString::number(take<qint32>());
        break;
    case Nd2UInt32:
        node.text = QString::number(take<quint32>());
        break;
    case Nd2Int64:
    case Nd2UInt64:
    case Nd2Pointer:
        node.text = QString::number(take<qint64>());
        break;
    case Nd2Double:
        node.text = QString::fromStdString(shortestText(take<double>()));
        break;
    case Nd2Text:
        node.text = takeText();
        break;
    case Nd2Bytes:
        takeBytes(node);
        break;
    case Nd2Level:
        takeLevel(node, start, depth);
        break;
    default:
        throw damaged(nd2Format, "a value of the type " + std::to_string(type));
    }
    return node;
}

// Gives the XML of version 2 the shape of the binary headers.
HeaderNode withoutVariantAttributes(HeaderNode node) {
    node.text = node["value"].text;
    std::erase_if(node.children, [](const HeaderNode& child) {
        return child.name == u"value" || child.name == u"runtype" || child.name == u"version";
    });
    for (HeaderNode& child : node.children)
        child = withoutVariantAttributes(std::move(child));
    if (node.children.size() == 1 && node.children.front().name == u"no_name" &&
        (node.name == u"variant" || node.name == u"uLoopPars"))
        node.children = std::vector(std::move(node.children.front().children));
    return node;
}

} // namespace

Nd2Chunks::Nd2Chunks(SourceFile& file) : m_file(file) {
    constexpr std::string_view framePrefix = "ImageDataSeq|";
    if (const std::string version = Record(file, 48, 6, nd2Format).text(0, 6);
        !version.starts_with("Ver2") && !version.starts_with("Ver3"))
        throw version.starts_with("Ver") ? unsupported(nd2Format, version) : damaged(nd2Format);
    const Record end(file, file.size() - 40, 40, nd2Format);
    if (end.view(0, 32) != nd2MapEnd)
        throw damaged(nd2Format, "the map at its end is missing");
    const Content content = contentAt(end.at<quint64>(32));
    const Record map(file, content.start, content.bytes, nd2Format);
    std::map<int, std::uint64_t> frames;
    for (std::uint64_t at = 0;;) {
        const std::string_view rest = map.view(at, map.size() - at);
        const std::string_view name = rest.substr(0, rest.find('!') + 1);
        if (name == nd2MapEnd)
            break;
        if (name.empty())
            throw damaged(nd2Format, "the map at its end");
        const auto position = map.at<quint64>(at + name.size());
        if (name.starts_with(framePrefix))
            frames[QByteArrayView(name).sliced(framePrefix.size()).chopped(1).toInt()] = position;
        else
            m_positions[std::string(name)] = position;
        at += name.size() + 16;
    }
    for (const auto& [index, position] : frames) {
        if (index != frameCount())
            throw damaged(nd2Format, "frame " + std::to_string(frameCount()) + " is missing");
        m_frames.push_back(position);
    }
    if (m_frames.empty())
        throw Error(ErrorCode::NoImageInFile, {nd2Format});
}

Nd2Chunks::Content Nd2Chunks::contentAt(std::uint64_t position) const {
    const Record header(m_file, position, 16, nd2Format);
    const Content content{position + 16 + header.at<quint32>(4), header.at<quint64>(8)};
    if (header.at<quint32>(0) != 0x0abeceda || !m_file.holds(content.start, content.bytes))
        throw damaged(nd2Format, "a chunk is not where the map says");
    return content;
}

HeaderNode Nd2Chunks::tree(const std::string& name, const std::string& suffix) const {
    auto found = m_positions.find(name + "LV" + suffix + '!');
    if (found == m_positions.end())
        found = m_positions.find(name + suffix + '!');
    if (found == m_positions.end())
        return {};
    const Content content = contentAt(found->second);
    HeaderLimits(nd2Format).checkBytes(content.bytes);
    Record bytes(m_file, content.start, content.bytes, nd2Format);
    if (bytes.size() == 0)
        return {};
    if (bytes.view(0, 1) == "<")
        return withoutVariantAttributes(readXmlTree(QString::fromUtf8(bytes.bytes()), nd2Format));
    if (constexpr std::uint64_t streamStart = 12; bytes.at<quint8>(0) == Nd2Packed)
        bytes = inflatedHeader(bytes.view(streamStart, bytes.size() - streamStart));
    return Nd2ValueReader(bytes).next(0);
}

} // namespace pixtally
