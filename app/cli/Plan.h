#pragma once

#include "app/chart/ChartFile.h"
#include "app/cli/Arguments.h"
#include "app/cli/CompanionFiles.h"
#include "app/cli/RegionOptions.h"
#include "core/io/exchange/Project.h"
#include "core/jobs/BatchJob.h"
#include "core/jobs/FolderWatch.h"

namespace pixtally::cli {

// What a command that opens images is to do.
struct Plan {
    BatchJob job;
    ReportOptions report;
    QString outputPath; // Empty for standard output.
    bool drawsChart = false;
    ChartPage chartPage;
    QJsonObject projectView; // As the window saved it.
    bool writesHyperstack = false;
    QStringList foldersWithoutImages;
    QStringList watchedFolders; // With any, the job has no files.
    WatchOptions watch;
    Notices notices; // About the project, folders and regions.
    std::string device;
    bool printsTimings = false;
    // Set where each file has its own regions or inputs, which the job then lacks. It throws as planning does.
    std::function<BatchJob(BatchJob job, const QString& file, Notices&)> jobOfFile;
};

class Planner {
    Q_DECLARE_TR_FUNCTIONS(Planner)

public:
    // Throws UsageError, as far as possible before it opens any file, and Error for a project or region file.
    // The progress is that of reading label images.
    static Plan plan(const Arguments& arguments, const Progress& progress = {});

private:
    explicit Planner(const Arguments& arguments) : m_arguments(arguments) {}

    void chooseOutput();
    void chooseReportFormat();
    void checkPictureOutput() const;
    void checkRegionsOutput() const;
    void chooseReport();
    void chooseDevice();
    void chooseMemory();
    void chooseFrames();
    void loadProject(const QString& path, bool withRegions);
    void convertOldProject(Project& project);
    void listStackFiles();
    void noteBorrowedPixelSize();
    void listFiles();
    void listWatchedFolders();
    void protectInputs(const CompanionFiles& companions) const;
    void chooseObjects();
    void chooseProfile();
    void choosePlot();
    void chooseRegions(const RegionOptions& regions, const Progress& progress);

    const Arguments& m_arguments;
    Plan m_plan;
    ReportFormat m_format = ReportFormat::Csv;
    bool m_projectReportsArea = false;
    QString m_projectImage;
    QMap<QString, QString> m_projectGroups;
    QSet<QString> m_fromFolders;
};

} // namespace pixtally::cli
