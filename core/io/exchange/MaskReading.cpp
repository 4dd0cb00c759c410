#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/MaskPixels.h"

namespace pixtally {
namespace {

bool wasWrittenHere(ImageFile& file) {
    if (file.frameCount() != 1 || (file.formatName() != u"PNG" && file.formatName() != u"TIFF"))
        return false;
    return std::ranges::any_of(file.describe().metadata, [](const auto& entry) {
        return entry.first == "Software" && entry.second == ownMaskMark;
    });
}

Notice uniformMaskNotice(const Mask& mask) {
    if (mask.isEmpty())
        return {"mask-empty", QT_TRANSLATE_NOOP("Notice", "The mask selects no pixel.")};
    return {"mask-full", QT_TRANSLATE_NOOP("Notice", "The mask selects every pixel, as none of them is 0.")};
}

} // namespace

RegionOrigin originIn(ImageFile& file, const Frame& frame) {
    return {.file = file.path().toStdString(),
            .orientation = wasWrittenHere(file) ? std::nullopt : std::optional(frame.orientation)};
}

// Single frames of a stack are often empty, so that is worth a notice only if all are.
bool MaskReader::areAllFramesLike(const Mask& uniform, const Progress& progress) {
    if (frameCount() == 1)
        return true;
    if (!m_isUniform) {
        Notices ignored;
        int frame = 0;
        while (frame < frameCount() && selectedPixels(*m_file.readFrame(frame, progress), ignored, progress) == uniform)
            ++frame;
        m_isUniform = frame == frameCount();
    }
    return *m_isUniform;
}

MaskFrame MaskReader::decode(int frame, const Progress& progress) {
    const FramePtr picture = m_file.readFrame(frame, progress);
    MaskFrame decoded;
    decoded.origin = originIn(m_file, *picture);
    decoded.mask = selectedPixels(*picture, decoded.notices, progress);
    const Mask& mask = decoded.mask;
    if ((mask.isEmpty() || mask.count() == mask.size().area()) && areAllFramesLike(mask, progress))
        decoded.notices.push_back(uniformMaskNotice(mask));
    for (Notice& notice : decoded.notices)
        notice.file = decoded.origin.file;
    return decoded;
}

MaskFrame MaskReader::read(int frame, int imageFrameCount, const Progress& progress) try {
    if (frameCount() != 1 && frameCount() != imageFrameCount)
        throw Error(ErrorCode::MaskFrameMismatch, {std::to_string(frameCount()), std::to_string(imageFrameCount)});
    const int wanted = frameCount() == 1 ? 0 : frame;
    if (m_lastFrame != wanted) {
        m_last = decode(wanted, progress);
        m_lastFrame = wanted;
    }
    return m_last;
} catch (const Error& error) {
    throw error.inFile(m_file.path().toStdString());
}

} // namespace pixtally
