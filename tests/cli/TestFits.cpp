#include "core/fitting/Fit.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>
#include <QXmlStreamReader>

#include <cmath>

using namespace pixtally;
using namespace pixtally::test;

namespace {

double curveAt(FitModel model, const std::vector<double>& p, double x) {
    return model == FitModel::Line       ? p[0] + p[1] * x
           : model == FitModel::Gaussian ? p[0] + p[1] * std::exp(-std::pow((x - p[2]) / p[3], 2) / 2)
                                         : p[0] + p[1] * std::exp(-x / p[2]);
}

Fit fitOfForty(FitModel model, const std::function<double(double x, int index)>& value, double start = 3,
               double step = 0.5) {
    std::vector<double> x(40);
    std::vector<double> y(40);
    for (int index = 0; index < 40; ++index) {
        x[index] = start + step * index;
        y[index] = value(x[index], index);
    }
    return {model, x, y};
}

QJsonArray fitsOf(const QString& options) {
    return QJsonDocument::fromJson(shell("pixtally " + options + " --format json").out)["fits"].toArray();
}

} // namespace

// Plots and their fits.
class TestFits : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        writeStack("rising.tif", {4, 2}, 6, [](int x, int, int frame) { return 100 + (x < 2 ? 3 : 20) * frame; });
        writeFileAtomically("peak.csv", "1,1,2,5,9,5,2,1,1\n");
    }

    // The answers are those of curve_fit in SciPy 1.10.
    void fitsAreSciPys() {
        struct Case {
            FitModel model;
            std::vector<double> truth, parameters, errors;
            double r2;
        };
        const std::array<Case, 3> cases{
            {{FitModel::Line, {5, 2}, {4.73109756, 2.01756098}, {0.4480205, 0.03201167}, 0.9905242823},
             {FitModel::Gaussian,
              {10, -50, 12, 2},
              {9.97457036, -49.7414848, 11.9943445, 2.01353422},
              {0.2781594, 0.5838935, 0.02569711, 0.03023015},
              0.9954620352},
             {FitModel::Exponential,
              {7, 200, 4},
              {6.82588031, 195.362633, 4.07327827},
              {0.3653113, 3.365636, 0.072988},
              0.9979447573}}};
        for (const Case& each : cases) {
            const Fit fit = fitOfForty(each.model, [&](double x, int index) {
                return curveAt(each.model, each.truth, x) + (index * 7919 % 13 - 6) * 0.3;
            });
            QCOMPARE(fit.outcome(), Fit::Outcome::Converged);
            for (std::size_t index = 0; index < each.parameters.size(); ++index) {
                QCOMPARE_LT(std::abs(fit.parameters()[index].value / each.parameters[index] - 1), 1e-7);
                QCOMPARE_LT(std::abs(fit.parameters()[index].error / each.errors[index] - 1), 1e-5);
            }
            QCOMPARE_LT(std::abs(fit.r2() - each.r2), 1e-9);
        }
    }

    void exactCurvesAreFoundInAnyUnit() {
        QRandomGenerator random(15);
        for (int round = 0; round < 300; ++round) {
            const auto model = static_cast<FitModel>(round % 3);
            const double step = std::pow(10.0, random.bounded(-9, 10));
            const double height = std::pow(10.0, random.bounded(-9, 10)) * (round % 2 == 0 ? 1 : -1);
            std::vector<double> truth{height * (random.bounded(8.0) + 1),
                                      height / (model == FitModel::Line ? step : 1)};
            if (model == FitModel::Gaussian)
                truth.insert(truth.end(), {step * (1 + random.bounded(38.0)), step * (0.7 + random.bounded(12.0))});
            if (model == FitModel::Exponential)
                truth.push_back(step * (round % 5 == 0 ? -10 - random.bounded(50.0) : 1 + random.bounded(80.0)));
            const Fit fit = fitOfForty(
                model, [&](double x, int) { return curveAt(model, truth, x); }, 0, step);
            QVERIFY2(fit.outcome() == Fit::Outcome::Converged, QByteArray::number(round));
            for (std::size_t index = 0; index < truth.size(); ++index)
                QVERIFY2(
                    std::abs(fit.parameters()[index].value / truth[index] - 1) < 1e-6,
                    qPrintable(
                        QString("%1: %2, not %3").arg(round).arg(fit.parameters()[index].value).arg(truth[index])));
        }
    }

    void whatHasNoBestCurveDoesNotConverge() {
        const auto flat = [](double, int) { return 5.0; };
        QCOMPARE(fitOfForty(FitModel::Gaussian, flat).outcome(), Fit::Outcome::NotConverged);
        QCOMPARE(fitOfForty(FitModel::Exponential, flat).outcome(), Fit::Outcome::NotConverged);
        QCOMPARE(fitOfForty(FitModel::Exponential, [](double x, int) { return x; }).outcome(),
                 Fit::Outcome::NotConverged);
        QCOMPARE(fitOfForty(
                     FitModel::Line, [](double, int index) { return index; }, 3, 0)
                     .outcome(),
                 Fit::Outcome::NotConverged);
        QCOMPARE(fitOfForty(FitModel::Line, flat).parameters().at(1).value, 0.0);
    }

    void jsonHasAFitForEachRegionAndChannel() {
        const QJsonArray fits = fitsOf("stats rising.tif --frame all --rect 0,0,2,2 --name a --rect 2,0,2,2 --name b "
                                       "--plot 'mean~frame' --fit line");
        QCOMPARE(fits.size(), 2);
        QCOMPARE(fits[1]["region"], "b");
        QCOMPARE(fits[1]["channel"], "Y");
        QCOMPARE(fits[1]["model"], "line");
        QCOMPARE(fits[1]["parameters"]["slope"].toDouble(), 20.0);
        QCOMPARE(fits[0]["parameters"]["intercept"].toDouble(), 100.0);
        QCOMPARE(fits[0]["r2"].toDouble(), 1.0);
        const QJsonValue peak =
            fitsOf("profile peak.csv --along x --pixel-size 2um --plot 'mean~position' --fit gaussian").at(0);
        QCOMPARE_LT(std::abs(peak["parameters"]["centre"].toDouble() - 9), 1e-7);
        QCOMPARE(peak["parameters"]["fwhm"].toDouble() / peak["parameters"]["sigma"].toDouble(), 2.3548200450309493);
        const QJsonArray ofBins =
            fitsOf("histogram peak.csv --bins 8 --range 1:9 --plot 'count~bin_start' --fit line --fit-range 2:5");
        QCOMPARE(ofBins[0]["points"], 4);
    }

    void pointsAreDividedByTheirBaseline() {
        const Outcome outcome = shell("pixtally stats rising.tif --frame all --rect 2,0,2,2 --keep 'frame < 3' --plot "
                                      "'mean~frame' --band max --baseline 1 --points");
        QCOMPARE(columnsOf(outcome.out, "region,x,y,band,fit"), "rect,0,1,1, rect,1,1.2,1.2, rect,2,1.4,1.4,");
    }

    void picturesKeepTextAsText() {
        const QString command = "pixtally stats rising.tif --frame all --rect 0,0,2,2 --name '<b>a&' --rect 2,0,1,1 ";
        QCOMPARE(shell(command + "--plot 'mean~frame' --band stddev --log y --fit line -o plot.png").status, 0);
        QCOMPARE(QImage("plot.png").size(), QSize(1600, 1000));
        QCOMPARE(shell(command + "--plot 'mean~region' -o plot.svg").status, 0);
        QXmlStreamReader svg(contentsOf("plot.svg"));
        svg.readNextStartElement();
        QCOMPARE(svg.readElementText(QXmlStreamReader::IncludeChildElements).count(QStringLiteral("<b>a&")),
                 2); // In legend and axis.
        QVERIFY(!svg.hasError());
    }

    void refusals_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* options, int status, const QByteArray& message) {
            QTest::newRow(options) << options << status << message;
        };
        row("stats peak.csv -o a.png", 2, "--plot");
        row("stats peak.csv --plot mean -o a.png", 2, "two columns");
        row("stats peak.csv --plot 'mean~frame'", 2, "A plot needs a place to go");
        row("stats peak.csv --plot 'men~frame' -o a.png", 2, "no column \"men\"");
        row("stats peak.csv --fit line --format json", 2, "no effect without --plot");
        row("stats peak.csv --plot 'mean~time' -o a.png", 1, "There are no points");
        row("stats peak.csv --points", 2, "--points prints");
        row("stats peak.csv --plot 'mean~frame' --plot-channel G -o a.png", 1, "peak.csv");
        row("objects peak.csv --plot 'G_mean~area' -o a.png", 1, "Y_mean");
        row("stats peak.csv --plot 'mean~frame' --fit line --format json", 1, "needs at least 3 points, and has 1");
        row("stats rising.tif --frame all --plot 'count~frame' --fit gaussian -o a.png", 1, "does not converge");
    }
    void refusals() {
        QFETCH(QString, options);
        QFETCH(QByteArray, message);
        const Outcome outcome = shell("pixtally " + options);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message), outcome.err);
    }
};

PIXTALLY_SUITE(TestFits, QCoreApplication)
#include "TestFits.moc"
