#pragma once

#include "core/image/Frame.h"
#include "core/mask/Shape.h"

#include <string>

namespace pixtally {

using RegionId = std::uint64_t;

// A mask that stays in its file: one frame for all of an image's frames, or a frame for each.
struct MaskFile {
    std::string path; // UTF-8.

    bool operator==(const MaskFile&) const = default;
};

class LabelReader;

// One value of a label image. It needs no mask of its own, as all of a file's are measured together. Only commands
// have such regions.
struct LabelOfFile {
    std::shared_ptr<LabelReader> file;
    std::int64_t number = 0;
    std::int64_t pixels = 0; // In all frames.
    bool operator==(const LabelOfFile&) const = default;
};

class ShapeFile;

// A region that is worked out for each frame: one on the sky, or one of several shapes. Only commands have such
// regions.
struct ShapesOfFile {
    std::shared_ptr<const ShapeFile> file;
    std::size_t index = 0;

    bool operator==(const ShapesOfFile&) const = default;
};

// Shapes suit any frame size; masks only their own.
using Geometry = std::variant<Shape, Mask, MaskFile, LabelOfFile, ShapesOfFile>;

// Where in a stack an ROI was drawn, as ImageJ records it. Each number counts from 1, and 0 means "any".
struct StackPosition {
    int image = 0; // In a plain stack. A hyperstack has the other two instead.
    int slice = 0;
    int time = 0;

    bool operator==(const StackPosition&) const = default;
};

// What an imported region keeps of its file. Settings decide what follows from it each time the region is put on a
// frame, so they can be changed after the import.
struct RegionOrigin {
    std::string file; // UTF-8. Empty for a region that was drawn or typed.
    // How viewers turn that file. Missing where the geometry is known to lie on the image's stored grid.
    std::optional<Orientation> orientation;
    StackPosition position;
    std::optional<std::int64_t> label; // Its value in a label image.
    std::string className;             // In QuPath; UTF-8. A derived class is "Tumor: Positive".
    std::uint32_t classColor = 0;

    bool operator==(const RegionOrigin&) const = default;
};

// The images and frames that a region belongs to.
struct RegionScope {
    enum class Extent : std::uint8_t { AllImages, Image, Frame };

    Extent extent = Extent::AllImages;
    std::string image; // UTF-8. For a region of all images, the one that it was drawn on, if any.
    int frame = 0;
    bool isBackground = false; // Only for an image's own region. It then goes before the background of all images.

    bool isOwn() const { return extent != Extent::AllImages; }
    bool operator==(const RegionScope&) const = default;
};

struct Region {
    RegionId id = 0;  // Unique among the regions measured together, and never 0.
    std::string name; // UTF-8; the user's text.
    Geometry geometry;
    std::uint32_t color = 0; // 0xRRGGBB.
    bool visible = true;     // A hidden region is not drawn, but still measured.
    bool inverted = false;   // The region is all that its geometry leaves out.
    RegionOrigin origin;
    RegionScope scope;

    // Takes the outcome of an edit, which lies on the stored grid. A mask is taken for the very pixels of the region,
    // while the shape of an inverted region is still what it leaves out.
    void reshape(Geometry edited) {
        inverted = inverted && !std::holds_alternative<Mask>(edited);
        origin.orientation.reset();
        geometry = std::move(edited);
    }

    bool operator==(const Region&) const = default;
};

using RegionPtr = std::shared_ptr<const Region>;

} // namespace pixtally
