#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/io/decode/Description.h"
#include "core/io/decode/ReadOptions.h"

#include <QStringList>

namespace pixtally {

struct StackAxis {
    enum class Kind : std::uint8_t { Frame, Slice, Time };

    Kind kind = Kind::Frame;
    int length = 1;

    bool operator==(const StackAxis&) const = default;
};

class Decoder;
class SourceFile;

// An open image file, whose frames are decoded on demand. Any thread may use it, one at a time.
// Every Error that it throws names the file.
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
    FramePtr readFrame(int index, const Progress& progress = {});

private:
    QString m_path;
    ReadOptions m_options;
    std::unique_ptr<SourceFile> m_file;
    std::unique_ptr<Decoder> m_decoder;
};

// Endings for file dialogs and for picking images out of folders, such as "tif"; lower case.
QStringList imageFileEndings();

} // namespace pixtally
