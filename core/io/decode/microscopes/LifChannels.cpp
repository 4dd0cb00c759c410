#include "core/io/decode/microscopes/LifChannels.h"

#include <map>

namespace pixtally {
namespace {

SampleType lifSampleType(const HeaderNode& channel) {
    const std::int64_t bits = channel["Resolution"].whole();
    const std::int64_t kind = channel["DataType"].whole();
    if (channel["BitInc"].whole() != 0)
        throw unsupported(lifFormat, "channels that share bytes");
    if (kind == 0 && bits >= 1 && bits <= 32)
        return bits <= 8 ? SampleType::UInt8 : bits <= 16 ? SampleType::UInt16 : SampleType::UInt32;
    if (kind == 1 && (bits == 16 || bits == 32 || bits == 64))
        return bits == 16 ? SampleType::Float16 : bits == 32 ? SampleType::Float32 : SampleType::Float64;
    throw unsupported(lifFormat, "data type " + std::to_string(kind) + " of " + std::to_string(bits) + " bits");
}

std::optional<std::uint32_t> colorOfLut(const QString& name) {
    static const std::map<QString, std::uint32_t> colors{
        {"red", 0xff0000},     {"green", 0x00ff00},  {"blue", 0x0000ff}, {"cyan", 0x00ffff},
        {"magenta", 0xff00ff}, {"yellow", 0xffff00}, {"gray", 0xffffff}, {"grey", 0xffffff}};
    const auto found = colors.find(name.toLower());
    return found != colors.end() ? std::optional(found->second) : std::nullopt;
}

// "Leica/FITC" names the dye's library too.
std::string dyeName(const QString& text) {
    return text.sliced(text.startsWith(u"Leica/") ? 6 : 0).toStdString();
}

std::string ownNameOf(const HeaderNode& channel) {
    for (const HeaderNode* property : channel.all("ChannelProperty")) {
        if ((*property)["Key"].text == u"DyeName")
            return dyeName((*property)["Value"].text);
    }
    return channel["NameOfMeasuredQuantity"].text.toStdString();
}

// Each active detector of each sequential scan gives a channel.
std::vector<std::string> namesOfDetectors(const HeaderNode& hardware) {
    std::vector<const HeaderNode*> scans =
        hardware.find("LDM_Block_Sequential_List").all("ATLConfocalSettingDefinition");
    if (scans.empty())
        scans = {&hardware["ATLConfocalSettingDefinition"]};
    std::vector<std::string> names;
    for (const HeaderNode* scan : scans) {
        std::map<QString, QString> dyes;
        for (const HeaderNode* band : (*scan)["Spectro"].all("MultiBand"))
            dyes[(*band)["Channel"].text] = (*band)["DyeName"].text;
        for (const HeaderNode* detector : (*scan)["DetectorList"].all("Detector")) {
            if (const QString& dye = dyes[(*detector)["Channel"].text]; (*detector)["IsActive"].flag())
                names.push_back(dyeName(dye.isEmpty() ? (*detector)["Name"].text : dye));
        }
    }
    return names;
}

// Empty unless the microscope's settings list as many channels as the image has.
std::vector<std::string> namesInSettings(const HeaderNode& element, std::size_t count) {
    for (const HeaderNode* attachment : element.all("Attachment")) {
        if ((*attachment)["Name"].text != u"HardwareSetting")
            continue;
        std::vector<std::string> names = namesOfDetectors(*attachment);
        for (const HeaderNode* channel : attachment->find("WideFieldChannelConfigurator").all("WideFieldChannelInfo")) {
            const QString& own = (*channel)["UserDefName"].text;
            names.push_back((own.isEmpty() ? (*channel)["FluoCubeName"].text : own).toStdString());
        }
        if (names.size() == count)
            return names;
    }
    return {};
}

} // namespace

void readLifChannels(const HeaderNode& element, StatedImage& image, Strides& strides) {
    std::vector<const HeaderNode*> channels = element["ImageDescription/Channels"].all("ChannelDescription");
    checkedChannelCount(std::ssize(channels), lifFormat);
    const auto tagOf = [](const HeaderNode* channel) { return (*channel)["ChannelTag"].whole(); };
    std::ranges::stable_sort(channels, {}, [](const HeaderNode* channel) { return (*channel)["BytesInc"].whole(); });
    // The tags 1, 2 and 3 are a colour camera's red, green and blue.
    const auto hasTag = [&](std::int64_t tag) { return std::ranges::count(channels, tag, tagOf) == 1; };
    image.isRgb = channels.size() == 3 && hasTag(1) && hasTag(2) && hasTag(3);
    if (image.isRgb)
        std::ranges::sort(channels, {}, tagOf);
    image.type = lifSampleType(*channels.front());
    image.channelNames = namesInSettings(element, channels.size());
    image.channelNames.resize(channels.size());
    strides.channels.clear();
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const HeaderNode& channel = *channels[i];
        if (lifSampleType(channel) != image.type)
            throw unsupported(lifFormat, "channels of different types");
        image.significantBits = std::max(image.significantBits, static_cast<int>(channel["Resolution"].whole()));
        if (const std::string own = image.isRgb ? "" : ownNameOf(channel); image.isRgb || !own.empty())
            image.channelNames[i] = own;
        image.channelColors.push_back(colorOfLut(channel["LUTName"].text));
        strides.channels.push_back(channel["BytesInc"].whole());
    }
}

} // namespace pixtally
