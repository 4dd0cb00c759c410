#pragma once

#include "app/display/OverlayRenderer.h"
#include "app/workspace/Workspace.h"

#include <QTimer>

namespace pixtally {

// Finds the pixels of the visible regions in which one channel has a value in a range. With a Bayer split
// each sample decides for itself, as it does for a threshold. Or it finds those in some cells of a joint histogram.
class Highlighter : public QObject {
    Q_OBJECT

public:
    struct Found {
        PixelMarks marks;
        std::int64_t count = 0;
        std::int64_t searched = 0;
        // All the regions would take long to search. The marks are of the part in view, perhaps on a coarser level.
        bool isGlance = false;
        Mask region; // The pixels on level 0, unless it is a glance.
    };

    struct Gate {
        std::vector<std::string> channels;
        std::vector<Bins> bins;
        std::vector<bool> cells;
    };

    explicit Highlighter(Workspace& work);

    // Both ends are included, and may be infinite. A range and a gate replace each other.
    void setRange(std::optional<ValueRange> range);
    void setGate(Gate gate);
    void clear() { setRange(std::nullopt); }
    bool hasGate() const { return m_gate != nullptr; }
    bool hasPick() const { return m_range || m_gate; }
    void pickBins(const Bins& bins, int first, int last, bool integerSamples);
    // Picks the values above Otsu's threshold of the visible regions.
    void pickAboveOtsu(const Measured& measured);
    const std::optional<ValueRange>& range() const { return m_range; }
    // The measured channels, of which the pick looks at one; none with a Bayer split.
    std::vector<ChannelInfo> channels() const;
    // The chosen one while it is measured; else that of the threshold, or the first.
    std::string channel() const;
    void setChannel(const std::string& name);

    // Null without a pick. Of an earlier range or mask until isCurrent().
    const std::shared_ptr<const Found>& found() const { return m_found; }
    bool isCurrent() const { return !m_task && !m_dirty; }

    // Once the pixels are found.
    void makeRegion();
    // One that keeps exactly the pixels found. A threshold on another channel rules that out.
    bool canMakeThreshold() const;
    void makeThreshold();
    // That one where it can be made, and else one of the range alone. Nothing without a range, or if no pixel is lit.
    std::optional<Threshold> asThreshold() const;
    // While something else shows the same pixels, their marks would only be in the way.
    void setMarksShown(bool shown);

signals:
    void changed();
    void channelChanged();

private:
    void showMarks();
    void restart();
    void searchSoon();
    void search();

    Document& m_document;
    Tasks& m_tasks;
    Messages& m_messages;
    Scene& m_scene;
    std::optional<ValueRange> m_range;
    std::shared_ptr<const Gate> m_gate;
    std::string m_channel;
    std::shared_ptr<const Found> m_found;
    TaskPtr m_task;
    bool m_dirty = false;
    bool m_regionWanted = false;
    bool m_showsMarks = true;
    std::size_t m_layer;
    QTimer m_restTimer;
};

} // namespace pixtally
