#pragma once

#include "core/compute/ChannelView.h"
#include "core/compute/Engine.h"
#include "core/stats/AddedColumns.h"

namespace pixtally {

// The samples of one processed channel under each object of a plane. The settings' threshold has no effect here.
class ObjectChannel {
public:
    struct Wanted {
        bool isMedianOnly = false; // Else all figures, with the settings' percentiles and added ones.
        std::optional<Bins> bins;  // For the samples below and above them.
        // Gets each object's figures once, on any thread.
        std::function<void(ObjectIndex, const Statistics&)> take;
        // Told of the objects that lie in a gap, whose figures mean nothing. Without it, that gap is thrown.
        std::function<void(ObjectIndex, const Error&)> failed;
    };

    // The plane has the frame's size.
    ObjectChannel(Engine& engine, FramePtr frame, Settings settings, const ChannelInfo& channel, LabelPlanePtr plane,
                  const Progress& progress);

    // On the device. The weighted centres are on the channel's own grid.
    LabelSums sums(const Progress& progress) const;
    // A column or row of that grid, as one of the frame.
    double onFrame(double position, bool isRow) const;
    // The figures that need an object's samples side by side. Only so many objects are open at once as fit a budget.
    void figures(const Wanted& wanted, const Progress& progress) const;

private:
    bool isMosaic() const { return m_view->info.kind == ChannelInfo::Kind::Bayer; }
    double* copySamples(const Part& part, const std::byte* tile, double* target) const;
    PixelPlace firstPlaceOf(ObjectIndex object, std::span<const double> samples, double value) const;
    void finish(ObjectIndex object, std::span<double> samples, const Wanted& wanted) const;
    void measureInPlace(const Plane& stored, std::span<const ObjectIndex> objects, const Wanted& wanted,
                        const Progress& progress) const;
    void measureGathered(std::span<const ObjectIndex> objects, const Wanted& wanted, const Progress& progress) const;
    void measureAsRegion(ObjectIndex object, const Wanted& wanted, const Progress& progress) const;

    Engine& m_engine;
    FramePtr m_frame;
    Settings m_settings;
    Extras m_extras;
    ChannelViewPtr m_view;
    LabelPlanePtr m_onFrame;
    LabelPlanePtr m_plane; // On the channel's own grid, and without the pixels that cannot be measured.
};

} // namespace pixtally
