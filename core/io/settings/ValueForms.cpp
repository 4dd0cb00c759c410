#include "core/io/settings/ValueForms.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

std::optional<ValueRange> parseRange(const QString& text) {
    const std::optional<std::vector<double>> ends = parseNumbers(text, u':');
    if (!ends || ends->size() != 2)
        return {};
    return ValueRange{ends->front(), ends->back()};
}

QString spellRange(const ValueRange& range) {
    return spellNumbers({range.low, range.high}, u':');
}

QJsonValue rangeToJson(const ValueRange& range) {
    return toJsonNumbers({range.low, range.high});
}

ValueRange rangeFromJson(const StrictJson& json) {
    const std::vector<StrictJson> ends = json.items(2);
    return {ends[0].number(), ends[1].number()};
}

bool suitsBins(ValueRange range) {
    return std::isfinite(range.low) && std::isfinite(range.high) && range.low < range.high;
}

bool isPercentile(double number) {
    return number >= 0 && number <= 100;
}

// Makes a choice of "file", "none" or a value from the form of that value.
template <typename Choice, typename Value>
ValueForm<Choice> fileNoneOr(const ValueForm<Value>& form) {
    using Source = typename Choice::Source;
    const auto wordOf = [](const Choice& choice) { return QString(choice.source == Source::File ? "file" : "none"); };
    const auto parse = [=](const QString& text) -> std::optional<Choice> {
        if (text == u"file" || text == u"none")
            return Choice{text == u"file" ? Source::File : Source::None};
        if (const auto value = form.parse(text))
            return Choice{Source::Value, *value};
        return {};
    };
    const auto fromJson = [=](const StrictJson& json) {
        if (json.isText("file") || json.isText("none"))
            return Choice{json.isText("file") ? Source::File : Source::None};
        return Choice{Source::Value, form.fromJson(json)};
    };
    return {parse,
            [=](const Choice& each) { return each.source == Source::Value ? form.spell(each.value) : wordOf(each); },
            [=](const Choice& each) { return each.source == Source::Value ? form.toJson(each.value) : wordOf(each); },
            fromJson,
            form.needs,
            {"file", "none"}};
}

} // namespace

ValueForm<int> binCountForm() {
    static_assert(maxBinCount == 65536, "The help and the message name this limit.");
    const auto parse = [](const QString& text) {
        const int count = text.toInt();
        return count >= 1 && count <= maxBinCount ? std::optional(count) : std::nullopt;
    };
    return {parse, [](int count) { return QString::number(count); }, [](int count) { return count; },
            [](const StrictJson& json) { return json.whole(1, maxBinCount); },
            QT_TRANSLATE_NOOP("Usage", "a whole number from 1 to 65536")};
}

ValueForm<int> levelForm() {
    const auto parse = [](const QString& text) {
        bool isWhole = false;
        const int level = text.toInt(&isWhole);
        return isWhole && level >= 0 ? std::optional(level) : std::nullopt;
    };
    return {parse, [](int level) { return QString::number(level); }, [](int level) { return level; },
            [](const StrictJson& json) { return json.whole(0, std::numeric_limits<int>::max()); },
            QT_TRANSLATE_NOOP("Usage", "a whole number from 0 up")};
}

ValueForm<std::string> imageForm() {
    return {[](const QString& text) { return text.isEmpty() ? std::nullopt : std::optional(text.toStdString()); },
            &QString::fromStdString, &QString::fromStdString,
            [](const StrictJson& json) { return json.text().toStdString(); },
            QT_TRANSLATE_NOOP("Usage", "a name or number that \"pixtally info\" lists")};
}

ValueForm<ValueRange> binRangeForm() {
    const auto parse = [](const QString& text) {
        const std::optional<ValueRange> range = parseRange(text);
        return range && suitsBins(*range) ? range : std::nullopt;
    };
    const auto fromJson = [](const StrictJson& json) {
        const ValueRange range = rangeFromJson(json);
        json.require(suitsBins(range));
        return range;
    };
    return {parse, spellRange, rangeToJson, fromJson,
            QT_TRANSLATE_NOOP("Usage", "LO:HI, two finite numbers with LO below HI, such as 0:255")};
}

ValueForm<Filter> filterForm() {
    const auto spell = [](const Filter& filter) { return QString::fromStdString(filter.text); };
    const auto fromJson = [](const StrictJson& json) {
        try {
            return Filter::parse(json.text().toStdString());
        } catch (const Error&) {
            json.refuse();
        }
    };
    return {[](const QString& text) { return Filter::parse(text.toStdString()); },
            spell,
            spell,
            fromJson,
            "",
            {"gaussian:", "box:", "laplacian", "sobel-x", "sobel-y"}};
}

ValueForm<Nodata> nodataForm() {
    const auto parse = [](const QString& text) {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    };
    return fileNoneOr<Nodata, double>(
        {parse, [](double value) { return std::isnan(value) ? "nan" : spellNumbers({value}); }, toJsonNumber,
         &StrictJson::number, QT_TRANSLATE_NOOP("Usage", "a number, none or file")});
}

ValueForm<std::vector<double>> percentilesForm() {
    using Numbers = std::vector<double>;
    const auto parse = [](const QString& text) -> std::optional<Numbers> {
        const std::optional<Numbers> numbers = text == u"none" ? Numbers() : parseNumbers(text, u',');
        if (!numbers || !std::ranges::all_of(*numbers, isPercentile))
            return {};
        Numbers distinct;
        for (const double number : *numbers) {
            if (std::ranges::find(distinct, number) == distinct.end())
                distinct.push_back(number);
        }
        return distinct;
    };
    const auto fromJson = [](const StrictJson& json) {
        Numbers numbers;
        for (const StrictJson& item : json.items()) {
            item.require(isPercentile(item.finite()));
            numbers.push_back(item.finite());
        }
        return numbers;
    };
    return {parse, [](const Numbers& numbers) { return spellNumbers(numbers); }, toJsonNumbers, fromJson,
            QT_TRANSLATE_NOOP("Usage", "numbers from 0 to 100, such as 1,50,99.9")};
}

QJsonObject pixelSizeToJson(const PixelSize& size) {
    return {{"width", size.width}, {"height", size.height}, {"unit", QString::fromStdString(size.unit)}};
}

ValueForm<PixelSizeChoice> pixelSizeForm() {
    const auto fromJson = [](const StrictJson& json) {
        PixelSize size{json["width"].finite(), json["height"].finite(), json["unit"].text().toStdString()};
        json.require(size.width > 0 && size.height > 0);
        return size;
    };
    return fileNoneOr<PixelSizeChoice, PixelSize>(
        {parsePixelSize, spellPixelSize, pixelSizeToJson, fromJson,
         QT_TRANSLATE_NOOP("Usage", "a size above 0 with its unit, such as 0.325um or 0.1,0.2mm, or none or file")});
}

ValueForm<double> saturationForm() {
    const auto parse = [](const QString& text) {
        const std::optional<std::vector<double>> levels = parseNumbers(text, u',');
        return levels && levels->size() == 1 ? std::optional(levels->front()) : std::nullopt;
    };
    return {parse, [](double level) { return spellNumbers({level}); }, toJsonNumber, &StrictJson::number,
            QT_TRANSLATE_NOOP("Usage", "a number, such as 4095")};
}

ValueForm<Threshold> thresholdForm() {
    static constexpr Spelling<Threshold::Method, 4> methods{{"typed", "otsu", "otsu-dark", "triangle"}};
    const auto isTyped = [](const Threshold& threshold) { return threshold.method == Threshold::Method::Typed; };
    const auto parse = [](const QString& text) {
        if (const auto method = methods.find(text); method > Threshold::Method::Typed)
            return std::optional(Threshold{.method = *method});
        const std::optional<ValueRange> range = parseRange(text);
        return range && range->low <= range->high ? std::optional(Threshold{*range}) : std::nullopt;
    };
    const auto spell = [=](const Threshold& threshold) {
        return isTyped(threshold) ? spellRange(threshold.range) : methods[threshold.method];
    };
    const auto toJson = [=](const Threshold& threshold) {
        QJsonObject object{{"channel", QString::fromStdString(threshold.channel)}};
        object.insert(isTyped(threshold) ? "range" : "method",
                      isTyped(threshold) ? rangeToJson(threshold.range) : spell(threshold));
        return object;
    };
    const auto fromJson = [](const StrictJson& json) {
        const std::string channel = json["channel"].text().toStdString();
        if (json.has("method"))
            return Threshold{{}, channel, json["method"].word(methods)};
        const ValueRange range = rangeFromJson(json["range"]);
        json.require(!std::isnan(range.low) && !std::isnan(range.high));
        return Threshold{range, channel};
    };
    return {parse,
            spell,
            toJson,
            fromJson,
            QT_TRANSLATE_NOOP("Usage",
                              "LO:HI with LO at most HI, such as 100:255 or 100:inf, or otsu, otsu-dark or triangle"),
            QStringList(methods.words.begin() + 1, methods.words.end())};
}

} // namespace pixtally
