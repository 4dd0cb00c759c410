#include "core/io/exchange/Ds9File.h"
#include "core/mask/Outline.h"

#include <QRegularExpression>

namespace pixtally {
namespace {

// DS9's polygon has one ring, and an excluded one would cut other regions too. So further rings hang on the first by
// bridges, which are walked there and back and so hold nothing.
Ring asOneRing(const PolygonShape& polygon) {
    Ring all;
    Ring bridges;
    for (const Ring& ring : polygon.rings) {
        if (ring.empty())
            continue;
        if (!all.empty()) {
            bridges.push_back(all.back());
            bridges.push_back(all.emplace_back(Point{ring.front().x, all.back().y}));
        }
        all.insert(all.end(), ring.begin(), ring.end());
        if (polygon.rings.size() > 1)
            all.push_back(ring.front());
    }
    all.insert(all.end(), bridges.rbegin(), bridges.rend());
    return all;
}

QByteArray ds9Call(const char* keyword, const Ring& places, const std::vector<double>& sizes = {}) {
    QByteArray text = QByteArray(keyword) + '(';
    for (const Point& place : places)
        text += coordinateText(place.x + 0.5) + ',' + coordinateText(place.y + 0.5) + ',';
    for (const double size : sizes)
        text += coordinateText(size) + ',';
    text.back() = ')';
    return text;
}

QByteArray ds9TextOf(const Shape& shape) {
    if (const auto* polygon = std::get_if<PolygonShape>(&shape))
        return ds9Call("polygon", asOneRing(*polygon));
    const Box box = boxOf(shape);
    const Form form = formOf(shape);
    const bool isBox = std::holds_alternative<RectangleShape>(shape);
    const double factor = isBox ? 1 : 0.5;
    if (isCircular(shape) && form.hasHole())
        return ds9Call("annulus", {centreOf(box)}, {form.holeWidth / 2, box.width / 2});
    if (isCircular(shape))
        return ds9Call("circle", {centreOf(box)}, {box.width / 2});
    std::vector<double> sizes{factor * box.width, factor * box.height, form.angle};
    if (form.hasHole())
        sizes.insert(sizes.begin(), {factor * form.holeWidth, factor * form.holeHeight});
    return ds9Call(isBox ? "box" : "ellipse", {centreOf(box)}, sizes);
}

// Half a pixel more and less again may round a coordinate.
bool readsBackAs(const QByteArray& text, const Mask& pixels) try {
    return holdsJust(std::get<Shape>(parseDs9(QString::fromLatin1("image;" + text)).regions.at(0).geometry), pixels);
} catch (const Error&) {
    return false; // It lies further out than a file may say.
}

QByteArray ds9Name(const std::string& name, OutlineLosses& losses) {
    static const QRegularExpression breaks(QStringLiteral("[\\r\\n\\0]"));
    QString text = QString::fromStdString(name).replace(breaks, QStringLiteral(" "));
    QStringView quotes = !text.contains(u'}') ? u"{}" : !text.contains(u'"') ? u"\"\"" : u"''";
    if (text.contains(quotes[1])) {
        text.replace(u'}', u')');
        quotes = u"{}";
    }
    if (text.toStdString() != name)
        losses.renamed.append(text);
    return (quotes[0] + text + quotes[1]).toUtf8();
}

} // namespace

QByteArray ds9Of(const RegionOutlines& outlines, OutlineLosses& losses) {
    QByteArray file = "# Region file format: DS9 version 4.1\nimage\n";
    for (const OutlinedRegion& each : outlines.regions) {
        const Region& region = *each.region;
        QByteArray text = each.shape ? ds9TextOf(*each.shape) : QByteArray();
        if (!each.shape || !readsBackAs(text, each.pixels))
            text = ds9TextOf(joined(tracedInstead(each, losses)));
        text += " # ";
        if (region.color != 0)
            text += "color=#" + QByteArray::number(region.color & 0xffffffU, 16).rightJustified(6, '0') + ' ';
        file += text + "text=" + ds9Name(region.name, losses) + '\n';
        requireReadableSize(file.size());
        if (!region.origin.className.empty())
            losses.classes.append(QString::fromStdString(region.name));
        if (region.origin.position != StackPosition())
            losses.positions.append(QString::fromStdString(region.name));
    }
    losses.line = outlines.line.has_value();
    return file;
}

} // namespace pixtally
