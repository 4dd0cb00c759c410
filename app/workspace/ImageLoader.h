#pragma once

#include "app/document/Document.h"
#include "app/tasks/Tasks.h"

namespace pixtally {

struct ImageSource {
    QString path;
    ReadOptions readOptions;
    int frame = 0;
    std::vector<std::string> maskPaths; // Mask stacks whose frames pair with the image's.
    FrameNeeds needs;
};

// Decodes images and frames off the GUI thread. It reads the frame on show again when the settings ask for that.
class ImageLoader : public QObject {
    Q_OBJECT

public:
    ImageLoader(Document& document, Tasks& tasks);

    // Replaces a load in progress. The document is left to the caller. A frame past the end means the last.
    TaskPtr load(const ImageSource& source, std::function<void(OpenImagePtr)> loaded);

    // Puts another frame of the open file into the document. While one loads, only the newest wish is kept.
    void showFrame(int frame);
    int wantedFrame() const { return m_wantedFrame; }

    // Reads what the settings' formulas need, and gives both to the document unless there is a mistake. It replaces a
    // change in progress, whose done is never called.
    void changeFormulas(const Settings& settings, const std::function<void(const std::optional<Error>&)>& done);
    void dropFormulaChange() { cancel(m_formulaTask); }
    // After an input has changed on disk.
    void readOperandsAgain();

signals:
    void wantedFrameChanged();

private:
    struct OpenFiles;

    void loadWantedFrame();
    void followReadOptions();
    ImageSource sourceOfFrame(int frame, const Settings& settings) const;

    Document& m_document;
    Tasks& m_tasks;
    std::shared_ptr<OpenFiles> m_files; // What it points to is used in the read queue only.
    TaskPtr m_imageTask;
    TaskPtr m_frameTask;
    TaskPtr m_formulaTask;
    bool m_holdsOperands = false;
    bool m_areOperandsStale = false;
    int m_wantedFrame = 0;
    std::ptrdiff_t m_missingMasks = 0;
};

} // namespace pixtally
