#include "app/cli/Usage.h"

namespace pixtally::cli {
namespace {

QString helpLine(const QString& term, const QString& description, qsizetype termWidth) {
    return QStringLiteral("  %1  %2\n").arg(term.leftJustified(termWidth), description);
}

} // namespace

QStringList Usage::commandNames() {
    return {"stats", "histogram", "filter", "devices"};
}

QList<OptionSpec> Usage::options() {
    using enum OptionSpec::Group;
    const QList<Command> stats{Command::Stats};
    const QList<Command> measuring{Command::Stats, Command::Histogram};
    const QList<Command> all{Command::Stats, Command::Histogram, Command::Filter};
    return {
        {"frame", "N|all", Input, all, tr("the frame, counted from 0 (default 0)")},
        {"pool", "", Input, measuring, tr("measure all frames of a file as one")},
        {"channel", "C", Input, all, tr("a name or number; repeatable (default: all stored)"), true},
        {"input-format", "grid|rgb-list", Input, all, tr("how to read a text file that could be either")},
        {"project", "FILE", Input, all, tr("regions and settings saved by the window")},

        {"rect", "X,Y,W,H", Regions, measuring, tr("a rectangle"), true},
        {"ellipse", "X,Y,W,H", Regions, measuring, tr("the ellipse inside that rectangle"), true},
        {"polygon", "X,Y,X,Y,...", Regions, measuring, tr("a polygon of three or more points"), true},
        {"mask", "FILE", Regions, measuring, tr("the non-zero pixels of an image or a stack"), true},
        {"labels", "FILE", Regions, measuring, tr("a region for each value of a label image"), true},
        {"roi", "FILE", Regions, measuring, tr("an ImageJ .roi file or RoiSet.zip"), true},
        {"name", "NAME", Regions, measuring, tr("names the region given just before"), true},
        {"threshold", "LO:HI", Regions, measuring, tr("keep only pixels in LO..HI, both included")},
        {"threshold-channel", "C", Regions, measuring, tr("the channel that is compared (default 0)")},

        {"nodata", "V|none", Processing, all, tr("the value to leave out (default: the file's)")},
        {"bayer", "PATTERN", Processing, all, tr("split a mosaic: RGGB, BGGR, GRBG or GBRG")},
        {"filter", "F", Processing, all, tr("gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights")},
        {"border", "B", Processing, all, tr("reflect (default), nearest or valid")},

        {"bins", "N", Figures, measuring, tr("1 to 65536 bins (default: automatic)")},
        {"range", "LO:HI", Figures, measuring, tr("the histogram's range (default: automatic)")},
        {"percentiles", "P,P,...", Figures, stats, tr("add columns such as p1 and p99")},
        {"saturation", "V", Figures, stats, tr("count samples from V up as saturated")},
        {"background", "NAME", Figures, stats, tr("add corrected_mean and snr against that region")},
        {"area", "", Figures, stats, tr("add area and area_unit")},

        {"format", "F", Output, measuring, tr("csv (default), tsv, json, or for a histogram counts")},
        {"no-header", "", Output, measuring, tr("leave out the row of column names")},
        {"output", "FILE", Output, all, tr("write to a file, in the format of its ending")},
        {"device", "N|gpu|cpu", Output, all, tr("the OpenCL device (default: the best GPU, else the CPU)")},
        {"timings", "", Output, all, tr("print the time spent on standard error")},
    };
}

QString Usage::heading(OptionSpec::Group group) {
    switch (group) {
    case OptionSpec::Group::Input:
        return tr("Input:");
    case OptionSpec::Group::Regions:
        return tr("Regions, in the order given (default: the whole frame):");
    case OptionSpec::Group::Processing:
        return tr("Before measuring:");
    case OptionSpec::Group::Figures:
        return tr("Figures:");
    case OptionSpec::Group::Output:
        break;
    }
    return tr("Output:");
}

QString Usage::help(std::optional<Command> command) {
    constexpr qsizetype synopsisWidth = 42;
    constexpr qsizetype optionWidth = 28;
    const QStringList synopses{
        helpLine("pixtally stats FILE... [options]", tr("a row for each file, frame, region and channel"),
                 synopsisWidth),
        helpLine("pixtally histogram FILE... [options]", tr("a row for each bin of each histogram"), synopsisWidth),
        helpLine("pixtally filter FILE --filter F -o OUT.tif", tr("write the filtered image"), synopsisWidth),
        helpLine("pixtally devices", tr("list the OpenCL devices"), synopsisWidth)};

    QString text = tr("Usage:") + u'\n';
    if (command) {
        text += synopses[static_cast<int>(*command)];
    } else {
        text += helpLine("pixtally [FILE...]", tr("open the window"), synopsisWidth) +
                helpLine("pixtally --sample", tr("open the window on a made-up micrograph"), synopsisWidth) +
                synopses.join(QString()) +
                helpLine("pixtally --help, --version", tr("print this help, or the version"), synopsisWidth);
    }
    std::optional<OptionSpec::Group> group;
    for (const OptionSpec& option : options()) {
        if (command && !option.commands.contains(*command))
            continue;
        if (std::exchange(group, option.group) != option.group)
            text += u'\n' + heading(option.group) + u'\n';
        const QString dashes = option.name == u"output" ? QStringLiteral("-o, --") : QStringLiteral("--");
        text += helpLine(dashes + option.name + u' ' + option.valueName, option.description, optionWidth);
    }
    if (!command || *command <= Command::Histogram)
        text += u'\n' + tr("A folder stands for the images in it. Other options override those of a project.");
    return text + u'\n' + tr("Exit status: 0 done, 1 a file or device failed, 2 wrong usage.") + u'\n';
}

} // namespace pixtally::cli
