#pragma once

#include "app/display/OverlayRenderer.h"
#include "app/display/ViewOptions.h"
#include "app/document/Document.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/Scene.h"

namespace pixtally {

// Finds the pixels that are saturated or excluded in any measured channel, while they are shown. It searches the whole
// frame, or of a large one that is not in memory the part in view.
class Warnings : public QObject {
    Q_OBJECT

public:
    struct Found {
        PixelMarks saturated;
        PixelMarks excluded;
        std::int64_t saturatedCount = 0;
        std::int64_t excludedCount = 0;
        PixelRect searched; // On the measured level. Empty if the view is too wide for that.
    };

    Warnings(Document& document, ViewOptions& view, Tasks& tasks, Scene& scene);

    // Null while they are off or not yet found.
    const std::shared_ptr<const Found>& found() const { return m_found; }

signals:
    void changed();

private:
    struct Question {
        FramePtr frame;
        Settings settings;
        PixelRect area;

        bool operator==(const Question&) const = default;
    };

    PixelRect areaToSearch() const;
    void refresh();

    Document& m_document;
    ViewOptions& m_view;
    Tasks& m_tasks;
    const Scene& m_scene;
    Question m_question;
    std::shared_ptr<const Found> m_found;
    TaskPtr m_task;
};

} // namespace pixtally
