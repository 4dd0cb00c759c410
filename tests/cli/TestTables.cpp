#include "core/io/report/Report.h"
#include "tests/Suite.h"

#include <cmath>
#include <random>

using namespace pixtally;

namespace {

// One channel, and a region with a single sample for each of the values.
Measurement measurementOfValues(const std::vector<double>& values) {
    Measurement measurement{.file = "a.tif", .frame = 0, .result = {.channels = {{"Y"}}}};
    for (const double value : values) {
        measurement.regionNames.append(QString::number(measurement.regionNames.size()));
        const ChannelResult result{{.count = 1, .mean = value}};
        measurement.result.regions.push_back(std::make_shared<const std::vector<ChannelResult>>(1, result));
    }
    return measurement;
}

} // namespace

// The columnar form, and the text that is written from it.
class TestTables : public QObject {
    Q_OBJECT

private slots:
    void textStaysText() {
        QCOMPARE(textCell("=1+1", ReportFormat::Tsv), "'=1+1");
        QCOMPARE(textCell(" @x", ReportFormat::Csv), "' @x");
        QCOMPARE(textCell("-a,\"b\"\n", ReportFormat::Csv), "\"'-a,\"\"b\"\"\n\"");
        QCOMPARE(textCell("a\tb", ReportFormat::Tsv), "\"a\tb\"");
        QCOMPARE(textCell("=\"", ReportFormat::Json), "\"=\\\"\"");
    }

    void numbersReadBackUnchanged() {
        QCOMPARE(exactText(100000.0), "100000");
        QCOMPARE(exactText(-0.0), "0");
        QCOMPARE(exactText(1e16), "1e+16");
        QCOMPARE(exactText(-(Int128{1} << 70)), "-1180591620717411303424");
        QCOMPARE(exactText(Int128{1'000'000'000'000'000'007}), "1000000000000000007");
        std::mt19937_64 random(1);
        for (int i = 0; i < 10000; ++i) {
            const double value = std::ldexp(static_cast<double>(random()), static_cast<int>(random() % 200) - 160);
            QVERIFY(exactText(-value).toDouble() == -value);
        }
    }

    void aColumnKeepsWholeNumbersThatNoDoubleHolds() {
        Column column({"sum"});
        column.append((Int128{1} << 53) + 1);
        column.append(-(Int128{1} << 70) - 1);
        column.append({});
        QCOMPARE(exactText(column.value(0)), "9007199254740993");
        QCOMPARE(exactText(column.value(1)), "-1180591620717411303425");
        QVERIFY(!toDouble(column.value(2)));
        column.replace(0, 1e300);
        QCOMPARE(exactText(column.value(0)), "1e+300");
    }

    void formats_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("csv") << "a.csv" << QByteArray("name,frame,value\r\n\"a,b\",all,0.5\r\n\"a,b\",7,inf\r\n");
        QTest::newRow("tsv") << "a.TSV" << QByteArray("name\tframe\tvalue\na,b\tall\t0.5\na,b\t7\tinf\n");
        QTest::newRow("json") << "a.b.json"
                              << QByteArray("\n    {\"name\":\"a,b\",\"frame\":\"all\",\"value\":0.5},"
                                            "\n    {\"name\":\"a,b\",\"frame\":7,\"value\":null}");
    }
    void formats() {
        QFETCH(QString, path);
        Table table{{Column({"name", ColumnType::Text}), Column({.name = "frame", .wordForMissing = "all"}),
                     Column({"value"})}};
        TableWriter writer(reportFormatOf(path).value_or(ReportFormat::Counts));
        QByteArray text = writer.header(table);
        const auto writeRow = [&](const FigureValue& frame, double value) {
            table.clearRows();
            table.columns[0].appendText("a,b");
            table.columns[1].append(frame);
            table.columns[2].append(value);
            writer.appendRows(text, table);
        };
        writeRow({}, 0.5);
        writeRow(Int128{7}, INFINITY);
        QTEST(text, "text");
    }

    void theViewHasTheMostUsedColumnsFirstAndNoUnits() {
        const StatisticsTable statistics({{99}, true, true});
        QStringList names;
        for (const int index : statistics.table().viewedColumns())
            names.append(statistics.table().columns[index].spec().name);
        QCOMPARE(names.join(' '),
                 "file frame region channel count mean corrected_mean snr stddev stddev_sample min max "
                 "median area sum mode skewness kurtosis saturated excluded below above p99");
    }

    void aRowIsUpdatedInPlace() {
        StatisticsTable statistics({.area = true});
        statistics.append(measurementOfValues({1, 2, 3}));
        statistics.update(1, measurementOfValues({7, 8, 9}));
        const Table& table = statistics.table();
        QCOMPARE(table.rowCount(), std::size_t{3});
        QCOMPARE(exactText(table.find("mean")->value(0)), "1");
        QCOMPARE(exactText(table.find("mean")->value(1)), "8");
        QCOMPARE(table.find("region")->text(2), "2");
        QCOMPARE(table.find("area_unit")->distinctTexts(), QStringList{"pixels"});
        QCOMPARE(statistics.originOf(2).region, 2);
    }
};

PIXTALLY_SUITE(TestTables, QCoreApplication)
#include "TestTables.moc"
