#pragma once

#include "core/io/settings/Setting.h"

// Between Settings and the options that spell them, such as "--region-grid seen".
namespace pixtally {

// By its name without dashes. Null for an option that is no setting.
const SettingOption* findSettingOption(const QString& name);

// False while the option that it goes with is off.
bool hasEffect(const SettingOption& option, const Settings& settings);

struct SpelledOption {
    OptionSpec spec;
    QString value;
};

// The options that turn the default settings into these.
std::vector<SpelledOption> optionsFor(const Settings& settings);

// Applies one of a notice's options. Returns false, and changes nothing, for one that is no setting or that needs a
// value from the user, such as a bare "--pixel-size".
bool applyOption(const std::string& text, Settings& settings);

// Those of the notices that the settings leave open. A notice is settled once one of its options is chosen; an option
// that lacks its value stands for any value.
Notices unsettled(Notices notices, const Settings& settings);

} // namespace pixtally
