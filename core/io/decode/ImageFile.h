#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/io/decode/Coordinates.h"
#include "core/io/decode/Description.h"
#include "core/io/decode/FileStamp.h"
#include "core/io/decode/ReadOptions.h"

#include <QStringList>

namespace pixtally {

// Consecutive frames that belong together: a FITS extension, an image of a plate, or a file of a stack.
struct FramePart {
    std::string name; // Empty if it has none.
    int frameCount = 1;
};

// The index of the part that holds a frame, and the frame's place in that.
inline std::pair<std::ptrdiff_t, int> partWith(const std::vector<FramePart>& parts, int frame) {
    std::ptrdiff_t index = 0;
    for (; index + 1 < std::ssize(parts) && frame >= parts[index].frameCount; ++index)
        frame -= parts[index].frameCount;
    return {index, frame};
}

// Where the pixels are now that version 1.0 gave as one frame.
struct FormerFrame {
    std::optional<int> frame;           // Nothing if they are no frame, such as those of a thumbnail.
    std::optional<std::string> channel; // Its name, if they are now one channel among several.
    int level = 0;                      // Of that frame.
    double valueOffset = 0;             // Today's values less those of then.
    bool hadMargins = false;            // They included a camera raw's masked margins.
};

class Decoder;
class SkyTransform;
class SourceFile;

// An open image file, whose frames are decoded on demand. Any thread may use it, one at a time.
// It throws only Error, which names the file, and reads nothing once the file has changed on disk.
// Its frames may outlive it, also those that read their tiles on demand.
class ImageFile {
public:
    // The format is chosen by content, not by the name's ending.
    explicit ImageFile(const QString& path, const ReadOptions& options = {});
    ~ImageFile();

    const QString& path() const { return m_path; }
    // Such as "TIFF" or "OME-TIFF"; never translated.
    QString formatName() const;
    int frameCount() const;
    // The axes longer than 1, the first varying fastest with the frame number. Their product is frameCount().
    std::vector<StackAxis> axes() const;

    // Reads no pixels where the format allows that.
    Description describe();
    // The header of the frame's own part.
    Metadata metadataOf(int index);
    // These two read no pixels. What a header gets wrong is left out, and is no error.
    FrameCoordinates coordinatesOf(int index);
    // Null unless the frame has sky coordinates.
    std::shared_ptr<const SkyTransform> skyOf(int index);
    // They hold all frames.
    std::vector<FramePart> parts() const;
    // At the options' level.
    FramePtr readFrame(int index, const Progress& progress = {}) { return readLevel(index, m_options.level, progress); }
    FramePtr readLevel(int index, int level, const Progress& progress = {});
    // How many resolutions of a frame are stored, the full one included.
    int levelCount(int index);
    // Of a plate or a store, whichever of them was chosen. None for a file that holds a single image.
    std::vector<std::string> imageNames() const;
    // The index counts frames as version 1.0 did.
    FormerFrame formerFrame(int index);

private:
    template <typename Work>
    void guarded(const Work& work);
    void nameFileIn(Notices& notices) const;

    QString m_path;
    ReadOptions m_options;
    std::shared_ptr<SourceFile> m_file;
    std::unique_ptr<Decoder> m_decoder;
};

// Tells one version of an image from any other, whether it is a file, a Zarr folder or a stack of files.
FileStamp imageStamp(const QString& path, const QStringList& stack);

// Which of the names the choice means: a name is tried first, then a number.
std::optional<std::size_t> findImage(const std::vector<std::string>& names, const std::string& choice);

// Endings for file dialogs and for picking images out of folders, such as "tif"; lower case.
QStringList imageFileEndings();

} // namespace pixtally
