#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/microscopes/LifImage.h"

#include <QHash>

namespace pixtally {
namespace {

constexpr std::uint64_t lifTextStart = 13;

struct LifBlock {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

// Each has two marks, its size, its name and its content. Version 1 counts sizes in four bytes.
QHash<QString, LifBlock> readLifBlocks(SourceFile& file, std::uint64_t at, bool isVersion1) {
    const std::uint64_t nameStart = isVersion1 ? 18 : 22;
    QHash<QString, LifBlock> blocks;
    while (file.holds(at, nameStart)) {
        const Record head(file, at, nameStart, lifFormat);
        if (head.at<quint32>(0) != 0x70 || head.at<quint8>(8) != '*' || head.at<quint8>(nameStart - 5) != '*')
            break;
        const std::uint64_t bytes = isVersion1 ? head.at<quint32>(9) : head.at<quint64>(9);
        const std::uint64_t nameLength = head.at<quint32>(nameStart - 4);
        const std::uint64_t start = at + nameStart + 2 * nameLength;
        if (nameLength > 4096 || !file.holds(start, bytes))
            throw damaged(lifFormat, "the samples are not all in the file");
        blocks.insert(Record(file, at + nameStart, 2 * nameLength, lifFormat).wideText(0, nameLength),
                      {start, start + bytes});
        at = start + bytes;
    }
    return blocks;
}

struct LifContents {
    std::shared_ptr<const HeaderNode> root;
    QHash<QString, LifBlock> blocks;
    std::vector<StridedStack> stacks;
    std::vector<std::string> leftOut;
    std::optional<Error> refusal; // Of the first that is left out.

    void addImage(const HeaderNode& element, const std::string& name);
    void addElement(const HeaderNode& element, const QString& path);
};

void LifContents::addImage(const HeaderNode& element, const std::string& name) {
    const HeaderNode& image = element["Data/Image"];
    if (!element["Data/SingleMoleculeDetection"].isEmpty())
        throw unsupported(lifFormat, "photon lists of FLIM or FCS");
    if (image.isEmpty())
        return;
    const auto block = blocks.constFind(element["Memory/MemoryBlockID"].text);
    if (block == blocks.cend())
        throw damaged(lifFormat, "the samples of " + name + " are not in the file");
    stacks.push_back(lifStack({root, &image}, block->start, block->end));
    stacks.back().image.name = name;
}

// An image's name is its path below the project.
void LifContents::addElement(const HeaderNode& element, const QString& path) {
    const std::string name = (path.isEmpty() ? element["Name"].text : path).toStdString();
    try {
        if (element["Memory/Size"].whole() > 0)
            addImage(element, name);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::UnsupportedVariant)
            throw;
        leftOut.push_back(name + " (" + error.detail() + ')');
        refusal = refusal.value_or(error);
    }
    for (const HeaderNode* child : element["Children"].all("Element"))
        addElement(*child, (path.isEmpty() ? path : path + u'/') + (*child)["Name"].text.left(1000));
}

} // namespace

std::unique_ptr<Decoder> openLif(SourceFile& file, const ReadOptions& options) {
    const std::uint64_t length = Record(file, 0, lifTextStart, lifFormat).at<quint32>(9);
    HeaderLimits(lifFormat).checkBytes(2 * length);
    LifContents contents{std::make_shared<const HeaderNode>(
        readXmlTree(Record(file, lifTextStart, 2 * length, lifFormat).wideText(0, length), lifFormat))};
    const HeaderNode& root = *contents.root;
    contents.blocks = readLifBlocks(file, lifTextStart + 2 * length, root["Version"].whole() == 1);
    contents.addElement(root["Element"], {});
    if (contents.stacks.empty())
        throw contents.refusal.value_or(Error(ErrorCode::NoImageInFile, {lifFormat}));

    std::vector<std::string> names;
    for (StridedStack& stack : contents.stacks) {
        names.push_back(stack.image.name);
        if (!contents.leftOut.empty()) {
            stack.image.notices.push_back(
                {.cause = "images-not-read",
                 .text = QT_TRANSLATE_NOOP("Notice", "These images of the file are of a kind that is not read, so "
                                                     "export them as TIFF: %1."),
                 .arguments = {shortList(contents.leftOut)}});
        }
    }
    return openImageList(distinctImageNames(std::move(names)), options.image, [&](std::size_t image) {
        return openStridedStack(file, std::move(contents.stacks[image]), options);
    });
}

} // namespace pixtally
