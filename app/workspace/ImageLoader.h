#pragma once

#include "app/document/Document.h"
#include "app/tasks/Tasks.h"

namespace pixtally {

struct ImageSource {
    QString path;
    InputFormat inputFormat = InputFormat::Automatic;
    int frame = 0;
    std::vector<std::string> maskPaths; // Mask stacks whose frames pair with the image's.
};

std::vector<std::string> maskPathsOf(const RegionList& regions);

// Decodes images and frames off the GUI thread.
class ImageLoader : public QObject {
    Q_OBJECT

public:
    ImageLoader(Document& document, Tasks& tasks);

    // Replaces a load in progress. The document is left to the caller. A frame past the end means the last.
    TaskPtr load(const ImageSource& source, std::function<void(OpenImagePtr)> loaded);

    // Puts another frame of the open file into the document. While one loads, only the newest wish is kept.
    void showFrame(int frame);
    int wantedFrame() const { return m_wantedFrame; }

signals:
    void wantedFrameChanged();

private:
    void loadWantedFrame();

    Document& m_document;
    Tasks& m_tasks;
    // Keeps a stack open between frames. What it points to is used in the read queue only.
    std::shared_ptr<std::unique_ptr<ImageFile>> m_file = std::make_shared<std::unique_ptr<ImageFile>>();
    TaskPtr m_imageTask;
    TaskPtr m_frameTask;
    int m_wantedFrame = 0;
    std::ptrdiff_t m_missingMasks = 0;
};

} // namespace pixtally
