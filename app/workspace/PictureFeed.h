#pragma once

#include "app/display/TileOrder.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/Scene.h"

#include <deque>

namespace pixtally {

// Reads the tiles that the scene lacks: an overview of the whole image, those in view, and the one under the pointer.
class PictureFeed : public QObject {
    Q_OBJECT

public:
    PictureFeed(Scene& scene, Tasks& tasks, Messages& messages);

private:
    struct Held {
        std::weak_ptr<Resolution> resolution;
        Resolution::Place place;
    };

    void onPictureChanged();
    void readOverview();
    TileOrder lackingTiles(bool ofComputed) const;
    void readView();
    void start(const TaskPtr& task, const TileOrder& order);
    void accept(const TileOrder& order, const std::vector<TileOrder::Made>& made);
    void dropOldTiles();

    Scene& m_scene;
    Tasks& m_tasks;
    Messages& m_messages;
    std::optional<QPoint> m_pointer;
    std::vector<DisplayChannel> m_overviewOf;
    TaskPtr m_overviewTask;
    TileOrder m_viewOrder;
    TaskPtr m_viewTask;
    bool m_hasFailed = false;  // Nothing more is tried until the picture changes.
    std::string m_damagedFile; // The last one whose gaps the user was told of.
    std::deque<Held> m_held;   // The oldest first. An overview stays.
};

} // namespace pixtally
