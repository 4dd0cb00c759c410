#pragma once

#include "app/files/Prompts.h"
#include "app/regions/RegionJobs.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The commands that open images and projects, save projects, and copy the work as a command.
class FileFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::FileFeature)

public:
    FileFeature(Shell& shell, Opener& opener, ProjectSaver& saver, RegionJobs& regionJobs);

    Prompts& prompts() { return m_prompts; }
    // Where options cannot spell the job's regions, the user is asked to save a project first.
    void copyCommand(const BatchJob& job, ReportKind kind, bool withArea);

private:
    void addOpenAndSave(Shell& shell, Opener& opener);
    static void addSamples(Actions& actions, Opener& opener);
    static void addRecentFiles(QMenu* menu, Opener& opener);
    void addClipboard(Shell& shell, Opener& opener, RegionJobs& regionJobs);

    Prompts m_prompts;
    const ProjectSaver& m_saver;
    Messages& m_messages;
};

} // namespace pixtally
