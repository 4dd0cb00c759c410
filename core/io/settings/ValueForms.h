#pragma once

#include "core/io/settings/StrictJson.h"

#include <QStringList>

#include <functional>

namespace pixtally {

// How one kind of value is written after an option and in JSON.
template <typename Value>
struct ValueForm {
    std::function<std::optional<Value>(const QString&)> parse; // Nothing for a text that is no such value.
    std::function<QString(const Value&)> spell;
    std::function<QJsonValue(const Value&)> toJson;
    std::function<Value(const StrictJson&)> fromJson;
    const char* needs = ""; // These two are as in SettingOption.
    QStringList words;
};

ValueForm<int> binCountForm();
ValueForm<ValueRange> binRangeForm();
ValueForm<Filter> filterForm();
ValueForm<std::string> imageForm();
ValueForm<int> levelForm();
ValueForm<Nodata> nodataForm();
ValueForm<std::vector<double>> percentilesForm();
ValueForm<PixelSizeChoice> pixelSizeForm();
ValueForm<double> saturationForm();
// The text holds only the range or the method. JSON also has the channel.
ValueForm<Threshold> thresholdForm();

QJsonObject pixelSizeToJson(const PixelSize& size);

template <typename Enum, std::size_t Count>
ValueForm<Enum> wordForm(const Spelling<Enum, Count>& spelling) {
    return {.parse = [spelling](const QString& text) { return spelling.find(text); },
            .spell = [spelling](Enum value) { return spelling[value]; },
            .toJson = [spelling](Enum value) { return spelling[value]; },
            .fromJson = [spelling](const StrictJson& json) { return json.word(spelling); },
            .words = QStringList(spelling.words.begin(), spelling.words.end())};
}

// For a value whose JSON is the text of its option.
template <typename Value>
ValueForm<Value> textForm(std::function<std::optional<Value>(const QString&)> parse,
                          std::function<QString(const Value&)> spell, const char* needs = "") {
    const auto fromJson = [parse](const StrictJson& json) {
        try {
            if (std::optional<Value> value = parse(json.text()))
                return std::move(*value);
        } catch (const Error&) {
            json.refuse();
        }
        json.refuse();
    };
    return {parse, spell, spell, fromJson, needs};
}

// For a setting that can be off or automatic. That is null in JSON, and the given word undoes a project's choice.
template <typename Value>
ValueForm<std::optional<Value>> orWord(const char* word, const ValueForm<Value>& form) {
    using Choice = std::optional<Value>;
    const auto parse = [=](const QString& text) -> std::optional<Choice> {
        const bool isOff = text == QLatin1String(word);
        Choice choice = isOff ? Choice() : form.parse(text);
        if (!isOff && !choice)
            return {};
        return std::make_optional(std::move(choice));
    };
    return {parse,
            [=](const Choice& choice) { return choice ? form.spell(*choice) : QString::fromLatin1(word); },
            [=](const Choice& choice) { return choice ? form.toJson(*choice) : QJsonValue(); },
            [=](const StrictJson& json) { return json.isNull() ? Choice() : Choice(form.fromJson(json)); },
            form.needs,
            form.words};
}

} // namespace pixtally
