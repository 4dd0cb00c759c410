#pragma once

#include "app/document/Document.h"
#include "app/worker/Tasks.h"

namespace pixtally {

// The filtered channels for the canvas, in bounded memory: a pyramid of each, and full resolution around the view.
class FilterPreview : public QObject {
    Q_OBJECT

public:
    FilterPreview(Document& document, Tasks& tasks);

    // None without a filter, and until they are ready. Those of the last frame stay while a stack is stepped through.
    const std::vector<DisplayChannel>& channels() const { return m_channels; }
    // The part of the image on screen, and the screen pixels to one of its pixels.
    void setView(PixelRect visible, double scale);

signals:
    void changed();

private:
    struct Source {
        FramePtr frame;
        Processing processing;
        std::vector<ChannelInfo> channels;

        bool operator==(const Source&) const = default;
    };

    void refresh();
    void fetchDetail();

    Document& m_document;
    Tasks& m_tasks;
    Source m_source;
    std::vector<DisplayChannel> m_channels;
    PixelRect m_visible;
    double m_scale = 1;
    TaskPtr m_task;
};

} // namespace pixtally
