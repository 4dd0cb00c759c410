#pragma once

#include "core/io/decode/Decoder.h"

#include <QHash>

#include <list>

namespace pixtally {

// The frames of several files, one file after another.
class StackDecoder : public Decoder {
public:
    struct Part {
        int firstFrame = 0;
        int frameCount = 1;
    };

    explicit StackDecoder(const ReadOptions& options);

    const char* formatName() const override { return m_format.constData(); }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_frameCount}}; }
    Frame readFrame(int index, const Progress& progress) override { return readLevel(index, 0, progress); }
    int levelCount(int frame) override {
        const Member& member = memberWith(frame);
        return open(member).levelCount(frame - member.firstFrame);
    }
    Frame readLevel(int index, int level, const Progress& progress) override {
        const Member& member = memberWith(index);
        return *open(member).readLevel(index - member.firstFrame, level, progress);
    }
    std::vector<std::string> imageNames() const override { return m_imageNames; }
    Description describe() override { return describeFileWith(0); }

    Description describeFileWith(int frame) { return open(memberWith(frame)).describe(); }
    Metadata metadataOf(int frame) override {
        const Member& member = memberWith(frame);
        return open(member).metadataOf(frame - member.firstFrame);
    }
    FrameCoordinates coordinatesOf(int frame) override {
        const Member& member = memberWith(frame);
        return open(member).coordinatesOf(frame - member.firstFrame);
    }
    std::shared_ptr<const SkyTransform> skyOf(int frame) override {
        const Member& member = memberWith(frame);
        return open(member).skyOf(frame - member.firstFrame);
    }
    std::vector<FramePart> parts() const override;
    QHash<QString, Part> partsByPath() const;

private:
    struct Member {
        QString path;
        FileStamp stamp;
        int frameCount = 1;
        std::optional<int> instance; // DICOM's.
        int firstFrame = 0;
        std::vector<FramePart> parts;
    };

    const Member& memberWith(int frame) const {
        return *std::prev(std::ranges::upper_bound(m_members, frame, {}, &Member::firstFrame));
    }
    ImageFile& open(const Member& member);

    ReadOptions m_options;
    std::vector<Member> m_members;
    int m_frameCount = 0;
    QByteArray m_format;
    std::vector<std::string> m_imageNames;
    std::list<ImageFile> m_open; // The one that was used last comes first.
};

} // namespace pixtally
