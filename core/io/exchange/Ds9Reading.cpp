#include "core/image/DistinctNames.h"
#include "core/io/exchange/Ds9File.h"
#include "core/io/exchange/Ds9Shape.h"

namespace pixtally {
namespace {

// 0 for one that is not known.
std::uint32_t ds9Color(const QString& text) {
    static const QHash<QString, std::uint32_t> named{
        {"black", 1},     {"white", 0xffffff}, {"red", 0xff0000},     {"green", 0xff00},    {"blue", 0xff},
        {"cyan", 0xffff}, {"pink", 0xffc0cb},  {"magenta", 0xff00ff}, {"yellow", 0xffff00}, {"orange", 0xffa500}};
    const qsizetype digits = (text.size() - 1) / 3;
    if (!text.startsWith(u'#') || digits < 1 || digits > 4)
        return named.value(text.toLower());
    std::uint32_t color = 0;
    for (int i = 0; i < 3; ++i)
        color = color << 8 | (text.mid(1 + i * digits, digits).repeated(2).first(2).toUInt(nullptr, 16) & 0xffU);
    return std::max(color, 1U);
}

std::optional<Ds9System> ds9SystemOf(const QString& keyword) {
    using enum SkySystem;
    static const QHash<QString, SkySystem> skies{{"wcs", Own},           {"icrs", Icrs},        {"fk5", Fk5},
                                                 {"j2000", Fk5},         {"fk4", Fk4},          {"b1950", Fk4},
                                                 {"galactic", Galactic}, {"ecliptic", Ecliptic}};
    if (skies.contains(keyword))
        return Ds9System{Ds9Number::Unit::Degrees, skies[keyword]};
    if (keyword == u"image")
        return Ds9System{Ds9Number::Unit::Image};
    return keyword == u"physical" ? std::optional(Ds9System()) : std::nullopt;
}

bool isUnreadSystem(const Ds9Statement& statement) {
    static const QStringList systems{"linear", "amplifier", "detector"};
    return systems.contains(statement.keyword) ||
           (statement.keyword.size() == 4 && statement.keyword.startsWith(u"wcs")) ||
           (statement.keyword == u"tile" && statement.arguments.value(0) != u"1");
}

bool isDs9Mark(const Ds9Statement& statement) {
    static const QStringList marks{"point", "line", "vector", "text", "ruler", "compass", "projection", "segment"};
    return marks.contains(statement.keyword) || // Or a point with its symbol first: "circle point 3 4".
           statement.arguments.value(0).compare(u"point", Qt::CaseInsensitive) == 0;
}

class Ds9Reader {
public:
    explicit Ds9Reader(const QString& fileName) : m_file(fileName.toStdString()) {}

    void take(const Ds9Statement& statement);
    RoiSet finish();

private:
    QString property(const Ds9Statement& statement, const QString& name) const {
        return statement.properties.value(name, m_globals.value(name));
    }
    QString nameOf(const Ds9Statement& statement) const {
        const QString text = property(statement, QStringLiteral("text"));
        return text.isEmpty() ? statement.keyword : text;
    }
    void takeGlobals(const Ds9Statement& statement);
    std::size_t addRegion(const Ds9Statement& statement);
    void addShape(const Ds9Statement& statement, const Ds9Shape& shape);

    std::string m_file;
    RoiSet m_set;
    std::vector<ShapePart> m_parts;
    DistinctNames m_names;
    Ds9System m_system;
    QHash<QString, QString> m_globals;
    std::optional<Ds9Statement> m_composite;
    std::optional<std::size_t> m_regionOfComposite;
    bool m_hasCuts = false;
};

void Ds9Reader::takeGlobals(const Ds9Statement& statement) {
    m_globals.insert(statement.properties);
    // DS9 writes its default into every file, where it would make all regions look alike.
    if (m_globals.value(QStringLiteral("color")).compare(u"green", Qt::CaseInsensitive) == 0)
        m_globals.remove(QStringLiteral("color"));
}

std::size_t Ds9Reader::addRegion(const Ds9Statement& statement) {
    m_set.regions.push_back({.name = m_names.take(nameOf(statement).toStdString()),
                             .color = ds9Color(property(statement, QStringLiteral("color"))),
                             .origin = {m_file}});
    return m_set.regions.size() - 1;
}

void Ds9Reader::addShape(const Ds9Statement& statement, const Ds9Shape& shape) {
    ShapePart part;
    if (statement.isExcluded || property(statement, QStringLiteral("include")) == u"0") {
        m_hasCuts = true;
        if (m_set.regions.empty()) {
            m_set.unread.append(u'-' + nameOf(statement));
            return;
        }
    } else if (m_composite) {
        if (!m_regionOfComposite)
            m_regionOfComposite = addRegion(*m_composite);
        part.region = m_regionOfComposite;
    } else {
        part.region = addRegion(statement);
    }
    if (shape.hasRingsBetween())
        m_set.mergedRings.append(nameOf(statement));
    if (shape.dependsOnFrame())
        part.onFrame = [shape, file = m_file](const FrameWorld& frame) { return shape.on(frame, file); };
    else
        part.shape = shape.on({}, m_file);
    m_parts.push_back(std::move(part));
}

void Ds9Reader::take(const Ds9Statement& statement) {
    if (isUnreadSystem(statement)) {
        throw Error(ErrorCode::Ds9UnknownSystem,
                    {std::to_string(statement.line), statement.text.left(60).trimmed().toString().toStdString()});
    }
    if (const std::optional<Ds9System> system = ds9SystemOf(statement.keyword)) {
        statement.require(statement.arguments.isEmpty());
        m_system = *system;
    } else if (statement.keyword == u"global") {
        takeGlobals(statement);
    } else if (statement.keyword == u"composite") {
        m_composite = statement;
        m_regionOfComposite.reset();
    } else if (isDs9Mark(statement)) {
        m_set.skipped.append(nameOf(statement));
    } else if (statement.keyword.endsWith(u"panda")) {
        m_set.unread.append(nameOf(statement));
    } else if (const std::optional<Ds9Shape> shape = Ds9Shape::parse(statement, m_system)) {
        addShape(statement, *shape);
    } else {
        statement.require(statement.keyword == u"tile");
    }
    if (!statement.joinsNext)
        m_composite.reset();
}

RoiSet Ds9Reader::finish() {
    if (m_set.regions.empty() && m_hasCuts)
        throw Error(ErrorCode::Ds9OnlyExcludes);
    ShapeFile::distribute(std::move(m_parts), m_set.regions);
    return std::move(m_set);
}

} // namespace

RoiSet parseDs9(QStringView text, const QString& fileName) {
    Ds9Reader reader(fileName);
    forEachDs9Statement(text, std::bind_front(&Ds9Reader::take, &reader));
    return reader.finish();
}

} // namespace pixtally
