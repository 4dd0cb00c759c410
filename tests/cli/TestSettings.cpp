#include "app/cli/SettingsOptions.h"
#include "core/io/settings/OptionText.h"
#include "core/io/settings/SettingsJson.h"
#include "tests/Suite.h"

#include <cmath>

using namespace pixtally;

namespace {

Settings settingsWithNoDefault() {
    const auto column = [](const char* text) { return Formula::parse(text, FormulaUse::Column); };
    return {.processing = {{Nodata::Source::Value, -9999},
                           BayerPattern::File,
                           Filter::parse("box:3"),
                           Border::Valid,
                           {{"dark", "/data/a dark.tif"}},
                           Stains::he(),
                           {Definition::parse("{a b} = c0 - dark", FormulaUse::Channel)},
                           Formula::parse("x < 2", FormulaUse::Channel)},
            .channels = {"G1", "-2"},
            .threshold = Threshold{{-INFINITY, 0.1}, "B"},
            .bins = {7, ValueRange{-1e-7, 1e20}, true},
            .percentiles = {99.9, 1},
            .saturation = 4095,
            .pixelSize = {PixelSizeChoice::Source::Value, {1e-5, 1 / 3.0, "µm"}},
            .level = 2,
            .image = "B/3/0",
            .margins = true,
            .calibrated = true,
            .regionGrid = RegionGrid::Seen,
            .ownFrames = false,
            .added = {"mad", "meta:EXPTIME"},
            .rows = {{{"cv", column("stddev / mean")}}, column("count > 1"), {column("cv < 1")}},
            .pair = {{"R", "B"}, std::array{1.5, 2.0}},
            .objects = {"{dir}/{stem}_masks.png",
                        4,
                        true,
                        1.5,
                        ValueRange{20, INFINITY},
                        2.5,
                        ValueRange{1, 4},
                        {{3, 4, 5}},
                        ObjectSearch{Threshold{{1, 2}}, {"weighted_x"}, {.keep = column("area > 2")}}},
            .groupBy = "^(.*)_\\d+",
            .profile = Along{Along::Kind::Line, {}, {0.5, -1}, {7, 8.25}, 3},
            .plot = {PlotSource::Times, PlotSettings::Columns{"mean", "time"}, "stddev", "G1", 5, FitModel::Exponential,
                     ValueRange{-INFINITY, 9}, PlotSettings::Logarithmic::Both, "group"}};
}

} // namespace

// Settings as options, as JSON, and as the answers to notices.
class TestSettings : public QObject {
    Q_OBJECT

private slots:
    void everySettingSurvivesOptionsAndJson() {
        const Settings settings = settingsWithNoDefault();
        for (const Setting& setting : allSettings())
            QVERIFY2(setting.toJson(settings) != setting.toJson({}), setting.key);
        QVERIFY(settingsFromJson({settingsToJson(settings), "settings"}) == settings);

        // These have no option of their own.
        Settings parsed{.pair = {settings.pair.channels},
                        .objects = {.labels = settings.objects.labels, .search = settings.objects.search},
                        .plot = {settings.plot.source}};
        for (const cli::Command command :
             {cli::Command::Stats, cli::Command::Pair, cli::Command::Objects, cli::Command::Profile}) {
            QStringList words{"pixtally", cli::Usage::commandNames()[static_cast<int>(command)]};
            for (const auto& [spec, value] : optionsFor(settings)) {
                if (cli::Usage::takes(command, spec))
                    words.append(QString("--") + spec.name + (spec.isSwitch() ? "" : "=") + value);
            }
            cli::SettingsOptions::apply(cli::Arguments(words), parsed);
        }
        QCOMPARE(settingsToJson(parsed), settingsToJson(settings));
        QVERIFY(parsed == settings);
        QVERIFY(optionsFor({}).empty());
    }

    void optionsChangeOnlyWhatTheyName() {
        Settings expected = settingsWithNoDefault();
        expected.threshold = Threshold{{1, 2}, "B"};
        expected.pixelSize = {};
        expected.processing.filter.reset();
        expected.calibrated = false;
        Settings settings = settingsWithNoDefault();
        const QString line = "pixtally stats --threshold 1:2 --pixel-size file --filter none --uncalibrated";
        cli::SettingsOptions::apply(cli::Arguments(line.split(' ')), settings);
        QVERIFY(settings == expected);
    }

    void pixelSizes_data() {
        QTest::addColumn<QString>("spelled");
        const auto row = [](const char* typed, const char* spelled) { QTest::newRow(typed) << spelled; };
        row("0.325um", "0.325µm");
        row("0.1,0.2mm", "0.1,0.2mm");
        row(" 2, 2 μm ", "2µm");
        row("1e-3deg", "0.001deg");
        row("1.5Å", "1.5Å");
        for (const char* refused :
             {"0.5", "um", "0um", "-1,-1um", "0,5um", "1,2,3um", "1x2um", "1um,2um", "infum", "1e200m", "1um/px"})
            row(refused, "");
    }
    void pixelSizes() {
        const std::optional<PixelSize> size = parsePixelSize(QTest::currentDataTag());
        QTEST(size ? spellPixelSize(*size) : QString(), "spelled");
    }

    void aNoticeIsSettledByOneOfItsOptions_data() {
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<bool>("isSettled");
        const auto row = [](const char* offered, const char* chosen, bool isSettled) {
            QTest::addRow("%s: %s", offered, chosen) << offered << chosen << isSettled;
        };
        row("--calibrated|--uncalibrated", "--uncalibrated", true);
        row("--calibrated", "--uncalibrated", false);
        row("--region-grid stored|--region-grid seen", "--region-grid stored", true);
        row("--region-grid stored|--region-grid seen", "--own-frames", false);
        row("--bayer file", "--bayer file", true);
        row("--bayer file", "--bayer RGGB", false);
        row("--pixel-size", "--pixel-size 2um", true);
        row("--pixel-size", "--saturation 3", false);
        row("--all-formats", "--calibrated", false);
    }
    void aNoticeIsSettledByOneOfItsOptions() {
        QFETCH(QString, offered);
        QFETCH(QString, chosen);
        Notice notice;
        for (const QString& option : offered.split('|'))
            notice.options.push_back(option.toStdString());
        Settings settings;
        QVERIFY(!unsettled({notice}, settings).empty());
        QVERIFY(applyOption(chosen.toStdString(), settings));
        QTEST(unsettled({notice}, settings).empty(), "isSettled");
    }

    void anIncompleteOptionChangesNothing() {
        Settings settings;
        for (const char* text : {"--pixel-size", "--region-grid turned", "--calibrated yes", "--all-formats", ""})
            QVERIFY2(!applyOption(text, settings), text);
        QVERIFY(settings == Settings());
    }
};

PIXTALLY_SUITE(TestSettings, QCoreApplication)
#include "TestSettings.moc"
