#include "app/cli/SettingsOptions.h"

#include "app/text/ErrorText.h"
#include "core/io/settings/OptionText.h"
#include "core/stats/AddedColumns.h"
#include "core/stats/FormulaScope.h"
#include "core/stats/Pairs.h"

namespace pixtally::cli {

void SettingsOptions::applyOne(const SettingOption& option, const QStringList& values, Settings& settings) try {
    if (option.apply(values, settings))
        return;
    const auto isAtFault = [&](const QString& value) {
        Settings other;
        return !option.apply({value}, other);
    };
    const GivenOption given{option.spec.name, values.value(std::ranges::find_if(values, isAtFault) - values.begin())};
    if (*option.needs == '\0' && !option.words.isEmpty())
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
    checkRanges(arguments, settings);
    checkObjects(arguments, settings);
    try {
        checkFormulaNames(settings.processing);
    } catch (const Error& error) {
        throw UsageError(errorText(error));
    }
}

void SettingsOptions::checkObjects(const Arguments& arguments, const Settings& settings) {
    if (arguments.command() == Command::Objects && settings.objects.labels && settings.threshold)
        throw UsageError(tr("Objects come from --labels or from --threshold, not from both. Leave one out."));
    for (const std::string& name : objectOnlyColumns()) {
        if (arguments.command() != Command::Objects && std::ranges::count(settings.added, name) > 0)
            throw UsageError(
                tr("--add %1 applies to \"pixtally objects\" only. Leave it out.").arg(QString::fromStdString(name)));
    }
}

void SettingsOptions::checkRanges(const Arguments& arguments, const Settings& settings) {
    const bool isPair = arguments.command() == Command::Pair;
    const std::size_t channels = arguments.valuesOf("channel").size();
    if (isPair && channels != 0 && channels != 2)
        throw UsageError(tr("A pair is two channels. Give --channel twice."));
    if (isPair && arguments.find("bins") != nullptr && settings.bins.count > maxJointBins)
        throw UsageError(errorText(Error(ErrorCode::TooManyJointBins, {std::to_string(maxJointBins)})));
    if (arguments.find("range") == nullptr || settings.bins.ranges.empty())
        return;
    if (!isPair && settings.bins.perChannel != true)
        throw UsageError(tr("--range takes a list only with --bins-per-channel. Add that, or give one range."));
    if (const std::size_t needed = isPair ? 2 : channels; needed != 0 && settings.bins.ranges.size() != needed) {
        throw UsageError(errorText(Error(ErrorCode::RangeCountMismatch,
                                         {std::to_string(settings.bins.ranges.size()), std::to_string(needed)})));
    }
}

} // namespace pixtally::cli
