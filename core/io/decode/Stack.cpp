#include "core/io/decode/Stack.h"

#include "core/io/decode/FileNames.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/tiff/OmeSet.h"

#include <QFileInfo>
#include <QSet>

#include <limits>
#include <utility>

namespace pixtally {
namespace {

std::optional<int> instanceNumberOf(ImageFile& file) {
    if (file.formatName() != u"DICOM")
        return {};
    for (const auto& [key, value] : file.describe().metadata) {
        if (key == "InstanceNumber")
            return QString::fromStdString(value).toInt();
    }
    return {};
}

} // namespace

StackDecoder::StackDecoder(const ReadOptions& options) : m_options(options) {
    m_options.stack.clear();
    for (const QString& path : options.stack) {
        Member& member = m_members.emplace_back(Member{path, FileStamp::of(path)});
        ImageFile& file = open(member);
        member.frameCount = file.frameCount();
        member.instance = instanceNumberOf(file);
        member.parts = file.parts();
        if (member.parts.size() == 1)
            member.parts.front().name = QFileInfo(path).fileName().toStdString();
    }
    if (std::ranges::all_of(m_members, [](const Member& member) { return member.instance.has_value(); }))
        std::ranges::stable_sort(m_members, {}, &Member::instance);
    for (Member& member : m_members) {
        if (member.frameCount > std::numeric_limits<int>::max() - m_frameCount)
            throw unsupported("stack", "too many frames");
        member.firstFrame = std::exchange(m_frameCount, m_frameCount + member.frameCount);
    }
    m_format = open(m_members.front()).formatName().toLatin1();
    m_imageNames = m_open.front().imageNames();
}

std::vector<FramePart> StackDecoder::parts() const {
    std::vector<FramePart> all;
    for (const Member& member : m_members)
        all.insert(all.end(), member.parts.begin(), member.parts.end());
    return all;
}

QHash<QString, StackDecoder::Part> StackDecoder::partsByPath() const {
    QHash<QString, Part> all;
    for (const Member& member : m_members)
        all.insert(member.path, {member.firstFrame, member.frameCount});
    return all;
}

ImageFile& StackDecoder::open(const Member& member) {
    if (const auto found = std::ranges::find(m_open, member.path, &ImageFile::path); found != m_open.end()) {
        m_open.splice(m_open.begin(), m_open, found);
        return m_open.front();
    }
    // A set may have a file for each channel.
    if (std::ssize(m_open) >= std::clamp(m_options.pagesOfSetFrame, 1, 64))
        m_open.pop_back();
    if (const FileStamp now = FileStamp::of(member.path); now.exists() && now != member.stamp)
        throw Error(ErrorCode::FileChanged).inFile(member.path.toStdString());
    return m_open.emplace_front(member.path, m_options);
}

std::unique_ptr<Decoder> openStack(const ReadOptions& options) {
    std::vector<std::unique_ptr<Decoder>> parts;
    ReadOptions loose = options; // For a run of files that belong to no set.
    loose.stack.clear();
    const auto endRun = [&] {
        if (!loose.stack.isEmpty())
            parts.push_back(std::make_unique<StackDecoder>(loose));
        loose.stack.clear();
    };
    QSet<QString> inSets;
    for (const QString& path : options.stack) {
        if (inSets.contains(absolutePathOf(path)))
            continue;
        OmeSet set = openOmeSet(path, options.stack, options);
        if (!set.decoder) {
            loose.stack.append(path);
            continue;
        }
        endRun();
        parts.push_back(std::move(set.decoder));
        for (const QString& file : std::as_const(set.files))
            inSets.insert(absolutePathOf(file));
    }
    endRun();
    std::vector<std::string> names = parts.front()->imageNames();
    return joinImages(std::move(names), std::move(parts));
}

} // namespace pixtally
