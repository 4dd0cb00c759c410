#pragma once

#include "core/io/decode/Description.h"

#include <QString>

namespace pixtally {

// A part of a nested header, such as an element of XML. Attributes are children too.
struct HeaderNode {
    QString name;
    QString text;
    std::vector<HeaderNode> children;

    // The first at a path such as "Image/Size", or an empty node.
    const HeaderNode& operator[](const char* path) const;
    std::vector<const HeaderNode*> all(const char* childName) const;
    // The first of that name at any depth, or an empty node.
    const HeaderNode& find(const char* wanted) const;

    bool isEmpty() const { return name.isEmpty() && text.isEmpty() && children.empty(); }
    // NaN for a text that is none.
    double number() const;
    std::int64_t whole(std::int64_t fallback = 0) const;
    bool flag() const { return text == u"1" || text == u"true"; }
};

// Throws once a header nests deeper, or has more parts, than any instrument's.
class HeaderLimits {
public:
    explicit HeaderLimits(const char* format) : m_format(format) {}

    void checkBytes(std::uint64_t count) const;
    void countNode(std::size_t depth);

private:
    const char* m_format;
    int m_nodes = 0;
};

// The root element. Throws for XML that is broken or declares entities.
HeaderNode readXmlTree(const QString& text, const char* format);

// Adds the values below the node, with keys such as "Image/Channel[1]/Name", up to a few thousand in all.
void listValues(const HeaderNode& node, const QString& key, Metadata& metadata);

} // namespace pixtally
