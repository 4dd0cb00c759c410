#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <optional>

// The text of a DS9 region file, taken apart.
namespace pixtally {

// A shape, a coordinate system, or "global".
struct Ds9Statement {
    qsizetype line = 0; // From 1.
    QStringView text;   // For messages.
    QString keyword;    // In lower case.
    bool isExcluded = false;
    bool joinsNext = false; // In a composite.
    QList<QStringView> arguments;
    QHash<QString, QString> properties; // By their names in lower case.

    // Throws ErrorCode::Ds9Damaged.
    void require(bool condition) const;
};

void forEachDs9Statement(QStringView text, const std::function<void(const Ds9Statement&)>& take);

// Whether the text starts as a region file does.
bool startsLikeDs9(QStringView text);

struct Ds9Number {
    // Colons are hours for the longitude of some systems, and else degrees.
    enum class Unit : std::uint8_t { None, Image, Physical, Degrees, Colons };

    static std::optional<Ds9Number> parse(QStringView text);

    double value = 0;
    Unit unit = Unit::None;
};

} // namespace pixtally
