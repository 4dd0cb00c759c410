#include "core/io/decode/tiff/TiffProperties.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace pixtally {
namespace {

constexpr int zeissSemTag = 34118;
constexpr int feiSfegTag = 34680;
constexpr int feiHeliosTag = 34682;
constexpr int tescanTag = 50431;
constexpr int microManagerTag = 51123;

// From lines such as "key = value". Below a line such as "[Scan]", the key is "Scan.key".
TiffProperties propertiesOfLines(const QString& text, QChar lineEnd = u'\n') {
    TiffProperties properties;
    QString section;
    const QString lines = QString(text).replace(u'\r', lineEnd);
    for (const QStringView untrimmed : lines.tokenize(lineEnd)) {
        const QStringView line = untrimmed.trimmed();
        if (const qsizetype equals = line.indexOf(u'='); equals > 0)
            properties[section + line.first(equals).trimmed().toString()] =
                line.sliced(equals + 1).trimmed().toString();
        else if (line.startsWith(u'[') && line.endsWith(u']'))
            section = line.sliced(1).chopped(1).left(64).toString() + u'.';
    }
    return properties;
}

// ImageJ writes what is not ASCII as Java does, "\u00B5". Programs that imitate it also write "\\u00B5" and "\xb5".
QString withoutEscapes(const QString& text) {
    if (!text.contains(u'\\'))
        return text;
    static const QRegularExpression escape(R"(\\{1,2}(u[[:xdigit:]]{4}|x[[:xdigit:]]{2}))");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).sliced(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

TiffProperties metaMorphProperties(const QByteArray& description) {
    TiffProperties properties;
    QXmlStreamReader xml(QString::fromUtf8(description));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().hasAttribute("id"))
            properties[xml.attributes().value("id").toString()] = xml.attributes().value("value").toString();
    }
    return properties;
}

TiffProperties jsonProperties(const QByteArray& text) {
    TiffProperties properties;
    const QJsonObject object = QJsonDocument::fromJson(text).object();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member->isString() || member->isDouble() || member->isBool())
            properties[member.key()] = member->toVariant().toString();
    }
    return properties;
}

// Empty for a table or a block of bytes, which would tell a reader nothing.
QString tagText(const TiffEntries& entries, int tag) {
    constexpr int mostNumbers = 16;
    if (entries.isText(tag))
        return QString::fromUtf8(entries.text(tag));
    const bool listsBlocks = tag == TIFFTAG_STRIPOFFSETS || tag == TIFFTAG_STRIPBYTECOUNTS ||
                             tag == TIFFTAG_TILEOFFSETS || tag == TIFFTAG_TILEBYTECOUNTS;
    if (listsBlocks || entries.count(tag) > mostNumbers)
        return {};
    QStringList numbers;
    for (const double number : entries.numbers(tag)) {
        const bool isLong = std::abs(number) >= 1 && std::abs(number) < 1e15;
        numbers.append(QString::number(number, isLong ? 'f' : 'g', QLocale::FloatingPointShortest));
    }
    return numbers.join(u' ');
}

QString tagName(const TiffHandle& tiff, int tag) {
    // libtiff calls a tag that it does not know "Tag 34682".
    const TIFFField* field = TIFFFindField(tiff.get(), tag, TIFF_ANY);
    return field && TIFFFieldName(field) ? QString::fromLatin1(TIFFFieldName(field)) : "Tag " + QString::number(tag);
}

} // namespace

TiffProperties imageJProperties(const TiffEntries& entries) {
    QByteArray description = entries.text(TIFFTAG_IMAGEDESCRIPTION);
    if (!description.startsWith("ImageJ=") && !description.startsWith("SCIFIO="))
        return {};
    // The text is Latin-1, but some programs write these signs of units in UTF-8.
    description.replace("µ", "\xb5").replace("μ", "\xb5").replace("Å", "\xc5");
    TiffProperties properties = propertiesOfLines(QString::fromLatin1(description));
    for (QString& value : properties)
        value = withoutEscapes(value);
    return properties;
}

TiffProperties scanImageProperties(const TiffEntries& entries) {
    // Versions before 2016 use the description.
    for (const int tag : {TIFFTAG_SOFTWARE, TIFFTAG_IMAGEDESCRIPTION}) {
        const QByteArray text = entries.text(tag);
        if (text.startsWith("SI.") || text.startsWith("state.") || text.contains("scanimage.SI"))
            return propertiesOfLines(QString::fromUtf8(text));
    }
    return {};
}

TiffProperties instrumentProperties(const TiffEntries& entries) {
    TiffProperties properties;
    for (const int tag : {zeissSemTag, feiSfegTag, feiHeliosTag})
        properties.insert(propertiesOfLines(QString::fromLatin1(entries.text(tag))));
    // Tescan's text follows a binary part.
    const QByteArray tescan = entries.bytes(tescanTag);
    if (const qsizetype start = tescan.indexOf("PixelSizeX="); start >= 0)
        properties.insert(propertiesOfLines(QString::fromLatin1(tescan.constData() + start)));
    if (entries.has(microManagerTag))
        properties.insert(jsonProperties(entries.text(microManagerTag)));

    const QByteArray description = entries.text(TIFFTAG_IMAGEDESCRIPTION);
    if (description.startsWith("<MetaData>"))
        properties.insert(metaMorphProperties(description));
    else if (description.startsWith("Aperio ") && description.contains('|'))
        properties.insert(propertiesOfLines(QString::fromUtf8(description.sliced(description.indexOf('|'))), u'|'));
    return properties;
}

Metadata tiffMetadata(const TiffHandle& tiff, const TiffEntries& entries) {
    Metadata metadata;
    TiffProperties properties = instrumentProperties(entries);
    properties.insert(imageJProperties(entries));
    properties.insert(scanImageProperties(entries));
    for (const int tag : entries.tags()) {
        if (const QString text = tagText(entries, tag); !text.isEmpty()) {
            metadata.emplace_back(tagName(tiff, tag).toStdString(), text.toStdString());
            properties.remove(tagName(tiff, tag));
        }
    }
    for (auto property = properties.cbegin(); property != properties.cend(); ++property)
        metadata.emplace_back(property.key().toStdString(), property->toStdString());
    return metadata;
}

} // namespace pixtally
