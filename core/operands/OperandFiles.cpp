#include "core/operands/OperandFiles.h"

#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

#include <atomic>

namespace pixtally {
namespace {

std::uint64_t nextFileId() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

QStringList stackAt(const QString& path) {
    return isFolderOfImages(path) ? listStack({path}, false).files : QStringList();
}

OperandFilePtr keptOpen(OperandFilePtr& file, const QString& path, const ReadOptions& options, const FileStamp& stamp) {
    if (!file || !file->is(path, options, stamp))
        file = std::make_shared<OperandFile>(path, options, stamp);
    return file;
}

} // namespace

OperandFile::OperandFile(const QString& path, const ReadOptions& options, const FileStamp& stamp)
    : m_id(nextFileId()), m_path(path), m_options(options), m_stamp(stamp), m_file(opened(options)) {}

std::unique_ptr<ImageFile> OperandFile::opened(const ReadOptions& options) const {
    auto file = std::make_unique<ImageFile>(m_path, options);
    if (imageStamp(m_path, options.stack) != m_stamp)
        throw Error(ErrorCode::FileChanged).inFile(m_path.toStdString());
    return file;
}

bool OperandFile::is(const QString& path, const ReadOptions& options, const FileStamp& stamp) const {
    return path == m_path && options == m_options && (stamp == m_stamp || !stamp.exists());
}

FramePtr OperandFile::frame(int index, const Progress& progress, bool inParts) {
    std::erase_if(m_frames, [](const auto& entry) { return entry.second.expired(); });
    if (FramePtr known = m_frames[index].lock())
        return known;
    if (!inParts) {
        FramePtr read = m_file->readFrame(index, progress);
        m_frames[index] = read;
        return read;
    }
    if (ReadOptions options = m_options; !m_fileInParts) {
        options.prefersOnDemand = true;
        m_fileInParts = opened(options);
    }
    return m_fileInParts->readFrame(index, progress);
}

OperandFilePtr OperandFiles::own(const MeasuredFile& image) {
    return keptOpen(m_own, image.path, image.options, image.stamp);
}

OperandFilePtr OperandFiles::input(const NamedInput& input, const MeasuredFile& image) {
    const QString path = companionPath(QString::fromStdString(input.path), image.path);
    const ReadOptions& ofImage = image.options;
    ReadOptions options{.inputFormat = ofImage.inputFormat,
                        .calibrated = ofImage.calibrated,
                        .level = ofImage.level,
                        .stack = stackAt(path),
                        .margins = ofImage.margins};
    options.dump = dumpOfInput(options.stack.value(0, path), ofImage.dump);
    if (options.stack.isEmpty() && isFolderOfImages(path))
        throw Error(ErrorCode::NoImageInFolder).inFile(input.path);
    return keptOpen(m_inputs[input.name], path, options, imageStamp(path, options.stack));
}

Engine& OperandFiles::engine() {
    if (!m_engine)
        m_engine = std::make_unique<Engine>(EngineOptions{.device = m_device, .leavesWrongDevice = true});
    return *m_engine;
}

QStringList filesOfInputs(const std::vector<NamedInput>& inputs) {
    QStringList files;
    for (const NamedInput& input : inputs) {
        const QString path = QString::fromStdString(input.path);
        files << path << stackAt(path);
    }
    return files;
}

} // namespace pixtally
