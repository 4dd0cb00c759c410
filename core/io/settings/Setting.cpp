// The one list of settings. An entry here gives a setting its option, help, place in projects and JSON reports, and
// part in "Copy as command".

#include "core/io/settings/Setting.h"

#include "core/io/settings/FormulaForms.h"
#include "core/io/settings/ObjectOptions.h"
#include "core/io/settings/PlotOptions.h"
#include "core/io/settings/SettingKinds.h"

#include <QRegularExpression>

namespace pixtally {
namespace {

Setting onlyWithFilters(Setting setting) {
    setting.options.front().onlyWith = "filter";
    setting.options.front().servesFormulas = true;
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

// The window chooses these apart from the measured channels. On the command line they are those.
Setting pairChannelsSetting() {
    const Setting channels = channelsSetting({});
    const auto fromJson = [channels](const StrictJson& json, Settings& settings) {
        Settings read;
        channels.fromJson(json, read);
        settings.pair.channels = read.channels;
    };
    return {"pair_channels",
            [channels](const Settings& settings) { return channels.toJson({.channels = settings.pair.channels}); },
            fromJson};
}

// One range for all channels, or a list with one for each.
Setting rangeSetting(const OptionSpec& spec) {
    const ValueForm<std::optional<ValueRange>> form = orWord("auto", binRangeForm());
    const auto apply = [form](const QStringList& values, Settings& settings) {
        std::vector<std::optional<ValueRange>> ranges;
        for (const QString& text : values.first().split(u',')) {
            const std::optional<std::optional<ValueRange>> range = form.parse(text);
            if (!range)
                return false;
            ranges.push_back(*range);
        }
        settings.bins.range = ranges.size() == 1 ? ranges.front() : std::nullopt;
        settings.bins.ranges.assign(ranges.begin(), ranges.size() == 1 ? ranges.begin() : ranges.end());
        return true;
    };
    const auto valuesFor = [form](const Settings& settings) {
        QStringList texts;
        std::ranges::transform(settings.bins.ranges, std::back_inserter(texts), form.spell);
        if (texts.isEmpty() && settings.bins.range)
            texts.append(form.spell(settings.bins.range));
        return texts.isEmpty() ? texts : QStringList{texts.join(u',')};
    };
    const auto toJson = [form](const Settings& settings) {
        QJsonArray ranges;
        std::ranges::transform(settings.bins.ranges, std::back_inserter(ranges), form.toJson);
        return ranges.isEmpty() ? form.toJson(settings.bins.range) : ranges;
    };
    const auto fromJson = [form](const StrictJson& json, Settings& settings) {
        if (json.isNull() || json.items().empty() || json.items().front().isNumber())
            settings.bins.range = form.fromJson(json);
        else
            std::ranges::transform(json.items(), std::back_inserter(settings.bins.ranges), form.fromJson);
    };
    return {"range", toJson, fromJson, {{spec, apply, valuesFor, form.needs}}};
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
    const auto chooseChannel = [=](const QStringList& values, Settings& settings) {
        // Beside defined channels, the default would mean the first of those.
        const bool isFirstStored = values.first() == u"0" && settings.processing.definesChannels();
        return setChannel(isFirstStored ? QStringList{"c0"} : values, settings);
    };
    setting.options.push_back(
        {.spec = channelSpec, .apply = chooseChannel, .valuesFor = channelValues, .onlyWith = rangeSpec.name});
    return setting;
}

ValueForm<std::string> groupRuleForm() {
    const auto parse = [](const QString& text) {
        return !text.isEmpty() && QRegularExpression(text).isValid() ? std::optional(text.toStdString()) : std::nullopt;
    };
    return textForm<std::string>(parse, QString::fromStdString,
                                 QT_TRANSLATE_NOOP("Usage", "folder, or a regular expression such as '^[^_]+'"));
}

std::vector<Setting> declareSettings() {
    using Group = OptionGroup;
    using enum OptionScope;
    std::vector<Setting> settings{
        channelsSetting(
            {"channel", "C", Group::Input, Pixels,
             QT_TRANSLATE_NOOP("Usage", "a name or number; repeatable (default: the defined ones, else all stored)"),
             true}),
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
        absentFromOldProjects(withSwitch("margins",
                                         {"margins", "", Group::Input, Pixels,
                                          QT_TRANSLATE_NOOP("Usage", "also measure a camera raw's masked margins")},
                                         &Settings::margins)),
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
        absentFromOldProjects(withList(
            "inputs",
            {"input", "NAME=FILE", Group::Processing, Pixels,
             QT_TRANSLATE_NOOP("Usage", "another image, or a folder of frames, for formulas; repeatable"), true},
            inputForm(), &Settings::processing, &Processing::inputs)),
        absentFromOldProjects(
            withValue("stains",
                      {"stains", "hdab|he|VECTORS", Group::Processing, Pixels,
                       QT_TRANSLATE_NOOP("Usage", "define the amounts of two stains, and the residual")},
                      orWord("none", stainsForm()), &Settings::processing, &Processing::stains)),
        absentFromOldProjects(
            withList("definitions",
                     {"define", "'NAME = F'", Group::Processing, Pixels,
                      QT_TRANSLATE_NOOP("Usage", "a channel from a formula, such as c0 / c1; repeatable"), true},
                     definitionForm(FormulaUse::Channel), &Settings::processing, &Processing::definitions)),
        absentFromOldProjects(
            withValue("exclude",
                      {"exclude", "F", Group::Processing, Pixels,
                       QT_TRANSLATE_NOOP("Usage", "leave out the pixels where a formula is missing or not 0")},
                      orWord("none", formulaForm(FormulaUse::Channel)), &Settings::processing, &Processing::exclude)),
        withValue("bayer",
                  {"bayer", "PATTERN", Group::Processing, Pixels,
                   QT_TRANSLATE_NOOP("Usage", "split a mosaic: RGGB, BGGR, GRBG, GBRG, or file for the file's")},
                  orWord("none", wordForm(bayerSpelling)), &Settings::processing, &Processing::bayer),
        withValue("filter",
                  {"filter", "F", Group::Processing, Pixels,
                   QT_TRANSLATE_NOOP("Usage", "gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights")},
                  orWord("none", filterForm()), &Settings::processing, &Processing::filter),
        onlyWithFilters(withValue("border",
                                  {"border", "B", Group::Processing, Pixels,
                                   QT_TRANSLATE_NOOP("Usage", "reflect (default), nearest or valid")},
                                  wordForm(borderSpelling), &Settings::processing, &Processing::border)),

        absentFromOldProjects(
            withValue("region_grid",
                      {"region-grid", "stored|seen", Group::Regions, Outlined,
                       QT_TRANSLATE_NOOP("Usage", "where masks and ROIs lie on an image that viewers turn")},
                      orWord("auto", wordForm(regionGridSpelling)), &Settings::regionGrid)),
        absentFromOldProjects(withSwitches("own_frames",
                                           {"own-frames", "", Group::Regions, Outlined,
                                            QT_TRANSLATE_NOOP("Usage", "measure an ROI only where it was drawn")},
                                           {"every-frame", "", Group::Regions, Outlined,
                                            QT_TRANSLATE_NOOP("Usage", "measure it on all frames (default)")},
                                           &Settings::ownFrames)),
        thresholdSetting(
            {"threshold", "LO:HI", Group::Regions, Measuring,
             QT_TRANSLATE_NOOP("Usage", "keep only pixels in LO..HI; or otsu, otsu-dark or triangle")},
            {"threshold-channel", "C", Group::Regions, Measuring,
             QT_TRANSLATE_NOOP("Usage", "the channel that is compared (default: the first defined, else 0)")}),

        withValue(
            "bins",
            {"bins", "N", Group::Figures, Binned, QT_TRANSLATE_NOOP("Usage", "1 to 65536 bins (default: automatic)")},
            orWord("auto", binCountForm()), &Settings::bins, &BinSettings::count),
        absentFromOldProjects(
            withSwitches("bins_per_channel",
                         {"bins-per-channel", "", Group::Figures, Binned,
                          QT_TRANSLATE_NOOP("Usage", "each channel gets its own bins; --range then takes a list")},
                         {"shared-bins", "", Group::Figures, Binned,
                          QT_TRANSLATE_NOOP("Usage", "all channels get the same bins (default)")},
                         &Settings::bins, &BinSettings::perChannel)),
        rangeSetting({"range", "LO:HI", Group::Figures, Binned,
                      QT_TRANSLATE_NOOP("Usage", "the histogram's range (default: automatic)")}),
        withValue("percentiles",
                  {"percentiles", "P,P,...", Group::Figures, Columns,
                   QT_TRANSLATE_NOOP("Usage", "add columns such as p1 and p99")},
                  percentilesForm(), &Settings::percentiles),
        withValue("saturation",
                  {"saturation", "V", Group::Figures, Statistics,
                   QT_TRANSLATE_NOOP("Usage", "count samples from V up as saturated")},
                  orWord("auto", saturationForm()), &Settings::saturation),
        absentFromOldProjects(
            withValue("added",
                      {"add", "A,B,...", Group::Figures, Columns,
                       QT_TRANSLATE_NOOP("Usage", "more columns, such as mad, clipped_mean, max_x, z or meta:KEY")},
                      addedColumnsForm(), &Settings::added)),
        absentFromOldProjects(withList("columns",
                                       {"column", "'NAME = F'", Group::Figures, Rows,
                                        QT_TRANSLATE_NOOP("Usage", "a column from the row's others; repeatable"), true},
                                       definitionForm(FormulaUse::Column), &Settings::rows, &RowRules::columns)),
        absentFromOldProjects(withValue("keep",
                                        {"keep", "F", Group::Figures, Rows,
                                         QT_TRANSLATE_NOOP("Usage", "print only the rows where a formula is true")},
                                        orWord("none", formulaForm(FormulaUse::Column)), &Settings::rows,
                                        &RowRules::keep)),
        absentFromOldProjects(withList(
            "requirements",
            {"require", "F", Group::Figures, Rows,
             QT_TRANSLATE_NOOP("Usage", "name the rows where it is not true, and exit with 3; repeatable"), true},
            formulaForm(FormulaUse::Column), &Settings::rows, &RowRules::requirements)),
        absentFromOldProjects(withValue("pair_thresholds",
                                        {"pair-thresholds", "TA,TB|otsu", Group::Figures, Pair,
                                         QT_TRANSLATE_NOOP("Usage", "for Manders' coefficients (default 0,0)")},
                                        pairThresholdsForm(), &Settings::pair, &PairSettings::thresholds)),
        absentFromOldProjects(pairChannelsSetting()),
        absentFromOldProjects(
            withValue("group",
                      {"group", "folder|PATTERN", Group::Figures, Measuring,
                       QT_TRANSLATE_NOOP(
                           "Usage", "each file's group: its folder, or what a regular expression finds in its name")},
                      orWord("none", groupRuleForm()), &Settings::groupBy)),
    };
    std::ranges::transform(objectSettings(), std::back_inserter(settings), absentFromOldProjects);
    std::ranges::transform(plotSettings(), std::back_inserter(settings), absentFromOldProjects);
    return settings;
}

} // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = declareSettings();
    return settings;
}

} // namespace pixtally
