#include "core/io/decode/text/GridHeader.h"

#include "core/io/decode/Units.h"
#include "core/io/decode/Values.h"
#include "core/io/decode/text/Cells.h"

#include <QRegularExpression>

#include <cmath>

namespace pixtally {
namespace {

constexpr qsizetype longestEntry = 200;
constexpr std::size_t mostEntries = 1000;

bool namesNodata(const QString& key) {
    static const QRegularExpression pattern(
        QStringLiteral("^((nodata|missing|missingdata|null|blank)(value|val)?|(fill|bad|invalid)value)$"));
    return pattern.match(key).hasMatch();
}

bool isGridKey(const QString& key) {
    static const QRegularExpression pattern(QStringLiteral("^(n?cols|n?rows|[xy]ll(corner|center)|cellsize|d[xy]|north|"
                                                           "south|east|west|multiplier|scalefactor|addoffset)$"));
    return pattern.match(key).hasMatch();
}

} // namespace

bool isMapGrid(std::string_view head) {
    static const QRegularExpression pattern(QStringLiteral(R"(^\W*(ncols\s+\d+\s+nrows\s|north:.*\s+south:))"),
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromUtf8(QByteArrayView(head.substr(0, longestEntry)))).hasMatch();
}

bool GridHeader::add(QStringView line) {
    static const QRegularExpression entry(QStringLiteral(
        R"re(^[#%\s"]*([A-Za-z_][A-Za-z_ -]*?):?"?(?:\s*[:=]\s*[,;|]?|\s*[,;|]|\s)\s*"?([^\s";|]+?)[\s",;|]*$)re"));
    static const QRegularExpression filler(QStringLiteral("[ _-]"));
    if (line.size() > longestEntry || m_metadata.size() >= mostEntries)
        return false;
    const QRegularExpressionMatch match = entry.match(line.toString());
    if (!match.hasMatch()) {
        m_metadata.emplace_back("Title", line.trimmed().toString().toStdString());
        return false;
    }
    const QString value = match.captured(2);
    const QString key = match.captured(1).toLower().remove(filler);
    const std::optional<double> numeric = cellValue(value);
    m_metadata.emplace_back(match.captured(1).toStdString(), value.toStdString());
    // Only a map grid may name a mark that is no number, as "null,null" elsewhere is a row of failed values.
    if (namesNodata(key) && (numeric || declaredSize())) {
        m_nodata = numeric;
        m_missingMark = numeric ? QString() : value;
        return true;
    }
    if (!numeric || !isGridKey(key))
        return false;
    m_entries.insert(key, value);
    if (key == u"north" && !m_nodata)
        m_missingMark = u'*';
    return true;
}

std::optional<double> GridHeader::number(const char* key) const {
    return cellValue(m_entries.value(QLatin1String(key)));
}

std::optional<std::pair<double, double>> GridHeader::declaredSize() const {
    const bool isGrass = number("north").has_value();
    const std::optional<double> columns = number(isGrass ? "cols" : "ncols");
    const std::optional<double> rows = number(isGrass ? "rows" : "nrows");
    return columns && rows ? std::optional(std::pair(*columns, *rows)) : std::nullopt;
}

std::optional<double> GridHeader::valueOf(QStringView cell) const {
    const std::optional<double> value = cellValue(cell);
    if (!value)
        return !cell.isEmpty() && cell == m_missingMark ? std::optional(std::nan("")) : std::nullopt;
    // The lowest float32 is a usual nodata value, and is often written with fewer digits in the cells than above them.
    const bool isRoundedNodata = m_nodata && std::abs(*m_nodata) > 1e30 && std::abs(*value / *m_nodata - 1) < 1e-5;
    return isRoundedNodata ? m_nodata : value;
}

std::optional<Calibration> GridHeader::calibration() const {
    const Rescale rescale{number("multiplier").value_or(number("scalefactor").value_or(1)),
                          number("addoffset").value_or(0)};
    if (rescale.isIdentity() || !std::isnormal(rescale.slope) || !std::isfinite(rescale.offset))
        return {};
    return Calibration{"scale " + shortestText(rescale.slope) + ", offset " + shortestText(rescale.offset), {rescale}};
}

void GridHeader::annotate(Frame& frame) const {
    const double nodata = m_nodata.value_or(std::nan(""));
    if (std::isfinite(nodata) &&
        (!isInteger(frame.type()) || (nodata == std::floor(nodata) && rangeOf(frame.type()).holds({nodata, nodata}))))
        frame.nodata = nodata;
    const double mapWidth = number("east").value_or(0) - number("west").value_or(0);
    const double step =
        number("cellsize").value_or(number("dx").value_or(mapWidth / number("cols").value_or(HUGE_VAL)));
    if (step > 0 && step != 1)
        addNotice(frame.notices, missingUnitNotice(step));
}

} // namespace pixtally
