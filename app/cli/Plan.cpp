#include "app/cli/Plan.h"

#include "app/cli/RegionOptions.h"
#include "app/cli/SettingsOptions.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/FileStamp.h"
#include "core/io/exchange/Project.h"
#include "core/io/exchange/TiffWriter.h"
#include "core/io/report/Folder.h"
#include "core/io/settings/OptionText.h"

namespace pixtally::cli {

void Planner::chooseOutput() {
    m_plan.outputPath = m_arguments.valuesOf("output").value(0);
    if (m_arguments.command() != Command::Filter)
        chooseReportFormat();
    else if (!hasTiffEnding(m_plan.outputPath))
        throw UsageError(tr("The filtered image is written as TIFF. Name it with -o, as in -o filtered.tif."));
}

void Planner::chooseReportFormat() {
    const QString& path = m_plan.outputPath;
    const bool isHistogram = m_arguments.command() == Command::Histogram;
    const std::optional<ReportFormat> ofEnding = reportFormatOf(path);
    const GivenOption* format = m_arguments.find("format");
    m_format = format != nullptr ? format->word(reportFormatSpelling) : ofEnding.value_or(ReportFormat::Csv);
    m_plan.drawsChart = hasChartEnding(path);
    if (!isHistogram && m_plan.drawsChart)
        throw UsageError(
            tr("Only \"pixtally histogram\" draws a chart. For statistics, end \"%1\" in .csv or .json.").arg(path));
    if (!isHistogram && m_format == ReportFormat::Counts)
        throw UsageError(
            tr("Only \"pixtally histogram\" has the format counts. For statistics, use csv, tsv or json."));
    if (format != nullptr && (m_plan.drawsChart || ofEnding.value_or(m_format) != m_format))
        throw UsageError(
            tr("--format %1 contradicts the ending of \"%2\". Change one of them.").arg(format->value, path));
    if (!path.isEmpty() && format == nullptr && !ofEnding && !m_plan.drawsChart) {
        throw UsageError(tr("The ending of \"%1\" names no format. Use .csv, .tsv or .json, for a histogram also .png "
                            "or .svg, or add --format.")
                             .arg(path));
    }
}

void Planner::chooseDevice() {
    m_plan.printsTimings = m_arguments.find("timings") != nullptr;
    const GivenOption* device = m_arguments.find("device");
    if (device == nullptr)
        return;
    m_plan.device = device->value.toLower().toStdString();
    if (m_plan.device != "gpu" && m_plan.device != "cpu")
        m_plan.device = std::to_string(device->whole(0, INT_MAX, tr("gpu, cpu or a number from \"pixtally devices\"")));
}

void Planner::chooseFrames() {
    BatchJob& job = m_plan.job;
    if (const GivenOption* format = m_arguments.find("input-format"))
        job.inputFormat = format->word(inputFormatSpelling);
    job.pool = m_arguments.find("pool") != nullptr || (job.pool && m_arguments.find("frame") == nullptr);
    const GivenOption* frame = m_arguments.find("frame");
    if (frame != nullptr && frame->value != u"all") {
        job.frame = frame->whole(0, INT_MAX, tr("a number from 0 up, or all"));
        if (job.pool)
            throw UsageError(
                tr("--pool measures all frames, which contradicts --frame %1. Leave one out.").arg(frame->value));
    } else if (frame != nullptr || job.pool) {
        job.frame.reset();
    }
}

void Planner::loadProject(const QString& path, bool withRegions) {
    Project project = readProject(path);
    BatchJob& job = m_plan.job;
    if (m_arguments.files().isEmpty() && project.imagePath.isEmpty())
        throw UsageError(tr("The image of \"%1\" was never saved to a file. Name the image to measure.").arg(path));
    if (m_arguments.files().isEmpty())
        job.files.append(project.imagePath);
    // The frame belongs to the project's own image; other files may not even have it.
    if (job.files.size() == 1 && (m_arguments.files().isEmpty() || isSameFile(job.files.first(), project.imagePath)))
        job.frame = project.frame;
    // Other frames may have other sizes.
    if (m_arguments.files().isEmpty() && m_arguments.find("frame") == nullptr)
        job.projectImageSize = project.imageSize;
    job.pool = project.pool;
    job.inputFormat = project.inputFormat;
    job.settings = std::move(project.settings);
    m_projectReportsArea = project.reportArea;
    if (withRegions) {
        job.regions = std::move(project.regions);
        job.background = project.background;
    }
}

void Planner::listFiles() {
    const QStringList& given = m_arguments.files();
    if (given.isEmpty() && m_arguments.find("project") == nullptr)
        throw UsageError(tr("No image is given. Name one after the command."));
    if (m_arguments.command() == Command::Filter || m_arguments.command() == Command::Info) {
        const QString command = m_arguments.command() == Command::Filter ? "filter" : "info";
        if (given.size() > 1)
            throw UsageError(tr("\"pixtally %1\" takes one image. Run it once for each.").arg(command));
        m_plan.job.files = given;
        return;
    }
    for (const QString& path : given) {
        if (endingOf(path) == u"pixtally")
            throw UsageError(tr("\"%1\" is a project, not an image. Put --project before it.").arg(path));
        if (!isFolder(path)) {
            m_plan.job.files.append(path);
            continue;
        }
        const QStringList found = imageFilesIn(path);
        if (found.isEmpty())
            m_plan.foldersWithoutImages.append(path);
        m_plan.job.files.append(found);
        m_plan.job.mayBeNotes.unite(textFilesAmong(found));
    }
}

void Planner::protectInputs() const {
    if (!fileExists(m_plan.outputPath))
        return;
    QStringList inputs = m_plan.job.files;
    for (const GivenOption& option : m_arguments.options()) {
        if (QStringList{"project", "mask", "labels", "roi"}.contains(option.name))
            inputs.append(option.value);
    }
    for (const Region& region : m_plan.job.regions) {
        if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            inputs.append(QString::fromStdString(file->path));
    }
    for (const QString& input : inputs) {
        if (isSameFile(input, m_plan.outputPath))
            throw UsageError(tr("-o would overwrite the input \"%1\". Choose another name.").arg(input));
    }
}

Plan Planner::plan(const Arguments& arguments) {
    Planner planner(arguments);
    Plan& plan = planner.m_plan;
    BatchJob& job = plan.job;
    const RegionOptions regions(arguments);
    const auto applyOptions = [&] {
        planner.chooseFrames();
        SettingsOptions::apply(arguments, job.settings);
    };
    applyOptions();
    planner.chooseOutput();
    planner.chooseDevice();
    planner.listFiles();
    if (const GivenOption* project = arguments.find("project")) {
        planner.loadProject(project->value, regions.isEmpty());
        applyOptions();
    }
    SettingsOptions::checkComplete(arguments, job.settings);
    planner.protectInputs();

    if (!regions.isEmpty())
        job.regions = regions.load(plan.notices);
    if (const GivenOption* background = arguments.find("background"))
        job.background = RegionOptions::idOf(job.regions, background->value);
    const ReportKind kind = arguments.command() == Command::Histogram ? ReportKind::Histogram : ReportKind::Statistics;
    const bool withArea = planner.m_projectReportsArea || arguments.find("area") != nullptr;
    plan.report = job.reportOptions(kind, planner.m_format, withArea && kind == ReportKind::Statistics);
    plan.report.header = arguments.find("no-header") == nullptr;
    plan.notices = unsettled(std::move(plan.notices), job.settings);
    return std::move(plan);
}

} // namespace pixtally::cli
