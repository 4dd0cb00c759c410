#pragma once

#include "core/io/settings/Setting.h"
#include "core/io/settings/ValueForms.h"

// The usual kinds of setting. A path leads from Settings to its member, through any members that hold that one.
namespace pixtally {

template <typename... Path>
auto memberAt(Path... path) {
    return [path...](auto& settings) -> auto& {
        return (settings.*....*path);
    };
}

// A setting with one option.
template <typename Value, typename... Path>
Setting withValue(const char* key, const OptionSpec& spec, const ValueForm<Value>& form, Path... path) {
    const auto in = memberAt(path...);
    const auto apply = [=](const QStringList& values, Settings& settings) {
        std::optional<Value> value = form.parse(values.first());
        if (!value)
            return false;
        in(settings) = std::move(*value);
        return true;
    };
    const auto valuesFor = [=](const Settings& settings) {
        const Settings usual;
        return in(settings) == in(usual) ? QStringList() : QStringList{form.spell(in(settings))};
    };
    return {key,
            [=](const Settings& settings) { return form.toJson(in(settings)); },
            [=](const StrictJson& json, Settings& settings) { in(settings) = form.fromJson(json); },
            {{spec, apply, valuesFor, form.needs, form.words}}};
}

// A setting that is off unless its switch is given.
inline Setting withSwitch(const char* key, const OptionSpec& spec, bool Settings::*member) {
    const auto apply = [=](const QStringList&, Settings& settings) { return settings.*member = true; };
    const auto valuesFor = [=](const Settings& settings) {
        return settings.*member ? QStringList{QString()} : QStringList();
    };
    return {key,
            [=](const Settings& settings) { return QJsonValue(settings.*member); },
            [=](const StrictJson& json, Settings& settings) { settings.*member = json.flag(); },
            {{spec, apply, valuesFor}}};
}

// A question that two switches answer with yes and no. In JSON it is null until one is chosen.
template <typename... Path>
Setting withSwitches(const char* key, const OptionSpec& yes, const OptionSpec& no, Path... path) {
    const auto in = memberAt(path...);
    const auto optionFor = [in](const OptionSpec& spec, bool answer) {
        const auto apply = [=](const QStringList&, Settings& settings) {
            in(settings) = answer;
            return true;
        };
        return SettingOption{spec, apply, [=](const Settings& settings) {
                                 return in(settings) == answer ? QStringList{QString()} : QStringList();
                             }};
    };
    const auto toJson = [=](const Settings& settings) {
        const std::optional<bool> answer = in(settings);
        return answer ? QJsonValue(*answer) : QJsonValue();
    };
    const auto fromJson = [=](const StrictJson& json, Settings& settings) {
        in(settings) = json.isNull() ? std::nullopt : std::optional(json.flag());
    };
    return {key, toJson, fromJson, {optionFor(yes, true), optionFor(no, false)}};
}

// A setting whose option is repeated. A value with a name takes the place of a project's of that name, and values
// without replace all of the project's. So does the word none.
template <typename Value, typename... Path>
Setting withList(const char* key, const OptionSpec& spec, const ValueForm<Value>& form, Path... path) {
    const auto in = memberAt(path...);
    const auto apply = [=](const QStringList& values, Settings& settings) {
        std::vector<Value>& list = in(settings);
        constexpr bool areNamed = requires(Value value) {
            value.name;
        };
        if (!areNamed || values.contains(u"none"))
            list.clear();
        std::vector<std::string> given;
        for (const QString& text : values) {
            const std::optional<Value> value = text == u"none" ? std::nullopt : form.parse(text);
            if (!value && text != u"none")
                return false;
            if (!value)
                continue;
            if constexpr (areNamed) {
                if (std::ranges::count(given, value->name) > 0)
                    throw Error(ErrorCode::FormulaNameTaken, {value->name});
                given.push_back(value->name);
                if (const auto old = std::ranges::find(list, value->name, &Value::name); old != list.end()) {
                    *old = *value;
                    continue;
                }
            }
            list.push_back(*value);
        }
        return true;
    };
    const auto valuesFor = [=](const Settings& settings) {
        QStringList values;
        std::ranges::transform(in(settings), std::back_inserter(values), form.spell);
        return values;
    };
    const auto toJson = [=](const Settings& settings) {
        QJsonArray values;
        std::ranges::transform(in(settings), std::back_inserter(values), form.toJson);
        return values;
    };
    const auto fromJson = [=](const StrictJson& json, Settings& settings) {
        std::ranges::transform(json.items(), std::back_inserter(in(settings)), form.fromJson);
    };
    return {key, toJson, fromJson, {{spec, apply, valuesFor, form.needs}}};
}

} // namespace pixtally
