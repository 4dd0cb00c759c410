#include "core/io/settings/OptionText.h"

namespace pixtally {
namespace {

const SettingOption* optionNamedIn(const std::string& text) {
    return findSettingOption(QString::fromStdString(text).section(u' ', 0, 0).mid(2));
}

bool isChosen(const std::string& text, const Settings& settings) {
    const SettingOption* option = optionNamedIn(text);
    if (option == nullptr)
        return false;
    const QStringList chosen = option->valuesFor(settings);
    Settings wanted;
    return applyOption(text, wanted) ? chosen == option->valuesFor(wanted) : !chosen.isEmpty();
}

} // namespace

const SettingOption* findSettingOption(const QString& name) {
    for (const Setting& setting : allSettings()) {
        for (const SettingOption& option : setting.options) {
            if (name == QLatin1String(option.spec.name))
                return &option;
        }
    }
    return nullptr;
}

bool hasEffect(const SettingOption& option, const Settings& settings) {
    return option.onlyWith == nullptr || (option.servesFormulas && settings.processing.hasFormulas()) ||
           !findSettingOption(option.onlyWith)->valuesFor(settings).isEmpty();
}

std::vector<SpelledOption> optionsFor(const Settings& settings) {
    std::vector<SpelledOption> spelled;
    for (const Setting& setting : allSettings()) {
        for (const SettingOption& option : setting.options) {
            if (!hasEffect(option, settings))
                continue;
            for (const QString& value : option.valuesFor(settings))
                spelled.push_back({option.spec, value});
        }
    }
    return spelled;
}

bool applyOption(const std::string& text, Settings& settings) {
    const SettingOption* option = optionNamedIn(text);
    const QString value = QString::fromStdString(text).section(u' ', 1);
    return option != nullptr && value.isEmpty() == option->spec.isSwitch() && option->apply({value}, settings);
}

Notices unsettled(Notices notices, const Settings& settings) {
    std::erase_if(notices, [&](const Notice& notice) {
        return std::ranges::any_of(notice.options, [&](const std::string& text) { return isChosen(text, settings); });
    });
    return notices;
}

} // namespace pixtally
