#include "app/cli/SettingsOptions.h"

#include "app/text/ErrorText.h"
#include "core/io/settings/OptionText.h"

namespace pixtally::cli {

void SettingsOptions::applyOne(const SettingOption& option, const QStringList& values, Settings& settings) try {
    if (option.apply(values, settings))
        return;
    const GivenOption given{option.spec.name, values.first()};
    if (!option.words.isEmpty())
        given.refuseWord(option.words);
    given.require(false, Usage::tr(option.needs));
} catch (const Error& error) {
    throw UsageError(QStringLiteral("--%1: %2").arg(QString(option.spec.name), errorText(error)));
}

void SettingsOptions::apply(const Arguments& arguments, Settings& settings) {
    for (const Setting& setting : allSettings()) {
        QStringList switches;
        for (const SettingOption& option : setting.options) {
            const QStringList values = arguments.valuesOf(option.spec.name);
            if (values.isEmpty())
                continue;
            applyOne(option, values, settings);
            if (option.spec.isSwitch())
                switches.append(option.spec.name);
        }
        if (switches.size() > 1)
            throw UsageError(tr("--%1 contradicts --%2. Leave one out.").arg(switches[0], switches[1]));
    }
}

void SettingsOptions::checkComplete(const Arguments& arguments, const Settings& settings) {
    for (const GivenOption& given : arguments.options()) {
        const SettingOption* option = findSettingOption(given.name);
        if (option != nullptr && !hasEffect(*option, settings)) {
            throw UsageError(tr("--%1 has no effect without --%2. Add that, or leave it out.")
                                 .arg(given.name, QLatin1String(option->onlyWith)));
        }
    }
    if (arguments.command() == Command::Filter && !settings.processing.filter)
        throw UsageError(tr("No filter is given. Add one, such as --filter gaussian:2."));
}

} // namespace pixtally::cli
