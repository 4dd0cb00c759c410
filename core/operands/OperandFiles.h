#pragma once

#include "core/compute/Engine.h"
#include "core/io/decode/ImageFile.h"

#include <mutex>

namespace pixtally {

// The image that is measured.
struct MeasuredFile {
    QString path;
    ReadOptions options;
    FileStamp stamp; // From before its frame was read.
    std::vector<StackAxis> axes;
};

// A file whose frames are operands. A frame that is still in use somewhere is not read again.
class OperandFile {
public:
    OperandFile(const QString& path, const ReadOptions& options, const FileStamp& stamp);

    // Tells it from every other file, and from other versions and readings of itself.
    std::uint64_t id() const { return m_id; }
    bool is(const QString& path, const ReadOptions& options, const FileStamp& stamp) const;
    const QString& path() const { return m_file->path(); }
    std::vector<StackAxis> axes() const { return m_file->axes(); }
    std::vector<FramePart> parts() const { return m_file->parts(); }
    // With inParts, it is read on demand even if it fits in memory, where the format allows that.
    FramePtr frame(int index, const Progress& progress, bool inParts = false);

private:
    std::unique_ptr<ImageFile> opened(const ReadOptions& options) const;

    std::uint64_t m_id;
    QString m_path;
    ReadOptions m_options;
    FileStamp m_stamp;
    std::unique_ptr<ImageFile> m_file;
    std::unique_ptr<ImageFile> m_fileInParts;
    std::map<int, std::weak_ptr<const Frame>> m_frames;
};

using OperandFilePtr = std::shared_ptr<OperandFile>;

// Keeps the files that formulas read open, and has the engine that works out what is reduced. Whoever uses it, or one
// of its files, holds its lock.
class OperandFiles {
public:
    // As in EngineOptions.
    explicit OperandFiles(std::string device) : m_device(std::move(device)) {}

    std::recursive_mutex& mutex() { return m_mutex; }
    OperandFilePtr own(const MeasuredFile& image);
    // Opened again if it has changed.
    OperandFilePtr input(const NamedInput& input, const MeasuredFile& image);
    Engine& engine();

private:
    std::recursive_mutex m_mutex;
    std::string m_device;
    OperandFilePtr m_own;
    std::map<std::string, OperandFilePtr> m_inputs; // By name.
    std::unique_ptr<Engine> m_engine;
};

// The files that an input stands for: itself, and a folder's images.
QStringList filesOfInputs(const std::vector<NamedInput>& inputs);

} // namespace pixtally
