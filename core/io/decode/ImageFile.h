#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/io/decode/Description.h"
#include "core/io/decode/FileStamp.h"
#include "core/io/decode/ReadOptions.h"

#include <QStringList>

namespace pixtally {

struct StackAxis {
    enum class Kind : std::uint8_t { Frame, Slice, Time };

    Kind kind = Kind::Frame;
    int length = 1;

    bool operator==(const StackAxis&) const = default;
};

// Where the pixels are now that version 1.0 gave as one frame.
struct FormerFrame {
    std::optional<int> frame;           // Nothing if they are no frame, such as those of a thumbnail.
    std::optional<std::string> channel; // Its name, if they are now one channel among several.
    double valueOffset = 0;             // Today's values less those of then.
};

class Decoder;
class SourceFile;

// An open image file, whose frames are decoded on demand. Any thread may use it, one at a time.
// It throws only Error, which names the file, and reads nothing once the file has changed on disk.
class ImageFile {
public:
    // The format is chosen by content, not by the name's ending.
    explicit ImageFile(const QString& path, const ReadOptions& options = {});
    ~ImageFile();

    const QString& path() const { return m_path; }
    // Of the file as it was opened.
    const FileStamp& stamp() const;
    // Such as "TIFF" or "OME-TIFF"; never translated.
    QString formatName() const;
    int frameCount() const;
    // The axes longer than 1, the first varying fastest with the frame number. Their product is frameCount().
    std::vector<StackAxis> axes() const;

    // Reads no pixels where the format allows that.
    Description describe();
    FramePtr readFrame(int index, const Progress& progress = {});
    // The index counts frames as version 1.0 did.
    FormerFrame formerFrame(int index);

private:
    template <typename Work>
    void guarded(const Work& work);
    void nameFileIn(Notices& notices) const;

    QString m_path;
    ReadOptions m_options;
    std::unique_ptr<SourceFile> m_file;
    std::unique_ptr<Decoder> m_decoder;
};

// Endings for file dialogs and for picking images out of folders, such as "tif"; lower case.
QStringList imageFileEndings();

} // namespace pixtally
