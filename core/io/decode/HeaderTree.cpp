#include "core/io/decode/HeaderTree.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <QHash>
#include <QXmlStreamReader>

#include <cmath>

namespace pixtally {
namespace {

const HeaderNode& emptyNode() {
    static const HeaderNode empty;
    return empty;
}

} // namespace

const HeaderNode& HeaderNode::operator[](const char* path) const {
    const std::string_view rest(path);
    const std::size_t end = std::min(rest.find('/'), rest.size());
    const QLatin1String first(path, static_cast<qsizetype>(end));
    const auto child = std::ranges::find_if(children, [&](const HeaderNode& each) { return each.name == first; });
    if (child == children.end())
        return emptyNode();
    return end == rest.size() ? *child : (*child)[path + end + 1];
}

std::vector<const HeaderNode*> HeaderNode::all(const char* childName) const {
    std::vector<const HeaderNode*> found;
    for (const HeaderNode& child : children) {
        if (child.name == QLatin1String(childName))
            found.push_back(&child);
    }
    return found;
}

const HeaderNode& HeaderNode::find(const char* wanted) const {
    for (const HeaderNode& child : children) {
        if (const HeaderNode& found = child.name == QLatin1String(wanted) ? child : child.find(wanted);
            !found.isEmpty())
            return found;
    }
    return emptyNode();
}

double HeaderNode::number() const {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? value : NAN;
}

std::int64_t HeaderNode::whole(std::int64_t fallback) const {
    bool isNumber = false;
    const std::int64_t value = text.toLongLong(&isNumber);
    return isNumber ? value : fallback;
}

void HeaderLimits::checkBytes(std::uint64_t count) const {
    if (count > 500'000'000)
        throw unsupported(m_format, "a header of more than 500 MB");
}

void HeaderLimits::countNode(std::size_t depth) {
    constexpr int nodesPerLot = 1 << 18;
    constexpr double bytesPerNode = 200;
    if (depth > 100)
        throw damaged(m_format, "the header nests more than 100 deep");
    if (++m_nodes > 10'000'000)
        throw unsupported(m_format, "a header of more than 10 million values");
    if (m_nodes % nodesPerLot == 0)
        requireMemory(nodesPerLot * bytesPerNode);
}

HeaderNode readXmlTree(const QString& text, const char* format) {
    HeaderLimits limits(format);
    // Instruments pad texts with control characters, which XML forbids.
    QString clean = text;
    clean.removeIf([](QChar each) { return (each < u' ' && each != u'\n' && each != u'\t') || each == u'\uFEFF'; });
    QXmlStreamReader xml(clean);
    xml.setNamespaceProcessing(false);
    std::vector<HeaderNode> open;
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::DTD)
            throw damaged(format, "the XML has a document type");
        if (token == QXmlStreamReader::StartElement) {
            limits.countNode(open.size());
            HeaderNode& node = open.emplace_back(HeaderNode{xml.qualifiedName().toString()});
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                limits.countNode(open.size());
                node.children.push_back({attribute.qualifiedName().toString(), attribute.value().toString()});
            }
        } else if (token == QXmlStreamReader::Characters && !open.empty() && !xml.isWhitespace()) {
            open.back().text += xml.text();
        } else if (token == QXmlStreamReader::EndElement) {
            HeaderNode node = std::move(open.back());
            open.pop_back();
            node.text = node.text.trimmed();
            if (open.empty())
                return node;
            open.back().children.push_back(std::move(node));
        }
    }
    throw damaged(format, "XML: " + xml.errorString().toStdString());
}

void listValues(const HeaderNode& node, const QString& key, Metadata& metadata) {
    constexpr std::size_t mostValues = 4000;
    constexpr qsizetype longestText = 10'000;
    if (metadata.size() >= mostValues || key.size() > longestText)
        return;
    if (!node.text.isEmpty() && node.text.size() <= longestText)
        metadata.emplace_back(key.toStdString(), node.text.toStdString());
    QHash<QString, int> counts;
    for (const HeaderNode& child : node.children)
        ++counts[child.name];
    QHash<QString, int> places;
    for (const HeaderNode& child : node.children) {
        QString below = key.isEmpty() || child.name.isEmpty() ? key + child.name : key + u'/' + child.name;
        if (counts[child.name] > 1)
            below += u'[' + QString::number(places[child.name]++) + u']';
        listValues(child, below, metadata);
    }
}

} // namespace pixtally
