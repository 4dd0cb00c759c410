#pragma once

#include "app/document/Document.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/Scene.h"

namespace pixtally {

// The filtered and the defined channels for the canvas, in bounded memory: a pyramid of each where the frame is in
// memory. The PictureFeed adds finer tiles around the view.
class ChannelPreview : public QObject {
    Q_OBJECT

public:
    ChannelPreview(Document& document, const ViewOptions& view, Tasks& tasks, Scene& scene);

    // None until they are ready. Those of the last frame stay while a stack is stepped through.
    const std::vector<DisplayChannel>& channels() const { return m_channels; }

private:
    struct Wanted {
        FramePtr frame;
        Scene::Computed computed;

        bool operator==(const Wanted&) const = default;
    };

    void setChannels(std::vector<DisplayChannel> channels);
    void refresh();

    Document& m_document;
    Tasks& m_tasks;
    Scene& m_scene;
    Wanted m_wanted;
    std::vector<DisplayChannel> m_channels;
    TaskPtr m_task;
};

} // namespace pixtally
