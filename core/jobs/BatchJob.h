#pragma once

#include "core/io/decode/ReadOptions.h"
#include "core/io/decode/StackAxes.h"
#include "core/io/report/Report.h"

#include <QSet>

namespace pixtally {

// What is to be measured, and how.
struct BatchJob {
    QStringList files;
    QSet<QString> mayBeNotes;     // Those of them for which it is no failure to hold no image.
    InputChoices input;           // With a stack, there is one file, which only names it.
    std::optional<int> frame = 0; // Missing means every frame.
    bool pool = false;            // Measures all frames of each file as one.
    std::vector<Region> regions;  // None means the whole frame.
    std::optional<RegionId> background;
    Settings settings;
    bool wantsHistograms = true;
    std::optional<Size> projectImageSize; // If the file is a project's own image: the size that it has to have.
    bool isPair = false;
    std::string device;       // For what formulas reduce, as in EngineOptions.
    bool isOfObjects = false; // There is no pool.
    bool isOfProfiles = false;
    QString savedLabels; // Where the kept objects are written, if anywhere. It may hold {stem} and {dir}.
    FixedAxes fixed;     // Narrows every frame, and a pool, to those at these places.
    QHash<QString, QString>
        groups; // Those that were typed, by identityOf() the file. They go before the settings' rule.

    // Takes those that are not empty, by any path, and gives the table a column for groups if there are any.
    void setGroups(const QMap<QString, QString>& typed);
    QString groupOf(const QString& file) const;
    bool hasBackground() const;
    ReadOptions readOptions() const { return readOptionsOf(input, settings); }

    // For an export of the job's results.
    ReportOptions reportOptions(ReportKind kind, ReportFormat format, bool withArea) const {
        return {.kind = kind,
                .format = format,
                .figures = FigureChoice::of(settings, withArea, hasBackground()),
                .settings = settings,
                .regions = regions,
                .background = background,
                .dump = input.dump};
    }
};

} // namespace pixtally
