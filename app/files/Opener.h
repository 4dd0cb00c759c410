#pragma once

#include "app/files/ProjectSaver.h"
#include "app/samples/Samples.h"
#include "core/io/exchange/Project.h"

namespace pixtally {

// The questions that opening may have to put to the user.
class Questions {
public:
    enum class Unsaved : std::uint8_t { Saved, Discard, Keep, Cancel };

    virtual ~Questions() = default;
    // With canKeep, the regions may move over to the new image. Saved means that they are safely on disk.
    virtual Unsaved aboutUnsavedWork(bool canKeep) = 0;
    // Empty if the user gives up.
    virtual QString locateImage(const QString& problem, const QString& oldPath) = 0;
    virtual std::optional<InputFormat> chooseInputFormat(const QString& path) = 0;
    virtual std::optional<DumpLayout> chooseDumpLayout(const QString& path) = 0;
};

// Opens images and projects into the document. A failure leaves the document as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& work, ProjectSaver& saver);

    void setQuestions(Questions* questions) { m_questions = questions; }

    // An image, a project, or a folder as a stack. With several, the others are what next and previous step through.
    void open(const QStringList& paths);
    // The files, and the images of the folders among them, as the frames of one image.
    void openStack(const QStringList& paths);
    // Asks how its samples lie, whatever the file holds.
    void openDump(const QString& path);
    void openSample(const SampleFile& sample);
    void openPasted(const QImage& image);
    void openKeepingRegions(const QString& path, int frame);
    // Keeps the regions too. The step is 1 or -1.
    void openNeighbour(int step);
    // Reads the open file anew, and keeps the regions.
    void reload();
    // Opens a recovery project as unsaved work.
    void recover(const QString& path, std::function<void()> recovered);

signals:
    void opened();

private:
    void openImage(const ImageSource& source);
    void askAboutDump(ImageSource source);
    void openScratch(std::function<QString()> store);
    void readProjectFile(const QString& path, const std::function<void(const Project&)>& read);

    void openProject(const Project& project, const std::function<void()>& done);
    void loadProject(const Project& project, const std::optional<Notice>& conversion, const std::function<void()>& done,
                     const std::function<void(const Error&)>& failed);
    void carryOver(OpenImagePtr image);
    Questions::Unsaved askIfUnsaved(bool canKeep);

    Document& m_document;
    ViewOptions& m_view;
    Tasks& m_tasks;
    Messages& m_messages;
    NoticeBanners& m_notices;
    ImageLoader& m_loader;
    ProjectSaver& m_saver;
    Questions* m_questions = nullptr;
    QStringList m_series;
    QString m_position; // In the series or folder: the file last asked for, which may have failed.
};

} // namespace pixtally
