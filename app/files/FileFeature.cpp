#include "app/files/FileFeature.h"

#include "app/cli/CommandText.h"
#include "app/files/MimeInput.h"
#include "app/shell/FileDialogs.h"
#include "app/workspace/Preferences.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

FileFeature::FileFeature(Shell& shell, Opener& opener, ProjectSaver& saver, RegionJobs& regionJobs)
    : m_prompts(shell.work().document, opener, saver, shell.work().tasks, &shell.window()), m_saver(saver),
      m_messages(shell.work().messages) {
    addOpenAndSave(shell, opener);
    addClipboard(shell, opener, regionJobs);
}

void FileFeature::addOpenAndSave(Shell& shell, Opener& opener) {
    Actions& actions = shell.actions();
    actions.add("open", tr("&Open…"), tr("Open an image or a project")).key(QKeySequence::Open).run([&] {
        opener.open(FileDialogs(&shell.window()).images(tr("Open"), true));
    });
    actions
        .add("openFolder", tr("Open a folder…"),
             tr("Open a Zarr folder, or a folder's images as the frames of one stack"))
        .run([&] {
            if (const QString folder = FileDialogs(&shell.window()).folder(tr("Open a folder")); !folder.isEmpty())
                opener.open({folder});
        });
    actions.add("openStack", tr("Open files as a stac&k…"), tr("Open several files as the frames of one image"))
        .run([&] { opener.openStack(FileDialogs(&shell.window()).images(tr("Open files as a stack"), false)); });
    actions.add("openDump", tr("Open raw data…"), tr("Open a file that has no header, by giving its size and type"))
        .run([&] { opener.openDump(FileDialogs(&shell.window()).anyFile(tr("Open raw data"))); });
    addRecentFiles(actions.addMenu("recentMenu", tr("Open &recent")), opener);
    addSamples(actions, opener);
    actions.add("reload", tr("Reloa&d"), tr("Read the image's file again, keeping regions and settings"))
        .key(Qt::CTRL | Qt::Key_R)
        .enabledIf(shell.hasImage())
        .run([&] { opener.reload(); });
    actions.add("nextFile", tr("&Next file"), tr("Open the next image in the folder, keeping regions and settings"))
        .key(Qt::Key_PageDown)
        .enabledIf(shell.hasImage())
        .run([&] { opener.openNeighbour(1); });
    actions
        .add("previousFile", tr("Pre&vious file"),
             tr("Open the previous image in the folder, keeping regions and settings"))
        .key(Qt::Key_PageUp)
        .enabledIf(shell.hasImage())
        .run([&] { opener.openNeighbour(-1); });

    actions.add("save", tr("&Save project"), tr("Save the regions and settings"))
        .key(QKeySequence::Save)
        .enabledIf(shell.hasImage())
        .run([&, this] { m_prompts.saveProject(false); });
    actions.add("saveAs", tr("Save project &as…"), tr("Save the regions and settings under another name"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_S)
        .enabledIf(shell.hasImage())
        .run([&, this] { m_prompts.saveProject(true); });
}

void FileFeature::addSamples(Actions& actions, Opener& opener) {
    QMenu* menu = actions.addMenu("sampleMenu", tr("Open a sam&ple"));
    const auto add = [&](const char* id, const char* name, const QString& text, const QString& tip) {
        actions.add(menu, id, text, tip).run([&opener, name] { opener.openSample(*findSample(name)); });
    };
    add("openNuclei", "nuclei", tr("&Nuclei"), tr("Made-up cells in three dyes: count the nuclei and measure them"));
    add("openSensor", "sensor", tr("Sensor &flats"),
        tr("Made-up flats and darks of a colour sensor: find its gain and its hot pixels"));
    add("openStars", "stars", tr("&Star field"), tr("A made-up FITS image: measure the sky and the stars"));
    add("openSample", "cells", tr("&Colour picture"), tr("Try Pixtally on a made-up micrograph"));
}

void FileFeature::addRecentFiles(QMenu* menu, Opener& opener) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&opener, menu] {
        menu->clear();
        for (const QString& path : preferences::recentFiles.get()) {
            menu->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), menu,
                            [&opener, path] { opener.open({path}); });
        }
        if (menu->isEmpty())
            menu->addAction(tr("None yet"))->setEnabled(false);
    });
}

void FileFeature::addClipboard(Shell& shell, Opener& opener, RegionJobs& regionJobs) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("copyCommand", tr("Copy as co&mmand"), tr("Copy a command that prints the table shown"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_C)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            const auto [snapshot, kind] = shell.shownTable();
            BatchJob job = snapshot.job();
            if (const auto& measured = work.measurer.measured();
                !job.isOfObjects && measured && measured->sampledBins &&
                measured->measurement.result.channels == work.document.measured() && !job.settings.bins.range)
                job.settings.bins = *measured->sampledBins;
            copyCommand(job, kind, snapshot.figures().area);
        });
    actions.add("paste", tr("&Paste image"), tr("Open the image that is on the clipboard"))
        .key(QKeySequence::Paste)
        .run([&] {
            if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
                mime == nullptr || !openMimeData(*mime, work.document, opener, regionJobs))
                work.messages.showProblem(tr("There is no image on the clipboard. Copy one first."));
        });
}

void FileFeature::copyCommand(const BatchJob& job, ReportKind kind, bool withArea) {
    const bool needsProject = cli::needsProject(job);
    if (needsProject && !m_prompts.saveProjectForCommand())
        return;
    QGuiApplication::clipboard()->setText(
        cli::commandText(job, kind, withArea, needsProject ? m_saver.projectPath() : QString()));
    m_messages.showSuccess(tr("Copied the command."));
}

} // namespace pixtally
