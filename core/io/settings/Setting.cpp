// The one list of settings. An entry here gives a setting its option, help, place in projects and JSON reports, and
// part in "Copy as command".

#include "core/io/settings/Setting.h"

#include "core/io/settings/ValueForms.h"

namespace pixtally {
namespace {

// A setting with one option. The path leads from Settings to its member, through any members that hold that one.
template <typename Value, typename... Path>
Setting withValue(const char* key, const OptionSpec& spec, const ValueForm<Value>& form, Path... path) {
    const auto in = [path...](auto& settings) -> auto& {
        return (settings.*....*path);
    };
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

// A question that two switches answer with yes and no. In JSON it is null until one is chosen.
Setting withSwitches(const char* key, const OptionSpec& yes, const OptionSpec& no,
                     std::optional<bool> Settings::*member) {
    const auto optionFor = [member](const OptionSpec& spec, bool answer) {
        const auto apply = [=](const QStringList&, Settings& settings) {
            settings.*member = answer;
            return true;
        };
        return SettingOption{spec, apply, [=](const Settings& settings) {
                                 return settings.*member == answer ? QStringList{QString()} : QStringList();
                             }};
    };
    const auto toJson = [=](const Settings& settings) {
        const std::optional<bool> answer = settings.*member;
        return answer ? QJsonValue(*answer) : QJsonValue();
    };
    const auto fromJson = [=](const StrictJson& json, Settings& settings) {
        settings.*member = json.isNull() ? std::nullopt : std::optional(json.flag());
    };
    return {key, toJson, fromJson, {optionFor(yes, true), optionFor(no, false)}};
}

Setting onlyWith(const char* option, Setting setting) {
    setting.options.front().onlyWith = option;
    return setting;
}

Setting absentFromOldProjects(Setting setting) {
    setting.isInEveryProject = false;
    return setting;
}

Setting channelsSetting(const OptionSpec& spec) {
    const auto namesOf = [](const Settings& settings) {
        QStringList names;
        for (const std::string& channel : settings.channels)
            names.append(QString::fromStdString(channel));
        return names;
    };
    const auto apply = [](const QStringList& names, Settings& settings) {
        settings.channels.clear();
        for (const QString& name : names)
            settings.channels.push_back(name.toStdString());
        return true;
    };
    const auto fromJson = [](const StrictJson& json, Settings& settings) {
        for (const StrictJson& name : json.items())
            settings.channels.push_back(name.text().toStdString());
    };
    return {"channels",
            [=](const Settings& settings) { return QJsonArray::fromStringList(namesOf(settings)); },
            fromJson,
            {{spec, apply, namesOf}}};
}

// Each of its two options leaves what the other one chose as it is.
Setting thresholdSetting(const OptionSpec& rangeSpec, const OptionSpec& channelSpec) {
    const auto channelOf = [](const Settings& settings) { return settings.threshold.value_or(Threshold()).channel; };
    const auto setChannel = [](const QStringList& values, Settings& settings) {
        if (settings.threshold)
            settings.threshold->channel = values.first().toStdString();
        return true;
    };
    const auto channelValues = [=](const Settings& settings) {
        const std::string channel = channelOf(settings);
        return channel == Threshold().channel ? QStringList() : QStringList{QString::fromStdString(channel)};
    };
    Setting setting = withValue("threshold", rangeSpec, orWord("none", thresholdForm()), &Settings::threshold);
    auto& applyRange = setting.options.front().apply;
    applyRange = [=, replace = applyRange](const QStringList& values, Settings& settings) {
        const QString channel = QString::fromStdString(channelOf(settings));
        return replace(values, settings) && setChannel({channel}, settings);
    };
    setting.options.push_back(
        {.spec = channelSpec, .apply = setChannel, .valuesFor = channelValues, .onlyWith = rangeSpec.name});
    return setting;
}

std::vector<Setting> declareSettings() {
    using Group = OptionGroup;
    using enum OptionScope;
    return {
        channelsSetting({"channel", "C", Group::Input, Pixels,
                         QT_TRANSLATE_NOOP("Usage", "a name or number; repeatable (default: all stored)"), true}),
        absentFromOldProjects(
            withValue("image",
                      {"image", "NAME|N", Group::Input, Reading,
                       QT_TRANSLATE_NOOP("Usage", "one image of a plate or a store (default: all, as frames)")},
                      orWord("all", imageForm()), &Settings::image)),
        absentFromOldProjects(
            withValue("level",
                      {"level", "N", Group::Input, Pixels,
                       QT_TRANSLATE_NOOP("Usage", "a stored level of a pyramid (default 0, the finest)")},
                      levelForm(), &Settings::level)),
        absentFromOldProjects(withSwitches(
            "calibrated",
            {"calibrated", "", Group::Input, Reading,
             QT_TRANSLATE_NOOP("Usage", "apply the file's calibration or scale")},
            {"uncalibrated", "", Group::Input, Reading, QT_TRANSLATE_NOOP("Usage", "measure the values as stored")},
            &Settings::calibrated)),
        absentFromOldProjects(
            withValue("pixel_size",
                      {"pixel-size", "SIZE|none", Group::Input, Reading,
                       QT_TRANSLATE_NOOP("Usage", "such as 0.325um or 0.1,0.2mm (default: the file's)")},
                      pixelSizeForm(), &Settings::pixelSize)),

        withValue("nodata",
                  {"nodata", "V|none", Group::Processing, Pixels,
                   QT_TRANSLATE_NOOP("Usage", "the value to leave out (default: the file's)")},
                  nodataForm(), &Settings::processing, &Processing::nodata),
        withValue("bayer",
                  {"bayer", "PATTERN", Group::Processing, Pixels,
                   QT_TRANSLATE_NOOP("Usage", "split a mosaic: RGGB, BGGR, GRBG, GBRG, or file for the file's")},
                  orWord("none", wordForm(bayerSpelling)), &Settings::processing, &Processing::bayer),
        withValue("filter",
                  {"filter", "F", Group::Processing, Pixels,
                   QT_TRANSLATE_NOOP("Usage", "gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights")},
                  orWord("none", filterForm()), &Settings::processing, &Processing::filter),
        onlyWith("filter", withValue("border",
                                     {"border", "B", Group::Processing, Pixels,
                                      QT_TRANSLATE_NOOP("Usage", "reflect (default), nearest or valid")},
                                     wordForm(borderSpelling), &Settings::processing, &Processing::border)),

        absentFromOldProjects(
            withValue("region_grid",
                      {"region-grid", "stored|seen", Group::Regions, Measuring,
                       QT_TRANSLATE_NOOP("Usage", "where masks and ROIs lie on an image that viewers turn")},
                      orWord("auto", wordForm(regionGridSpelling)), &Settings::regionGrid)),
        absentFromOldProjects(withSwitches("own_frames",
                                           {"own-frames", "", Group::Regions, Measuring,
                                            QT_TRANSLATE_NOOP("Usage", "measure an ROI only where it was drawn")},
                                           {"every-frame", "", Group::Regions, Measuring,
                                            QT_TRANSLATE_NOOP("Usage", "measure it on all frames (default)")},
                                           &Settings::ownFrames)),
        thresholdSetting({"threshold", "LO:HI", Group::Regions, Measuring,
                          QT_TRANSLATE_NOOP("Usage", "keep only pixels in LO..HI, both included")},
                         {"threshold-channel", "C", Group::Regions, Measuring,
                          QT_TRANSLATE_NOOP("Usage", "the channel that is compared (default 0)")}),

        withValue("bins",
                  {"bins", "N", Group::Figures, Measuring,
                   QT_TRANSLATE_NOOP("Usage", "1 to 65536 bins (default: automatic)")},
                  orWord("auto", binCountForm()), &Settings::bins, &BinSettings::count),
        withValue("range",
                  {"range", "LO:HI", Group::Figures, Measuring,
                   QT_TRANSLATE_NOOP("Usage", "the histogram's range (default: automatic)")},
                  orWord("auto", binRangeForm()), &Settings::bins, &BinSettings::range),
        withValue("percentiles",
                  {"percentiles", "P,P,...", Group::Figures, Statistics,
                   QT_TRANSLATE_NOOP("Usage", "add columns such as p1 and p99")},
                  percentilesForm(), &Settings::percentiles),
        withValue("saturation",
                  {"saturation", "V", Group::Figures, Statistics,
                   QT_TRANSLATE_NOOP("Usage", "count samples from V up as saturated")},
                  orWord("auto", saturationForm()), &Settings::saturation),
    };
}

} // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = declareSettings();
    return settings;
}

} // namespace pixtally
