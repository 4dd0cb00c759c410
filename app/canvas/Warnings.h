#pragma once

#include "app/display/OverlayRenderer.h"
#include "app/document/Document.h"
#include "app/document/ViewOptions.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/Scene.h"

namespace pixtally {

// Finds the pixels of the whole frame that are saturated or excluded in any measured channel, while they are shown.
class Warnings : public QObject {
    Q_OBJECT

public:
    struct Found {
        PixelMarks saturated;
        PixelMarks excluded;
        std::int64_t saturatedCount = 0;
        std::int64_t excludedCount = 0;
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

        bool operator==(const Question&) const = default;
    };

    void refresh();

    Document& m_document;
    ViewOptions& m_view;
    Tasks& m_tasks;
    Question m_question;
    std::shared_ptr<const Found> m_found;
    TaskPtr m_task;
};

} // namespace pixtally
