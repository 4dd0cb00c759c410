#pragma once

#include "core/io/settings/StrictJson.h"

#include <QStringList>

#include <functional>

namespace pixtally {

// The heading under which the help lists an option.
enum class OptionGroup : std::uint8_t { Input, Regions, Processing, Finding, Figures, Plot, Output };

// What an option has an effect on, which decides the commands that take it.
enum class OptionScope : std::uint8_t {
    Reading,      // Every command that opens an image.
    Pixels,       // Every command that works on its pixels.
    Measuring,    // Those that print a table.
    Pools,        // Those of them that can take all frames as one.
    Binned,       // Those that count the samples of regions in bins.
    Statistics,   // Only the table of figures.
    Columns,      // That and the table of objects.
    Rows,         // Those, a profile and the tables of a pair.
    Pair,         // Only the tables of a pair.
    Objects,      // Only those of objects.
    Profile,      // Only a profile.
    WrittenImage, // Only the filtered image.
    Outlined,     // Those that print a table, and the picture.
    Page,         // Those that draw a chart or the picture.
    Chart,        // Only the former.
    Picture,      // Only the latter.
};

// An option of the command line, as its help shows it.
struct OptionSpec {
    const char* name = "";      // Without dashes.
    const char* valueName = ""; // Empty for a switch.
    OptionGroup group = OptionGroup::Input;
    OptionScope scope = OptionScope::Reading;
    const char* help = ""; // A QT_TRANSLATE_NOOP("Usage", ...).
    bool repeatable = false;

    bool isSwitch() const { return *valueName == '\0'; }
};

// An option that changes Settings. Its values are one text for each time that it is given, empty for a switch.
struct SettingOption {
    OptionSpec spec;
    // False for a value that it does not understand. It may throw an Error that says more.
    std::function<bool(const QStringList& values, Settings&)> apply;
    // The values that give these settings; none where they have the default.
    std::function<QStringList(const Settings&)> valuesFor;
    // What a value has to be, for a message: a QT_TRANSLATE_NOOP("Usage", ...), or else one of the words.
    const char* needs = "";
    QStringList words;              // The shells offer them. One that ends in a colon is the start of a value.
    const char* onlyWith = nullptr; // Another option, without which this one has no effect.
    bool servesFormulas = false;    // It has one with a formula too.
};

// One member of Settings, with all the ways in which it is written down.
struct Setting {
    const char* key = ""; // In projects and in the "settings" of JSON reports.
    std::function<QJsonValue(const Settings&)> toJson;
    std::function<void(const StrictJson&, Settings&)> fromJson;
    std::vector<SettingOption> options;
    bool isInEveryProject = true; // Else older projects lack it, and it keeps its default.
};

// In the order in which options are applied and commands are written.
const std::vector<Setting>& allSettings();

} // namespace pixtally
