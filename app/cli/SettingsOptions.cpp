#include "app/cli/SettingsOptions.h"

#include "app/text/ErrorText.h"
#include "core/io/exchange/Spelling.h"

#include <cmath>

namespace pixtally::cli {
namespace {

// The word off resets a setting, which is how one of a project's is undone.
template <typename Value, typename Read>
void overrule(std::optional<Value>& setting, const GivenOption* option, const char* off, const Read& read) {
    if (option != nullptr)
        setting = option->value == QLatin1String(off) ? std::nullopt : std::optional<Value>(read(*option));
}

Filter filterOf(const GivenOption& option) {
    try {
        return Filter::parse(option.value.toStdString());
    } catch (const Error& error) {
        throw UsageError(QStringLiteral("--filter: ") + errorText(error));
    }
}

} // namespace

Nodata SettingsOptions::nodata(const GivenOption& option) {
    if (option.value == u"none")
        return {Nodata::Source::None};
    if (option.value == u"file")
        return {Nodata::Source::File};
    bool isNumber = false;
    const double value = option.value.toDouble(&isNumber);
    option.require(isNumber, tr("a number, none or file"));
    return {Nodata::Source::Value, value};
}

std::vector<double> SettingsOptions::percentiles(const GivenOption& option) {
    std::vector<double> distinct;
    if (option.value == u"none")
        return distinct;
    const QString needs = tr("numbers from 0 to 100, such as 1,50,99.9");
    for (const double percentile : option.numbers(u',', needs)) {
        option.require(percentile >= 0 && percentile <= 100, needs);
        if (std::ranges::find(distinct, percentile) == distinct.end())
            distinct.push_back(percentile);
    }
    return distinct;
}

void SettingsOptions::applyProcessing(const Arguments& arguments, Processing& processing) {
    if (const GivenOption* option = arguments.find("nodata"))
        processing.nodata = nodata(*option);
    overrule(processing.bayer, arguments.find("bayer"), "none",
             [](const GivenOption& option) { return option.word(bayerSpelling); });
    overrule(processing.filter, arguments.find("filter"), "none", filterOf);
    if (const GivenOption* option = arguments.find("border"))
        processing.border = option->word(borderSpelling);
}

void SettingsOptions::applyThreshold(const Arguments& arguments, std::optional<Threshold>& threshold) {
    overrule(threshold, arguments.find("threshold"), "none", [&](const GivenOption& option) {
        const QString needs = tr("LO:HI with LO at most HI, such as 100:255 or 100:inf");
        const std::vector<double> ends = option.numbers(u':', needs);
        option.require(ends.size() == 2 && ends[0] <= ends[1], needs);
        Threshold changed = threshold.value_or(Threshold());
        changed.range = {ends[0], ends[1]};
        return changed;
    });
    if (const GivenOption* option = arguments.find("threshold-channel"); option != nullptr && threshold)
        threshold->channel = option->value.toStdString();
}

void SettingsOptions::applyBins(const Arguments& arguments, BinSettings& bins) {
    overrule(bins.count, arguments.find("bins"), "auto", [](const GivenOption& option) {
        return option.whole(1, maxBinCount, tr("a whole number from 1 to %1").arg(maxBinCount));
    });
    overrule(bins.range, arguments.find("range"), "auto", [](const GivenOption& option) {
        const QString needs = tr("LO:HI, two finite numbers with LO below HI, such as 0:255");
        const std::vector<double> ends = option.numbers(u':', needs);
        option.require(ends.size() == 2 && std::isfinite(ends[0]) && std::isfinite(ends[1]) && ends[0] < ends[1],
                       needs);
        return ValueRange{ends[0], ends[1]};
    });
}

void SettingsOptions::apply(const Arguments& arguments, Settings& settings) {
    applyProcessing(arguments, settings.processing);
    applyThreshold(arguments, settings.threshold);
    applyBins(arguments, settings.bins);
    if (arguments.find("channel") != nullptr)
        settings.channels.clear();
    for (const GivenOption& option : arguments.options()) {
        if (option.name == u"channel")
            settings.channels.push_back(option.value.toStdString());
    }
    if (const GivenOption* option = arguments.find("percentiles"))
        settings.percentiles = percentiles(*option);
    overrule(settings.saturation, arguments.find("saturation"), "auto", [](const GivenOption& option) {
        const QString needs = tr("a number, such as 4095");
        const std::vector<double> levels = option.numbers(u',', needs);
        option.require(levels.size() == 1, needs);
        return levels.front();
    });
}

void SettingsOptions::checkComplete(const Arguments& arguments, const Settings& settings) {
    const auto requireWith = [&](const char* given, const char* needed, bool present) {
        if (arguments.find(given) != nullptr && !present) {
            throw UsageError(tr("--%1 has no effect without --%2. Add that, or leave it out.")
                                 .arg(QLatin1String(given), QLatin1String(needed)));
        }
    };
    requireWith("border", "filter", settings.processing.filter.has_value());
    requireWith("threshold-channel", "threshold", settings.threshold.has_value());
    if (arguments.command() == Command::Filter && !settings.processing.filter)
        throw UsageError(tr("No filter is given. Add one, such as --filter gaussian:2."));
}

} // namespace pixtally::cli
