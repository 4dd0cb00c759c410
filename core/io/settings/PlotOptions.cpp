#include "core/io/settings/PlotOptions.h"

#include "core/io/settings/SettingKinds.h"

#include <QJsonObject>

#include <climits>
#include <cmath>

namespace pixtally {
namespace {

constexpr Spelling<Along::Kind, 4> alongSpelling{{"x", "y", "radius", "line"}};
constexpr Spelling<PlotSettings::Logarithmic, 4> logarithmicSpelling{{"none", "x", "y", "xy"}};
constexpr Spelling<PlotSource, 8> plotSourceSpelling{
    {"profile", "frames", "z", "t", "regions", "objects", "files", "file-objects"}};

bool isNearAnyImage(double coordinate) {
    return std::abs(coordinate) <= 2.0 * maxImageSide;
}

std::optional<Along> parseAlong(const QString& text) {
    const std::optional<Along::Kind> kind = alongSpelling.find(text.section(u':', 0, 0));
    if (!kind || *kind < Along::Kind::Radius)
        return kind && !text.contains(u':') ? std::optional(Along{*kind}) : std::nullopt;
    std::vector<double> numbers = parseNumbers(text.section(u':', 1), u',').value_or(std::vector<double>());
    if (!std::ranges::all_of(numbers, isNearAnyImage))
        return std::nullopt;
    if (kind == Along::Kind::Radius)
        return numbers.size() == 2 ? std::optional(Along{*kind, {numbers[0], numbers[1]}}) : std::nullopt;
    if (numbers.size() == 4)
        numbers.push_back(1);
    if (numbers.size() != 5 || numbers[4] < 1 || numbers[4] != std::floor(numbers[4]))
        return std::nullopt;
    const Along line{*kind, {}, {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, static_cast<int>(numbers[4])};
    return line.from != line.to ? std::optional(line) : std::nullopt;
}

QString spellAlong(const Along& along) {
    std::vector<double> numbers;
    if (along.kind == Along::Kind::Radius)
        numbers = {along.centre.x, along.centre.y};
    if (along.kind == Along::Kind::Line)
        numbers = {along.from.x, along.from.y, along.to.x, along.to.y};
    if (along.kind == Along::Kind::Line && along.width != 1)
        numbers.push_back(along.width);
    return alongSpelling[along.kind] + (numbers.empty() ? QString() : u':' + spellNumbers(numbers));
}

ValueForm<PlotSettings::Columns> plotColumnsForm() {
    const auto parse = [](const QString& text) {
        const QString y = text.section(u'~', 0, 0).trimmed();
        const QString x = text.section(u'~', 1).trimmed();
        return x.isEmpty() || y.isEmpty() ? std::nullopt
                                          : std::optional(PlotSettings::Columns{y.toStdString(), x.toStdString()});
    };
    const auto spell = [](const PlotSettings::Columns& each) { return QString::fromStdString(each.y + '~' + each.x); };
    return textForm<PlotSettings::Columns>(parse, spell,
                                           QT_TRANSLATE_NOOP("Usage", "two columns, such as 'mean~time'"));
}

ValueForm<int> baselineForm() {
    return {[](const QString& text) { return text.toInt() > 0 ? std::optional(text.toInt()) : std::nullopt; },
            [](int count) { return QString::number(count); }, [](int count) { return count; },
            [](const StrictJson& json) { return json.whole(1, INT_MAX); },
            QT_TRANSLATE_NOOP("Usage", "a number of points from 1 up")};
}

ValueForm<ValueRange> fitRangeForm() {
    const auto parse = [](const QString& text) {
        const std::vector<double> ends = parseNumbers(text, u':').value_or(std::vector<double>());
        return ends.size() == 2 && ends[0] <= ends[1] ? std::optional(ValueRange{ends[0], ends[1]}) : std::nullopt;
    };
    return textForm<ValueRange>(
        parse,
        [](ValueRange range) {
            return spellNumbers({range.low, range.high}, u':');
        },
        QT_TRANSLATE_NOOP("Usage", "LO:HI with LO not above HI, such as 0:2000 or 5:inf"));
}

} // namespace

ValueForm<Along> alongForm() {
    const auto toJson = [](const Along& along) {
        QJsonObject object{{"kind", alongSpelling[along.kind]}, {"width", along.width}};
        for (const auto& [key, point] : {std::pair{"centre", along.centre}, {"from", along.from}, {"to", along.to}})
            object.insert(QLatin1String(key), toJsonNumbers({point.x, point.y}));
        return object;
    };
    const auto fromJson = [](const StrictJson& json) {
        const auto pointAt = [&](const char* key) {
            const std::vector<StrictJson> items = json[key].items();
            json[key].require(items.size() == 2 && isNearAnyImage(items[0].number()) &&
                              isNearAnyImage(items[1].number()));
            return Point{items[0].number(), items[1].number()};
        };
        return Along{json["kind"].word(alongSpelling), pointAt("centre"), pointAt("from"), pointAt("to"),
                     json["width"].whole(1, 2 * maxImageSide)};
    };
    return {parseAlong,
            spellAlong,
            toJson,
            fromJson,
            QT_TRANSLATE_NOOP("Usage", "x, y, radius:X,Y, or line:X1,Y1,X2,Y2 between two places, and then perhaps a "
                                       "whole width"),
            {"x", "y", "radius:", "line:"}};
}

std::vector<Setting> plotSettings() {
    const auto option = [](const char* key, const char* name, const char* value, const char* help, const auto& form,
                           auto member, const char* onlyWith = "plot") {
        Setting setting = withValue(key, {name, value, OptionGroup::Plot, OptionScope::Measuring, help}, form,
                                    &Settings::plot, member);
        setting.options.front().onlyWith = onlyWith;
        return setting;
    };
    Setting source =
        option("plot_source", "", "", "", orWord("none", wordForm(plotSourceSpelling)), &PlotSettings::source);
    source.options.clear(); // On the command line it is the command.
    return {
        withValue("along",
                  {"along", "A", OptionGroup::Figures, OptionScope::Profile,
                   QT_TRANSLATE_NOOP("Usage", "x, y, radius:X,Y or line:X1,Y1,X2,Y2[,WIDTH]")},
                  orWord("none", alongForm()), &Settings::profile),
        source,
        option("plot", "plot", "'Y~X'", QT_TRANSLATE_NOOP("Usage", "one column against another"),
               orWord("none", plotColumnsForm()), &PlotSettings::columns, nullptr),
        option("plot_channel", "plot-channel", "C", QT_TRANSLATE_NOOP("Usage", "only the rows of this channel"),
               orWord("all", imageForm()), &PlotSettings::channel),
        option("series", "series", "COLUMN|none",
               QT_TRANSLATE_NOOP("Usage", "a series for each group or file, say, in place of each region"),
               orWord("region", imageForm()), &PlotSettings::series),
        option("band", "band", "COLUMN", QT_TRANSLATE_NOOP("Usage", "an error band, such as stddev"),
               orWord("none", imageForm()), &PlotSettings::band),
        option("baseline", "baseline", "N",
               QT_TRANSLATE_NOOP("Usage", "divide each series by the mean of its first N points (F/F0)"),
               orWord("none", baselineForm()), &PlotSettings::baseline),
        option("log", "log", "x|y|xy", QT_TRANSLATE_NOOP("Usage", "logarithmic axes"), wordForm(logarithmicSpelling),
               &PlotSettings::logarithmic),
        option("fit", "fit", "MODEL", QT_TRANSLATE_NOOP("Usage", "line, gaussian or exponential"),
               orWord("none", wordForm(fitModelSpelling)), &PlotSettings::fit),
        option("fit_range", "fit-range", "LO:HI", QT_TRANSLATE_NOOP("Usage", "fit only the points with such an X"),
               orWord("none", fitRangeForm()), &PlotSettings::fitRange, "fit"),
    };
}

} // namespace pixtally
