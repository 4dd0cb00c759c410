#include "core/io/settings/ObjectOptions.h"

#include "core/io/settings/FormulaForms.h"
#include "core/io/settings/SettingKinds.h"
#include "core/stats/AddedColumns.h"

#include <QJsonObject>

#include <climits>
#include <cmath>

namespace pixtally {
namespace {

// For a value that is written as some numbers. One number stands alone in JSON, and more are a list.
template <typename Value>
ValueForm<Value> numbersForm(const std::function<std::optional<Value>(const std::vector<double>&)>& make,
                             const std::function<std::vector<double>(const Value&)>& numbersOf, const char* needs) {
    const auto parse = [=](const QString& text) {
        return make(parseNumbers(text, u':').value_or(std::vector<double>()));
    };
    const auto toJson = [=](const Value& value) {
        const QJsonArray numbers = toJsonNumbers(numbersOf(value));
        return numbers.size() == 1 ? numbers.first() : QJsonValue(numbers);
    };
    const auto fromJson = [=](const StrictJson& json) {
        std::vector<double> numbers;
        for (const StrictJson& item : json.isNumber() ? std::vector{json} : json.items())
            numbers.push_back(item.number());
        if (const std::optional<Value> value = make(numbers))
            return *value;
        json.refuse();
    };
    return {parse, [=](const Value& value) { return spellNumbers(numbersOf(value), u':'); }, toJson, fromJson, needs};
}

template <typename Number>
ValueForm<Number> numberForm(bool (*suits)(double), const char* needs) {
    const auto make = [suits](const std::vector<double>& numbers) {
        return numbers.size() == 1 && suits(numbers[0]) ? std::optional(static_cast<Number>(numbers[0])) : std::nullopt;
    };
    return numbersForm<Number>(
        make, [](Number number) { return std::vector{static_cast<double>(number)}; }, needs);
}

ValueForm<ValueRange> endsForm(bool (*suit)(double low, double high), const char* needs) {
    const auto make = [suit](const std::vector<double>& ends) {
        return ends.size() == 2 && suit(ends[0], ends[1]) ? std::optional(ValueRange{ends[0], ends[1]}) : std::nullopt;
    };
    return numbersForm<ValueRange>(
        make,
        [](ValueRange range) {
            return std::vector{range.low, range.high};
        },
        needs);
}

ValueForm<DroppedObject> droppedForm() {
    const auto parse = [](const QString& text) -> std::optional<DroppedObject> {
        const std::vector<double> numbers = parseNumbers(text, u',').value_or(std::vector<double>());
        const auto isPlace = [](double number) { return number >= 0 && number < INT_MAX; };
        if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, isPlace))
            return std::nullopt;
        return DroppedObject{static_cast<int>(numbers[0]), static_cast<int>(numbers[1]),
                             numbers.size() == 3 ? std::optional(static_cast<int>(numbers[2])) : std::nullopt};
    };
    const auto spell = [](const DroppedObject& each) {
        return QStringLiteral("%1,%2").arg(each.x).arg(each.y) +
               (each.frame ? u',' + QString::number(*each.frame) : QString());
    };
    const auto toJson = [](const DroppedObject& each) {
        return QJsonObject{{"x", each.x},
                           {"y", each.y},
                           {"frame", each.frame ? *each.frame : QJsonValue()},
                           {"file", QString::fromStdString(each.file)}};
    };
    const auto fromJson = [](const StrictJson& json) {
        return DroppedObject{json["x"].whole(0, INT_MAX), json["y"].whole(0, INT_MAX),
                             json["frame"].isNull() ? std::nullopt : std::optional(json["frame"].whole(0, INT_MAX)),
                             json["file"].text().toStdString()};
    };
    return {parse, spell, toJson, fromJson,
            QT_TRANSLATE_NOOP("Usage", "the column and row of a pixel, and perhaps a frame, such as 120,45")};
}

// On the command line its option is that of the regions.
Setting labelsSetting() {
    Setting setting = withValue("labels", {}, orWord("none", imageForm()), &Settings::objects, &ObjectSettings::labels);
    setting.options.clear();
    return setting;
}

Setting fillHolesSetting(const OptionSpec& spec) {
    const auto apply = [](const QStringList&, Settings& settings) { return settings.objects.fillsHoles = true; };
    const auto valuesFor = [](const Settings& settings) {
        return settings.objects.fillsHoles ? QStringList{QString()} : QStringList();
    };
    return {"fill_holes",
            [](const Settings& settings) { return settings.objects.fillsHoles; },
            [](const StrictJson& json, Settings& settings) { settings.objects.fillsHoles = json.flag(); },
            {{spec, apply, valuesFor}}};
}

// Its parts are written as the settings of the same names are.
Setting searchSetting() {
    static constexpr std::array keys{"threshold", "columns", "keep", "requirements"};
    const auto named = [](std::string_view key) -> const Setting& {
        return *std::ranges::find(allSettings(), key, &Setting::key);
    };
    const auto toJson = [=](const Settings& settings) -> QJsonValue {
        const std::optional<ObjectSearch>& search = settings.objects.search;
        if (!search)
            return {};
        QJsonObject object{{"added", addedColumnsForm().toJson(search->added)}};
        for (const char* key : keys)
            object.insert(QLatin1String(key),
                          named(key).toJson({.threshold = search->threshold, .rows = search->rows}));
        return object;
    };
    const auto fromJson = [=](const StrictJson& json, Settings& settings) {
        if (json.isNull())
            return;
        Settings read;
        for (const char* key : keys)
            named(key).fromJson(json[key], read);
        for (const StrictJson& name : json["added"].items())
            name.require(std::ranges::count(objectOnlyColumns(), read.added.emplace_back(name.text().toStdString())) >
                         0);
        settings.objects.search = {read.threshold, read.added, read.rows};
    };
    return {"object_search", toJson, fromJson};
}

} // namespace

std::vector<Setting> objectSettings() {
    static_assert(maxObjectReach == 256, "The messages name this limit.");
    const auto spec = [](const char* name, const char* value, const char* help) {
        return OptionSpec{
            name, value, OptionGroup::Finding, OptionScope::Objects, help, name == std::string_view("drop")};
    };
    constexpr auto in = &Settings::objects;
    return {
        labelsSetting(),
        withValue(
            "connectivity",
            spec("connectivity", "8|4", QT_TRANSLATE_NOOP("Usage", "whether pixels touch by corners too (default 8)")),
            numberForm<int>([](double count) { return count == 4 || count == 8; },
                            QT_TRANSLATE_NOOP("Usage", "8 or 4")),
            in, &ObjectSettings::connectivity),
        fillHolesSetting(spec("fill-holes", "", QT_TRANSLATE_NOOP("Usage", "add the pixels that an object encloses"))),
        withValue(
            "split",
            spec("split", "DEPTH", QT_TRANSLATE_NOOP("Usage", "part objects that touch; a depth of 1 suits most")),
            orWord("none", numberForm<double>([](double depth) { return depth > 0 && std::isfinite(depth); },
                                              QT_TRANSLATE_NOOP("Usage", "a depth in pixels above 0, such as 1"))),
            in, &ObjectSettings::split),
        withValue("pixels",
                  spec("pixels", "MIN:MAX", QT_TRANSLATE_NOOP("Usage", "only what has so many pixels is an object")),
                  orWord("none", endsForm([](double low, double high) { return low >= 0 && low <= high; },
                                          QT_TRANSLATE_NOOP("Usage", "MIN:MAX in pixels, such as 20:500 or 20:inf"))),
                  in, &ObjectSettings::size),
        withValue("grow", spec("grow", "N", QT_TRANSLATE_NOOP("Usage", "free pixels within N join the nearest object")),
                  orWord("none", numberForm<double>([](double reach) { return reach >= 0 && reach <= maxObjectReach; },
                                                    QT_TRANSLATE_NOOP("Usage", "a distance from 0 to 256 pixels"))),
                  in, &ObjectSettings::grow),
        withValue(
            "ring",
            spec("ring", "IN:OUT", QT_TRANSLATE_NOOP("Usage", "add a local background from a ring around each object")),
            orWord("none",
                   endsForm([](double low, double high) { return low >= 0 && low < high && high <= maxObjectReach; },
                            QT_TRANSLATE_NOOP(
                                "Usage", "IN:OUT, two distances from 0 to 256 pixels with IN below OUT, such as 2:6"))),
            in, &ObjectSettings::ring),
        withList(
            "dropped",
            spec("drop", "X,Y[,FRAME]", QT_TRANSLATE_NOOP("Usage", "leave out the object at this pixel; repeatable")),
            droppedForm(), in, &ObjectSettings::dropped),
        searchSetting(),
    };
}

} // namespace pixtally
