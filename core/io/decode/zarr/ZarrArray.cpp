#include "core/io/decode/zarr/ZarrArray.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Values.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

constexpr qsizetype mostDimensions = 32;
constexpr double mostChunksOfAShard = 1 << 22;

using Order = std::vector<std::size_t>; // The dimensions as a chunk stores them, the slowest first.

double productOf(const ZarrIndex& index) {
    return std::accumulate(index.begin(), index.end(), 1.0, std::multiplies<double>());
}

ZarrIndex readLengths(const QJsonValue& value, const char* name, std::optional<std::size_t> count, std::int64_t least) {
    const QJsonArray list = value.toArray();
    ZarrIndex lengths;
    for (qsizetype i = 0; i < std::min(list.size(), mostDimensions); ++i)
        lengths.push_back(list[i].toInteger(-1));
    const auto isAbsurd = [&](std::int64_t length) { return length < least || length > std::int64_t{1} << 53; };
    if (!value.isArray() || list.size() > mostDimensions || lengths.size() != count.value_or(lengths.size()) ||
        std::ranges::any_of(lengths, isAbsurd))
        throw damaged(zarrFormat, name);
    return lengths;
}

// The name is NumPy's, such as "uint16".
void readType(ZarrArray& array, const QString& name, const QString& spelled) {
    if (name == u"int64" || name == u"uint64") {
        array.type = SampleType::Float64;
        array.wide = name == u"int64" ? ZarrArray::Wide::Signed : ZarrArray::Wide::Unsigned;
        return;
    }
    for (int type = 0; type <= static_cast<int>(SampleType::Float64); ++type) {
        array.type = static_cast<SampleType>(type);
        if (sampleTypeName(array.type) == (name == u"bool" ? "uint8" : name.toStdString()))
            return;
    }
    throw unsupported(zarrFormat, "data type " + spelled.toStdString());
}

void readFill(ZarrArray& array, const QJsonValue& value) {
    if (value.isNull() || value.isUndefined())
        return;
    array.fill = value.isBool() ? double(value.toBool()) : zarrNumber(value);
    bool isBits = false;
    const quint64 bits = value.toString().toULongLong(&isBits, 16);
    if (isBits && value.toString().startsWith(u"0x") && !isInteger(array.type)) {
        array.fill = array.type == SampleType::Float16   ? static_cast<double>(Half{static_cast<std::uint16_t>(bits)})
                     : array.type == SampleType::Float32 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                                         : std::bit_cast<double>(bits);
    }
    if (!array.fill || (isInteger(array.type) && !rangeOf(array.type).holds({*array.fill, *array.fill})))
        throw damaged(zarrFormat, "fill_value");
}

void readSeparator(ZarrArray& array, const QString& separator) {
    if (separator != u"." && separator != u"/")
        throw damaged(zarrFormat, "the separator of chunk keys");
    array.separator = separator.front();
}

void readVersion2(ZarrArray& array, const QJsonObject& metadata, Order& order) {
    array.chunk = readLengths(metadata["chunks"], "chunks", array.shape.size(), 1);
    static const QRegularExpression code("^[<>|=]?([uifb])([1248])$");
    static const QHash<QString, QString> kinds{{"u", "uint"}, {"i", "int"}, {"f", "float"}};
    const QString spelled = metadata["dtype"].toString();
    const QRegularExpressionMatch parts = code.match(spelled);
    const QString name = kinds.value(parts.captured(1)) + QString::number(8 * parts.captured(2).toInt());
    readType(array, spelled.endsWith(u"b1") ? "bool" : name, spelled);
    array.isBigEndian = spelled.startsWith(u'>');
    if (metadata["order"] == "F")
        std::ranges::reverse(order);
    readSeparator(array, metadata["dimension_separator"].toString("."));
    for (const QJsonValue filter : metadata["filters"].toArray())
        array.codecs.push_back(zarrCodecNamed(filter["id"].toString()));
    if (metadata["compressor"].isObject())
        array.codecs.push_back(zarrCodecNamed(metadata["compressor"]["id"].toString()));
}

// Version 3 may give an extension by its name alone.
QString nameOf(const QJsonValue& extension) {
    return extension.toString(extension["name"].toString());
}

void transpose(Order& order, const QJsonValue& permutation) {
    Order turned;
    for (const std::int64_t from : readLengths(permutation, "transpose", order.size(), 0))
        turned.push_back(from < std::ssize(order) ? order[from] : order.size());
    if (!std::ranges::is_permutation(turned, order))
        throw damaged(zarrFormat, "transpose");
    order = turned;
}

// Returns whether the numbers are big-endian.
bool readCodecs(const QJsonArray& list, std::vector<ZarrCodec>& codecs, Order* order) {
    std::optional<bool> isBigEndian;
    for (const QJsonValue codec : list) {
        if (order != nullptr && !isBigEndian && nameOf(codec) == u"transpose")
            transpose(*order, codec["configuration"]["order"]);
        else if (!isBigEndian && nameOf(codec) == u"bytes")
            isBigEndian = codec["configuration"]["endian"] == "big";
        else
            codecs.push_back(zarrCodecNamed(nameOf(codec)));
    }
    if (!isBigEndian)
        throw damaged(zarrFormat, "no bytes codec");
    return *isBigEndian;
}

void readShards(ZarrArray& array, const QJsonValue& configuration) {
    ZarrShards& shards = array.shards.emplace(ZarrShards{.chunks = array.chunk});
    array.chunk = readLengths(configuration["chunk_shape"], "chunk_shape", array.shape.size(), 1);
    for (std::size_t d = 0; d < array.chunk.size(); ++d) {
        if (shards.chunks[d] % array.chunk[d] != 0)
            throw damaged(zarrFormat, "the chunks do not fill a shard");
        shards.chunks[d] /= array.chunk[d];
    }
    if (productOf(shards.chunks) > mostChunksOfAShard)
        throw unsupported(zarrFormat, "more than 4194304 chunks in a shard");
    shards.isTableBigEndian = readCodecs(configuration["index_codecs"].toArray(), shards.tableCodecs, nullptr);
    if (std::ranges::count(shards.tableCodecs, ZarrCodec::Crc32c) != std::ssize(shards.tableCodecs))
        throw damaged(zarrFormat, "index_codecs");
    shards.isTableFirst = configuration["index_location"] == "start";
}

void readVersion3(ZarrArray& array, const QJsonObject& metadata, Order& order) {
    readType(array, nameOf(metadata["data_type"]), nameOf(metadata["data_type"]));
    if (nameOf(metadata["chunk_grid"]) != u"regular")
        throw unsupported(zarrFormat, "chunk grid " + nameOf(metadata["chunk_grid"]).toStdString());
    if (!metadata["storage_transformers"].toArray().isEmpty())
        throw unsupported(zarrFormat, "storage_transformers");
    array.chunk = readLengths(metadata["chunk_grid"]["configuration"]["chunk_shape"], "chunk_shape", order.size(), 1);

    const QJsonValue keys = metadata["chunk_key_encoding"];
    const bool isDefault = nameOf(keys) == u"default";
    if (!isDefault && nameOf(keys) != u"v2")
        throw unsupported(zarrFormat, "chunk keys " + nameOf(keys).toStdString());
    readSeparator(array, keys["configuration"]["separator"].toString(isDefault ? "/" : "."));
    array.keyPrefix = isDefault ? QString(u'c') + array.separator : QString();

    QJsonArray codecs = metadata["codecs"].toArray();
    if (codecs.size() == 1 && nameOf(codecs.at(0)) == u"sharding_indexed") {
        const QJsonValue configuration = codecs.at(0)["configuration"];
        readShards(array, configuration);
        codecs = configuration["codecs"].toArray();
    }
    array.isBigEndian = readCodecs(codecs, array.codecs, &order);
}

void layOutChunk(ZarrArray& array, const Order& order) {
    const auto side = [&](std::size_t fromLast) {
        return static_cast<int>(std::min<std::int64_t>(array.chunk[order.size() - fromLast], INT32_MAX));
    };
    checkBlockBytes({side(1), side(2)}, productOf(array.chunk) * static_cast<double>(sampleBytes(array.type)));
    array.strides.resize(order.size());
    std::int64_t stride = 1;
    for (auto d = order.rbegin(); d != order.rend(); ++d)
        array.strides[*d] = std::exchange(stride, stride * array.chunk[*d]);
}

} // namespace

std::size_t ZarrArray::chunkBytes() const {
    return static_cast<std::size_t>(productOf(chunk)) * sampleBytes(type);
}

std::optional<double> zarrNumber(const QJsonValue& value) {
    if (value.isDouble())
        return value.toDouble();
    if (value == "NaN")
        return std::nan("");
    if (value == "Infinity" || value == "-Infinity")
        return value == "Infinity" ? HUGE_VAL : -HUGE_VAL;
    return {};
}

ZarrArray readZarrArray(const ZarrNode& node) try {
    ZarrArray array{.node = node, .shape = readLengths(node.metadata["shape"], "shape", {}, 0)};
    if (array.shape.size() < 2 || productOf(array.shape) == 0)
        throw Error(ErrorCode::NoImageInFile, {zarrFormat});
    Order order(array.shape.size());
    std::iota(order.begin(), order.end(), 0);
    (node.version == 2 ? readVersion2 : readVersion3)(array, node.metadata, order);
    if (array.codecs.size() > 4)
        throw unsupported(zarrFormat, "more than 4 codecs");
    readFill(array, node.metadata["fill_value"]);
    layOutChunk(array, order);
    const QJsonValue names =
        node.version == 2 ? node.attributes["_ARRAY_DIMENSIONS"] : node.metadata["dimension_names"];
    for (const QJsonValue name : names.toArray())
        array.dimensionNames.append(name.toString());
    return array;
} catch (const Error& error) {
    throw error.inFile(node.file.toStdString());
}

} // namespace pixtally
