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

} // namespace pixtally
