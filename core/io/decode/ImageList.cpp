#include "core/io/decode/ImageList.h"

#include "core/image/DistinctNames.h"

#include <algorithm>

namespace pixtally {
namespace {

class ImageListDecoder : public Decoder {
public:
    ImageListDecoder(std::vector<std::string> names, std::vector<std::unique_ptr<Decoder>> images)
        : m_names(std::move(names)), m_images(std::move(images)) {
        std::vector<std::vector<StackAxis>> ownAxes;
        ownAxes.reserve(m_images.size());
        for (const std::unique_ptr<Decoder>& image : m_images)
            ownAxes.push_back(image->axes());
        m_axes = joinedAxes(ownAxes);
        for (const std::vector<StackAxis>& own : ownAxes)
            m_firstFrames.push_back(m_firstFrames.back() + frameCountOf(own));
    }

    const char* formatName() const override { return m_images.front()->formatName(); }
    std::vector<StackAxis> axes() const override { return m_axes; }
    Frame readFrame(int index, const Progress& progress) override {
        const auto [image, frame] = find(index);
        return image.readFrame(frame, progress);
    }
    int levelCount(int index) override {
        const auto [image, frame] = find(index);
        return image.levelCount(frame);
    }
    Frame readLevel(int index, int level, const Progress& progress) override {
        const auto [image, frame] = find(index);
        return image.readLevel(frame, level, progress);
    }
    std::vector<std::string> imageNames() const override { return m_names; }
    Description describe() override { return m_images.front()->describe(); }
    Metadata metadataOf(int index) override {
        const auto [image, frame] = find(index);
        return image.metadataOf(frame);
    }
    FrameCoordinates coordinatesOf(int index) override {
        const auto [image, frame] = find(index);
        return image.coordinatesOf(frame);
    }
    std::shared_ptr<const SkyTransform> skyOf(int index) override {
        const auto [image, frame] = find(index);
        return image.skyOf(frame);
    }
    std::vector<FramePart> parts() const override {
        std::vector<FramePart> all;
        for (const std::unique_ptr<Decoder>& image : m_images)
            std::ranges::move(image->parts(), std::back_inserter(all));
        return all;
    }
    std::optional<Calibration> calibration(int index) override {
        const auto [image, frame] = find(index);
        return image.calibration(frame);
    }

private:
    std::pair<Decoder&, int> find(int index) const {
        const auto first = std::prev(std::ranges::upper_bound(m_firstFrames, index));
        return {*m_images[first - m_firstFrames.begin()], index - *first};
    }

    std::vector<std::string> m_names;
    std::vector<std::unique_ptr<Decoder>> m_images;
    std::vector<int> m_firstFrames{0};
    std::vector<StackAxis> m_axes;
};

} // namespace

std::optional<std::size_t> findImage(const std::vector<std::string>& names, const std::string& choice) {
    if (const auto named = std::ranges::find(names, choice); named != names.end())
        return named - names.begin();
    bool isNumber = false;
    const std::size_t number = QString::fromStdString(choice).toUInt(&isNumber);
    return isNumber && number < names.size() ? std::optional(number) : std::nullopt;
}

std::size_t chosenImage(const std::vector<std::string>& names, const std::string& choice) {
    if (const std::optional<std::size_t> found = findImage(names, choice))
        return *found;
    throw Error(ErrorCode::NoSuchImage, {choice, shortList(names)});
}

std::vector<std::string> distinctImageNames(std::vector<std::string> names) {
    DistinctNames distinct;
    for (std::size_t i = 0; i < names.size(); ++i)
        names[i] = distinct.take(names[i].empty() ? std::to_string(i) : names[i]);
    return names;
}

bool namesSidePicture(const QString& name) {
    static const QStringList names{"thumbnail", "label", "macro", "overview"};
    return names.contains(name.toLower().remove(" image"));
}

std::vector<StackAxis> joinedAxes(const std::vector<std::vector<StackAxis>>& images) {
    std::int64_t frames = 0;
    for (const std::vector<StackAxis>& own : images)
        frames += frameCountOf(own);
    if (frames > INT32_MAX)
        throw unsupported("stack", "too many frames");
    if (std::ranges::count(images, images.front()) < std::ssize(images))
        return {{StackAxis::Kind::Frame, static_cast<int>(frames)}};
    std::vector<StackAxis> axes = images.front();
    if (axes.empty() || axes.back().kind != StackAxis::Kind::Frame)
        axes.emplace_back();
    axes.back().length *= static_cast<int>(images.size());
    return axes;
}

std::unique_ptr<Decoder> joinImages(std::vector<std::string> names, std::vector<std::unique_ptr<Decoder>> images) {
    return std::make_unique<ImageListDecoder>(std::move(names), std::move(images));
}

std::unique_ptr<Decoder> openImageList(std::vector<std::string> names, const std::optional<std::string>& choice,
                                       const std::function<std::unique_ptr<Decoder>(std::size_t)>& open) {
    std::vector<std::unique_ptr<Decoder>> images;
    if (choice)
        images.push_back(open(chosenImage(names, *choice)));
    for (std::size_t i = 0; !choice && i < names.size(); ++i)
        images.push_back(open(i));
    return joinImages(std::move(names), std::move(images));
}

} // namespace pixtally
