#include "app/cli/Plan.h"

#include "app/cli/PageOptions.h"
#include "app/cli/SettingsOptions.h"
#include "app/text/ErrorText.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/FileStamp.h"
#include "core/io/decode/Limits.h"
#include "core/io/exchange/Companions.h"
#include "core/io/exchange/TiffWriter.h"
#include "core/io/report/Folder.h"
#include "core/io/settings/OptionText.h"
#include "core/objects/ObjectColumns.h"
#include "core/operands/OperandFiles.h"
#include "core/regions/RegionExport.h"
#include "core/stats/AddedColumns.h"

namespace pixtally::cli {

void Planner::chooseOutput() {
    m_plan.outputPath = m_arguments.valuesOf("output").value(0);
    m_plan.writesHyperstack = m_arguments.find("imagej") != nullptr;
    if (m_arguments.command() == Command::Render)
        checkPictureOutput();
    else if (m_arguments.command() == Command::Regions)
        checkRegionsOutput();
    else if (m_arguments.command() != Command::Filter)
        chooseReportFormat();
    else if (!hasTiffEnding(m_plan.outputPath))
        throw UsageError(tr("The filtered image is written as TIFF. Name it with -o, as in -o filtered.tif."));
}

void Planner::checkPictureOutput() const {
    if (!hasChartEnding(m_plan.outputPath))
        throw UsageError(tr("The picture is written as PNG, SVG or PDF. Name it with -o, as in -o picture.png."));
    if (!m_plan.job.frame && m_plan.job.fixed.empty())
        throw UsageError(tr("A picture shows one frame. Name it, as in --frame 3 or --frame z=3,t=0."));
}

void Planner::checkRegionsOutput() const {
    if (!(outlineEndings() + labelEndings()).contains(endingOf(m_plan.outputPath)))
        throw UsageError(
            tr("Regions are written as .zip for ImageJ, .geojson for QuPath, .reg for DS9, or .tif or .png for "
               "a label image. Name the file with -o."));
    if (RegionOptions(m_arguments).isEmpty() && m_arguments.find("project") == nullptr &&
        !profileLineOf(m_plan.job.settings))
        throw UsageError(tr("No region is given. Add one, as in --roi RoiSet.zip, or give --project."));
    if (!m_plan.job.frame && m_plan.job.fixed.empty())
        throw UsageError(tr("The regions of one frame are written. Name it, as in --frame 3 or --frame z=3,t=0."));
}

void Planner::chooseReportFormat() {
    const QString& path = m_plan.outputPath;
    const bool isHistogram = m_arguments.command() == Command::Histogram;
    const std::optional<ReportFormat> ofEnding = reportFormatOf(path);
    const GivenOption* format = m_arguments.find("format");
    m_format = format != nullptr ? format->word(reportFormatSpelling) : ofEnding.value_or(ReportFormat::Csv);
    m_plan.drawsChart = hasChartEnding(path);
    m_plan.chartPage = PageOptions::chartPageOf(m_arguments, m_plan.drawsChart);
    if (!isHistogram && m_arguments.command() != Command::Pair && m_plan.drawsChart &&
        !m_plan.job.settings.plot.columns && m_arguments.command() != Command::Profile)
        throw UsageError(
            tr("Say what to draw into \"%1\", as in --plot 'mean~frame'. For the table, end it in .csv or .json.")
                .arg(path));
    if (!isHistogram && m_format == ReportFormat::Counts)
        throw UsageError(
            tr("Only \"pixtally histogram\" has the format counts. For statistics, use csv, tsv or json."));
    if (format != nullptr && (m_plan.drawsChart || ofEnding.value_or(m_format) != m_format))
        throw UsageError(
            tr("--format %1 contradicts the ending of \"%2\". Change one of them.").arg(format->value, path));
    if (!path.isEmpty() && format == nullptr && !ofEnding && !m_plan.drawsChart) {
        throw UsageError(tr("The ending of \"%1\" names no format. Use .csv, .tsv or .json, for a histogram also .png, "
                            ".svg or .pdf, or add --format.")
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

void Planner::chooseMemory() {
    const GivenOption* memory = m_arguments.find("memory");
    const std::optional<std::size_t> bytes = memory != nullptr ? parseByteCount(memory->value) : 0;
    if (memory != nullptr)
        memory->require(bytes.has_value(), tr("a size with its unit, such as 512M or 4G"));
    setPixelMemory(bytes.value_or(0));
}

void Planner::chooseFrames() {
    BatchJob& job = m_plan.job;
    if (const GivenOption* format = m_arguments.find("input-format"))
        job.input.format = format->word(inputFormatSpelling);
    if (const GivenOption* raw = m_arguments.find("raw")) {
        job.input.dump = parseDumpLayout(raw->value);
        raw->require(job.input.dump || raw->value == u"none",
                     tr("a size and a type, as in 640x480:u16le or 640x480:u8+512; the types are %1")
                         .arg(dumpTypeNames().join(u", ")));
    }
    job.pool = m_arguments.find("pool") != nullptr || (job.pool && m_arguments.find("frame") == nullptr);
    const GivenOption* frame = m_arguments.find("frame");
    const QString needs = tr("a number from 0 up, all, or a place on an axis, such as z=3 or t=0");
    if (frame != nullptr && frame->value.contains(u'=')) {
        job.fixed = parseFixedAxes(frame->value).value_or(FixedAxes());
        frame->require(!job.fixed.empty(), needs);
        job.frame.reset();
    } else if (frame != nullptr && frame->value != u"all") {
        job.frame = frame->whole(0, INT_MAX, needs);
        if (job.pool)
            throw UsageError(
                tr("--pool measures all frames, which contradicts --frame %1. Leave one out.").arg(frame->value));
    } else if (frame != nullptr || job.pool) {
        job.frame.reset();
    }
}

// The files of a batch are taken to be of one kind, so the first that opens stands for all.
void Planner::convertOldProject(Project& project) {
    for (const QString& path : std::as_const(m_plan.job.files)) {
        try {
            ImageFile image(path, {project.input.format, m_plan.job.settings.calibrated});
            if (auto notice = convertFromVersion1(project, image)) {
                m_plan.notices.push_back(std::move(*notice));
                project.view.remove("contrast");
            }
            return;
        } catch (const Error&) {
            continue; // The file is reported when its turn comes to be measured.
        }
    }
}

void Planner::loadProject(const QString& path, bool withRegions) {
    Project project = readProject(path);
    BatchJob& job = m_plan.job;
    if (m_arguments.files().isEmpty() && project.imagePath.isEmpty())
        throw UsageError(tr("The image of \"%1\" was never saved to a file. Name the image to measure.").arg(path));
    if (m_arguments.files().isEmpty())
        job.files = m_arguments.command() < Command::Filter && project.input.stack.isEmpty()
                        ? imagesOf(project)
                        : QStringList{project.imagePath};
    // The frame belongs to the project's own image; other files may not even have it.
    if (!m_arguments.files().isEmpty() && (job.files.size() != 1 || !m_plan.watchedFolders.isEmpty() ||
                                           !isSameFile(job.files.first(), project.imagePath)))
        project.frame = 0;
    if (project.version == 1)
        convertOldProject(project);
    job.frame = project.frame;
    // Other frames may have other sizes.
    if (m_arguments.files().isEmpty() && job.files.size() == 1 && m_arguments.find("frame") == nullptr)
        job.projectImageSize = project.imageSize;
    job.pool = project.pool && m_arguments.command() != Command::Render && m_arguments.command() != Command::Regions;
    m_plan.projectView = project.view;
    job.input.format = project.input.format;
    job.input.dump = m_arguments.files().isEmpty() ? project.input.dump
                                                   : dumpOfInput(m_arguments.files().first(), project.input.dump);
    if (m_arguments.files().isEmpty())
        job.input.stack = project.input.stack;
    project.settings.objects.dropped = droppedObjectsOf(project);
    job.settings = std::move(project.settings);
    job.settings.plot = {}; // It is of the table that the window showed.
    if (m_arguments.command() == Command::Pair || m_arguments.command() == Command::Profile)
        job.settings.rows = {}; // They are about the columns of the statistics.
    if (m_arguments.command() == Command::Objects) {
        job.settings = forObjects(job.settings);
        job.pool = false;
        // A source that is given replaces the project's.
        if (m_arguments.find("labels") != nullptr)
            job.settings.threshold.reset();
        if (m_arguments.find("threshold") != nullptr)
            job.settings.objects.labels.reset();
    }
    if (m_arguments.find("channel") != nullptr) {
        job.settings.pair.channels.clear();
        job.settings.bins.ranges.clear();
    }
    m_projectReportsArea = project.reportArea;
    m_projectImage = project.imagePath;
    m_projectGroups = project.groups;
    if (withRegions) {
        job.regions = std::move(project.regions);
        job.background = project.background;
    }
}

void Planner::listStackFiles() {
    const QStringList& given = m_arguments.files();
    const FolderImages stack = listStack(given, m_arguments.find("all-formats") != nullptr);
    if (stack.files.isEmpty())
        throw Error(ErrorCode::NoImageInFolder).inFile(given.first().toStdString());
    m_plan.job.files = {given.size() == 1 ? given.first() : stack.files.first()};
    m_plan.job.input.stack = stack.files;
    m_plan.notices.insert(m_plan.notices.end(), stack.notices.begin(), stack.notices.end());
}

void Planner::noteBorrowedPixelSize() {
    const auto isOtherImage = [&](const QString& path) { return !isSameFile(path, m_projectImage); };
    if (m_plan.job.settings.pixelSize.source != PixelSizeChoice::Source::Value ||
        m_arguments.find("pixel-size") != nullptr ||
        (m_plan.watchedFolders.isEmpty() && std::ranges::none_of(m_plan.job.files, isOtherImage)))
        return;
    m_plan.notices.push_back(
        {.cause = "project-pixel-size",
         .text = QT_TRANSLATE_NOOP(
             "Notice", "The pixel size that was typed for the project's image replaces that of every other file too."),
         .options = {"--pixel-size file"},
         .file = m_arguments.find("project")->value.toStdString()});
}

// The files that are there already serve only for planning.
void Planner::listWatchedFolders() {
    const QStringList& given = m_arguments.files();
    if (given.isEmpty() || !std::ranges::all_of(given, isFolderOfImages) || m_arguments.find("stack") != nullptr)
        throw UsageError(tr(
            "--watch measures the files of a folder one by one. Name only folders that exist, and leave out --stack."));
    m_plan.watch.allFormats = m_arguments.find("all-formats") != nullptr;
    for (const QString& folder : given) {
        if (std::ranges::any_of(m_plan.watchedFolders, std::bind_front(isSameFile, folder)))
            continue;
        m_plan.watchedFolders.append(folder);
        m_plan.job.files.append(listFolder(folder, m_plan.watch.allFormats).files);
    }
    m_fromFolders = {m_plan.job.files.begin(), m_plan.job.files.end()};
}

void Planner::listFiles() {
    const QStringList& given = m_arguments.files();
    if (given.isEmpty() && m_arguments.find("project") == nullptr)
        throw UsageError(tr("No image is given. Name one after the command."));
    if (m_arguments.find("watch") != nullptr) {
        listWatchedFolders();
        return;
    }
    if (m_arguments.find("stack") != nullptr && !given.isEmpty()) {
        listStackFiles();
        return;
    }
    if (m_arguments.command() >= Command::Filter) {
        const QString command = Usage::commandNames().at(static_cast<int>(*m_arguments.command()));
        if (given.size() > 1)
            throw UsageError(tr("\"pixtally %1\" takes one image. Run it once for each.").arg(command));
        m_plan.job.files = given;
        return;
    }
    for (const QString& path : given) {
        if (endingOf(path) == u"pixtally")
            throw UsageError(tr("\"%1\" is a project, not an image. Put --project before it.").arg(path));
        if (!isFolderOfImages(path)) {
            m_plan.job.files.append(path);
            continue;
        }
        const FolderImages found = listFolder(path, m_arguments.find("all-formats") != nullptr);
        if (found.files.isEmpty())
            m_plan.foldersWithoutImages.append(path);
        m_plan.job.files.append(found.files);
        m_fromFolders.unite({found.files.begin(), found.files.end()});
        m_plan.job.mayBeNotes.unite(textFilesAmong(found.files));
        m_plan.notices.insert(m_plan.notices.end(), found.notices.begin(), found.notices.end());
    }
}

void Planner::protectInputs(const CompanionFiles& companions) const try {
    QStringList inputs = m_plan.job.files + m_plan.job.input.stack;
    inputs << m_projectImage << companions.inputsOf(m_plan.job.files)
           << filesOfInputs(m_plan.job.settings.processing.inputs);
    for (const GivenOption& option : m_arguments.options()) {
        if (option.name != u"output" && option.name != u"save-labels" &&
            Usage::findOption(option.name)->valueName == QLatin1String("FILE"))
            inputs.append(option.value);
    }
    for (const Region& region : m_plan.job.regions) {
        if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            inputs.append(QString::fromStdString(file->path));
    }
    refuseOverwriting(m_plan.outputPath, inputs);
    companions.checkSavedLabels(m_plan.job.files, inputs << m_plan.outputPath);
} catch (const Error& error) {
    throw UsageError(errorText(error));
}

void Planner::chooseObjects() {
    BatchJob& job = m_plan.job;
    job.isOfObjects = m_arguments.command() == Command::Objects;
    job.savedLabels = m_arguments.valuesOf("save-labels").value(0);
    const QStringList labels = job.isOfObjects ? m_arguments.valuesOf("labels") : QStringList();
    if (labels.size() > 1)
        throw UsageError(tr("Objects come from one label image. Give --labels once."));
    if (!labels.isEmpty())
        job.settings.objects.labels = labels.first().toStdString();
}

void Planner::chooseProfile() {
    BatchJob& job = m_plan.job;
    job.isOfProfiles = m_arguments.command() == Command::Profile;
    if (m_arguments.command() == Command::Regions) // It writes the line beside them.
        return;
    std::optional<Along>& along = job.settings.profile;
    if (!job.isOfProfiles || (along && along->kind == Along::Kind::Line && along->from == along->to))
        along.reset();
    if (job.isOfProfiles && !along)
        throw UsageError(tr("Say what the profile runs along, as in --along x or --along line:10,10,90,40."));
    if (along && along->kind == Along::Kind::Line) { // As in the window, a project's regions do not cut it.
        job.regions.clear();
        job.background.reset();
    }
}

void Planner::choosePlot() {
    Settings& settings = m_plan.job.settings;
    const bool listsPoints = m_arguments.find("points") != nullptr;
    const bool hasUse = m_plan.drawsChart || listsPoints || (m_format == ReportFormat::Json && settings.plot.fit);
    if (m_plan.job.isOfProfiles && (hasUse || settings.plot != PlotSettings()) && !settings.plot.columns)
        settings.plot.columns = {"mean", "position"};
    if (listsPoints && (m_plan.drawsChart || !settings.plot.columns || m_format == ReportFormat::Counts))
        throw UsageError(tr("--points prints the points of --plot as CSV, TSV or JSON, in place of drawing them."));
    if (!settings.plot.columns)
        return;
    if (!hasUse && m_format != ReportFormat::Json)
        throw UsageError(tr("A plot needs a place to go. Add -o with a name that ends in .png, .svg or .pdf, or "
                            "--format json for the fits, or --points."));
    for (const std::string& name :
         {settings.plot.columns->y, settings.plot.columns->x, settings.plot.band.value_or("")}) {
        if (Usage::takes(*m_arguments.command(), *Usage::findOption("add")) &&
            std::ranges::count(addableColumns(), name) > 0 && std::ranges::count(settings.added, name) == 0 &&
            std::ranges::count(settings.rows.columns, name, &Definition::name) == 0)
            settings.added.push_back(name);
    }
}

void Planner::chooseRegions(const RegionOptions& regions, const Progress& progress) {
    const auto jobOfFile = [regions, progress, background = m_arguments.valuesOf("background")](
                               BatchJob job, const QString& file, Notices& notices) {
        job.files = {file};
        for (NamedInput& input : job.settings.processing.inputs)
            input.path = companionPath(QString::fromStdString(input.path), file).toStdString();
        if (!regions.isEmpty())
            job.regions = regions.load(file, notices, progress);
        if (!background.isEmpty() &&
            std::ranges::none_of(job.regions, [](const Region& each) { return each.scope.isOwn(); })) {
            job.background = RegionOptions::idOf(job.regions, background.first());
        } else if (!background.isEmpty()) { // Each image may have its own region of that name.
            job.background.reset();
            for (Region& region : job.regions)
                region.scope.isBackground = region.name == background.first().toStdString();
            if (!job.hasBackground())
                RegionOptions::idOf(job.regions, background.first());
        }
        notices = unsettled(std::move(notices), job.settings);
        return job;
    };
    const auto isPattern = [](const NamedInput& input) {
        return isCompanionPattern(QString::fromStdString(input.path));
    };
    const QStringList files = m_plan.job.files;
    if (files.size() != 1 &&
        (regions.dependOnImage() || std::ranges::any_of(m_plan.job.settings.processing.inputs, isPattern))) {
        m_plan.jobOfFile = jobOfFile;
    } else {
        m_plan.job = jobOfFile(m_plan.job, files.value(0), m_plan.notices);
        m_plan.job.files = files;
    }
}

void Planner::chooseReport() {
    BatchJob& job = m_plan.job;
    job.isPair = m_arguments.command() == Command::Pair;
    job.device = m_plan.device;
    ReportKind kind = m_arguments.command() == Command::Histogram ? ReportKind::Histogram : ReportKind::Statistics;
    if (job.isPair)
        kind = m_arguments.find("joint") != nullptr || (m_plan.drawsChart && !job.settings.plot.columns)
                   ? ReportKind::Joint
                   : ReportKind::Pair;
    if (job.isOfProfiles)
        kind = ReportKind::Profile;
    if (job.isOfObjects)
        kind = m_arguments.find("summary") != nullptr ? ReportKind::ObjectSummary : ReportKind::Objects;
    job.wantsHistograms = kind == ReportKind::Histogram || kind == ReportKind::Joint;
    const bool withArea = job.isOfObjects || (kind == ReportKind::Statistics &&
                                              (m_projectReportsArea || m_arguments.find("area") != nullptr));
    m_plan.report = job.reportOptions(kind, m_format, withArea);
    m_plan.report.listsPoints = m_arguments.find("points") != nullptr;
    m_plan.report.figures.background = job.hasBackground() || m_arguments.find("background") != nullptr;
    m_plan.report.header = m_arguments.find("no-header") == nullptr;
    if (withArea || job.isOfProfiles)
        noteBorrowedPixelSize();
    try {
        if (job.isOfObjects)
            checkObjectRules(job.settings);
        else if (m_arguments.command() <= Command::Pair)
            const Report trial(m_plan.report);
    } catch (const Error& error) {
        throw UsageError(errorText(error));
    }
}

Plan Planner::plan(const Arguments& arguments, const Progress& progress) {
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
    planner.chooseMemory();
    planner.listFiles();
    if (const GivenOption* project = arguments.find("project")) {
        planner.loadProject(project->value, regions.isEmpty());
        applyOptions();
    }
    job.setGroups(planner.m_projectGroups);
    planner.chooseObjects();
    planner.chooseProfile();
    planner.choosePlot();
    SettingsOptions::checkComplete(arguments, job.settings);
    const CompanionFiles companions(arguments, job);
    companions.leaveOut(job.files, planner.m_fromFolders);
    if (arguments.command() == Command::Regions)
        plan.outputPath = companionPath(plan.outputPath, job.files.value(0));
    planner.protectInputs(companions);
    if (!plan.watchedFolders.isEmpty()) {
        companions.addTo(plan.watch, plan.outputPath);
        job.files.clear();
    }
    planner.chooseRegions(regions, progress);
    planner.chooseReport();
    plan.notices = unsettled(std::move(plan.notices), job.settings);
    return std::move(plan);
}

} // namespace pixtally::cli
