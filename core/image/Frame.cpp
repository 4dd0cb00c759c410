#include "core/image/Frame.h"

namespace pixtally {

Frame makeFrame(const std::vector<PlanePtr>& planes, ColorModel model, std::optional<int> alphaChannel) {
    std::string_view letters;
    if (model == ColorModel::Rgb)
        letters = "RGB";
    else if (model == ColorModel::Cmyk)
        letters = "CMYK";
    else if (planes.size() == (alphaChannel ? 2U : 1U))
        letters = "Y";

    Frame frame{.colorModel = model, .alphaChannel = alphaChannel};
    for (std::size_t i = 0; i < planes.size(); ++i) {
        std::string name = std::to_string(i);
        if (alphaChannel == static_cast<int>(i))
            name.assign(1, 'A');
        else if (i < letters.size())
            name.assign(1, letters[i]);
        frame.channels.push_back({std::move(name), planes[i]});
    }
    return frame;
}

void colorChannels(Frame& frame, const std::vector<std::optional<std::uint32_t>>& colors) {
    if (frame.colorModel != ColorModel::Gray || colors.size() != frame.channels.size() ||
        std::ranges::count(colors, colors.front()) == std::ssize(colors))
        return;
    for (std::size_t i = 0; i < colors.size(); ++i)
        frame.channels[i].color = colors[i] != 0U ? colors[i] : std::nullopt;
}

} // namespace pixtally
