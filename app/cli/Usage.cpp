#include "app/cli/Usage.h"

#include "app/samples/Samples.h"

#include <algorithm>

namespace pixtally::cli {
namespace {

QString helpLine(const QString& term, const QString& description, qsizetype termWidth) {
    return QStringLiteral("  %1  %2\n").arg(term.leftJustified(termWidth), description);
}

std::vector<OptionSpec> optionsBesideSettings() {
    using enum OptionGroup;
    using enum OptionScope;
    return {
        {"frame", "N|all|z=N|t=N", Input, Pixels,
         QT_TRANSLATE_NOOP("Usage", "the frame, from 0 (default 0); z=3 is all frames of that slice")},
        {"pool", "", Input, Pools, QT_TRANSLATE_NOOP("Usage", "measure all frames of a file as one")},
        {"stack", "", Input, Reading,
         QT_TRANSLATE_NOOP("Usage", "the files, or a folder's images, are the frames of one image")},
        {"memory", "SIZE", Input, Reading,
         QT_TRANSLATE_NOOP("Usage", "for pixels, such as 512M or 4G (default: a quarter of what is free)")},
        {"input-format", "grid|rgb-list", Input, Reading,
         QT_TRANSLATE_NOOP("Usage", "how to read a text file that could be either")},
        {"raw", "WxH:TYPE[+OFFSET]", Input, Reading,
         QT_TRANSLATE_NOOP("Usage", "a file with no header, such as 640x480:u16le")},
        {"all-formats", "", Input, Measuring,
         QT_TRANSLATE_NOOP("Usage", "take every image of a folder, whatever its ending")},
        {"watch", "", Input, Measuring,
         QT_TRANSLATE_NOOP("Usage", "go on measuring a folder's new files, until interrupted")},
        {"project", "FILE", Input, Pixels, QT_TRANSLATE_NOOP("Usage", "regions and settings saved by the window")},

        {"rect", "X,Y,W,H", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "a rectangle"), true},
        {"ellipse", "X,Y,W,H", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "the ellipse inside that rectangle"),
         true},
        {"annulus", "X,Y,R1,R2", Regions, Outlined,
         QT_TRANSLATE_NOOP("Usage", "the ring between two radii about a centre"), true},
        {"polygon", "X,Y,X,Y,...", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "a polygon of three or more points"),
         true},
        {"mask", "FILE", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "the non-zero pixels of an image or a stack"),
         true},
        {"labels", "FILE", Regions, Outlined,
         QT_TRANSLATE_NOOP("Usage", "a region, or an object, for each value of a label image"), true},
        {"roi", "FILE", Regions, Outlined,
         QT_TRANSLATE_NOOP("Usage", "ImageJ's .roi or RoiSet.zip, GeoJSON, or DS9 regions"), true},
        {"name", "NAME", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "names the region given just before"), true},
        {"angle", "DEGREES", Regions, Outlined,
         QT_TRANSLATE_NOOP("Usage", "turns the rectangle or ellipse given just before"), true},
        {"hole", "W,H", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "cuts a smaller one from its middle"), true},
        {"invert", "", Regions, Outlined, QT_TRANSLATE_NOOP("Usage", "takes all but the region given just before"),
         true},

        {"background", "NAME", Figures, Statistics,
         QT_TRANSLATE_NOOP("Usage", "add corrected_mean and snr against that region")},
        {"area", "", Figures, Statistics, QT_TRANSLATE_NOOP("Usage", "add area and area_unit")},
        {"joint", "", Figures, Pair, QT_TRANSLATE_NOOP("Usage", "a row for each cell of the pair's joint histogram")},

        {"points", "", Plot, Measuring,
         QT_TRANSLATE_NOOP("Usage", "print the plot's points, with fit and residual, as the table")},

        {"summary", "", Finding, Objects,
         QT_TRANSLATE_NOOP("Usage", "a row for each region, with the count and the means")},
        {"save-labels", "FILE", Finding, Objects,
         QT_TRANSLATE_NOOP("Usage", "write the kept objects as a label image")},
        {"format", "csv|tsv|json|counts", Output, Measuring,
         QT_TRANSLATE_NOOP("Usage", "the default is csv; counts suits only a histogram")},
        {"no-header", "", Output, Measuring, QT_TRANSLATE_NOOP("Usage", "leave out the row of column names")},
        {"output", "FILE", Output, Pixels, QT_TRANSLATE_NOOP("Usage", "write to a file, in the format of its ending")},
        {"imagej", "", Output, WrittenImage,
         QT_TRANSLATE_NOOP("Usage", "write float32 pages that ImageJ opens as a hyperstack")},
        {"device", "N|gpu|cpu", Output, Pixels,
         QT_TRANSLATE_NOOP("Usage", "the OpenCL device (default: the best GPU, or the CPU for a short job)")},
        {"timings", "", Output, Pixels, QT_TRANSLATE_NOOP("Usage", "print the time spent on standard error")},
    };
}

std::vector<OptionSpec> drawingOptions() {
    using enum OptionScope;
    constexpr OptionGroup group = OptionGroup::Output;
    return {
        {"title", "TEXT", group, Page, QT_TRANSLATE_NOOP("Usage", "the title of a chart or a picture")},
        {"x-title", "TEXT", group, Chart, QT_TRANSLATE_NOOP("Usage", "the name of a chart's horizontal axis")},
        {"y-title", "TEXT", group, Chart, QT_TRANSLATE_NOOP("Usage", "the name of a chart's vertical axis")},
        {"size", "W|WxH", group, Page, QT_TRANSLATE_NOOP("Usage", "the size of a chart or a picture in millimetres")},
        {"dpi", "N", group, Page, QT_TRANSLATE_NOOP("Usage", "its pixels to an inch (default 300)")},
        {"scale", "F|auto", group, Picture, QT_TRANSLATE_NOOP("Usage", "pixels of the picture to one of the image")},
        {"crop", "X,Y,W,H", group, Picture, QT_TRANSLATE_NOOP("Usage", "draw only this part of the image")},
        {"overlays", "A,B|all|none", group, Picture,
         QT_TRANSLATE_NOOP("Usage", "of outlines, names, scale-bar and color-bar (default: the first three)")},
        {"scale-bar", "LENGTH|auto", group, Picture,
         QT_TRANSLATE_NOOP("Usage", "the scale bar's length, such as 20um")},
        {"color", "[C=]COLOR", group, Picture,
         QT_TRANSLATE_NOOP("Usage", "a channel's colour or colour map, such as GFP=green or heat"), true},
        {"contrast", "[C=]LO:HI", group, Picture,
         QT_TRANSLATE_NOOP("Usage", "the values shown darkest and brightest; or percentiles, zscale"), true},
        {"stretch", "linear|sqrt|log|asinh", group, Picture,
         QT_TRANSLATE_NOOP("Usage", "how values become brightness (default linear)")},
    };
}

std::vector<OptionSpec> optionsByGroup() {
    std::vector<OptionSpec> all = optionsBesideSettings();
    std::ranges::copy(drawingOptions(), std::back_inserter(all));
    for (const Setting& setting : allSettings()) {
        for (const SettingOption& option : setting.options)
            all.push_back(option.spec);
    }
    std::ranges::stable_sort(all, {}, &OptionSpec::group);
    return all;
}

} // namespace

QStringList Usage::commandNames() {
    return {"stats",  "histogram", "objects", "profile", "pair",   "filter",
            "render", "regions",   "info",    "devices", "samples"};
}

const std::vector<OptionSpec>& Usage::options() {
    static const std::vector<OptionSpec> all = optionsByGroup();
    return all;
}

const OptionSpec* Usage::findOption(const QString& name) {
    const auto found = std::ranges::find_if(options(), [&](const OptionSpec& each) { return name == each.name; });
    return found != options().end() ? &*found : nullptr;
}

bool Usage::takes(Command command, const OptionSpec& option) {
    if (command == Command::Regions && QByteArrayList{"frame", "project", "output", "along"}.contains(option.name))
        return true;
    switch (option.scope) {
    case OptionScope::Reading:
        return command <= Command::Info;
    case OptionScope::Pixels:
        return command <= Command::Render;
    case OptionScope::Measuring:
    case OptionScope::Chart:
        return command <= Command::Pair;
    case OptionScope::Rows:
        return command <= Command::Pair && command != Command::Histogram;
    case OptionScope::Columns:
        return command == Command::Stats || command == Command::Objects;
    case OptionScope::Pools:
        return command <= Command::Pair && command != Command::Objects;
    case OptionScope::Binned:
        return command <= Command::Histogram || command == Command::Pair;
    case OptionScope::Profile:
        return command == Command::Profile;
    case OptionScope::Objects:
        return command == Command::Objects;
    case OptionScope::Pair:
        return command == Command::Pair;
    case OptionScope::Statistics:
        return command == Command::Stats;
    case OptionScope::Outlined:
        return command <= Command::Pair || command == Command::Render || command == Command::Regions;
    case OptionScope::Page:
        return command <= Command::Pair || command == Command::Render;
    case OptionScope::Picture:
        return command == Command::Render;
    case OptionScope::WrittenImage:
        break;
    }
    return command == Command::Filter;
}

QString Usage::heading(OptionGroup group) {
    switch (group) {
    case OptionGroup::Input:
        return tr("Input:");
    case OptionGroup::Regions:
        return tr("Regions, in the order given (default: the whole frame):");
    case OptionGroup::Processing:
        return tr("Before measuring:");
    case OptionGroup::Finding:
        return tr("Objects, from --labels, from --threshold, or else the regions:");
    case OptionGroup::Figures:
        return tr("Figures:");
    case OptionGroup::Plot:
        return tr("A plot, into -o with .png, .svg or .pdf:");
    case OptionGroup::Output:
        break;
    }
    return tr("Output:");
}

QString Usage::help(std::optional<Command> command) {
    constexpr qsizetype synopsisWidth = 42;
    constexpr qsizetype optionWidth = 31;
    const QStringList synopses{
        helpLine("pixtally stats FILE... [options]", tr("a row for each file, frame, region and channel"),
                 synopsisWidth),
        helpLine("pixtally histogram FILE... [options]", tr("a row for each bin of each histogram"), synopsisWidth),
        helpLine("pixtally objects FILE... [options]", tr("a row for each object, with its shape and figures"),
                 synopsisWidth),
        helpLine("pixtally profile FILE... --along A", tr("a row for each place along a line, an axis or a radius"),
                 synopsisWidth),
        helpLine("pixtally pair FILE... [options]", tr("the correlation of two channels in each region"),
                 synopsisWidth),
        helpLine("pixtally filter FILE -o OUT.tif [options]", tr("write the measured channels as an image"),
                 synopsisWidth),
        helpLine("pixtally render FILE -o OUT.png [options]", tr("write the picture as the window shows it"),
                 synopsisWidth),
        helpLine("pixtally regions FILE -o OUT [options]", tr("write the regions for ImageJ, QuPath or DS9"),
                 synopsisWidth),
        helpLine("pixtally info FILE", tr("print what the file says of itself, as JSON"), synopsisWidth),
        helpLine("pixtally devices", tr("list the OpenCL devices"), synopsisWidth),
        helpLine("pixtally samples FOLDER", tr("write the made-up samples as files"), synopsisWidth)};

    QString text = tr("Usage:") + u'\n';
    if (command) {
        text += synopses[static_cast<int>(*command)];
    } else {
        text += helpLine("pixtally [FILE...]", tr("open the window"), synopsisWidth) +
                helpLine("pixtally --sample[=NAME]", tr("open it on a sample: %1").arg(sampleNames().join(u", ")),
                         synopsisWidth) +
                synopses.join(QString()) +
                helpLine("pixtally --help, --version", tr("print this help, or the version"), synopsisWidth);
    }
    std::optional<OptionGroup> group;
    for (const OptionSpec& option : options()) {
        if (command && !takes(*command, option))
            continue;
        if (std::exchange(group, option.group) != option.group)
            text += u'\n' + heading(option.group) + u'\n';
        const QString dashes = option.name == QLatin1String("output") ? QStringLiteral("-o, --") : QStringLiteral("--");
        text += helpLine(dashes + option.name + u' ' + option.valueName, tr(option.help), optionWidth);
    }
    if (!command || *command <= Command::Pair)
        text += u'\n' + tr("A folder stands for the images in it. Other options override those of a project.");
    return text + u'\n' +
           tr("Exit status: 0 done, 1 a file or device failed, 2 wrong usage, 3 a requirement is not met.") + u'\n';
}

} // namespace pixtally::cli
