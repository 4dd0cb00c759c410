#include "core/io/decode/zarr/ZarrImages.h"

#include "core/io/decode/ImageList.h"

#include <QJsonArray>

namespace pixtally {
namespace {

constexpr int mostDepth = 8;
constexpr int mostNodes = 200'000;

class ImageSearch {
public:
    explicit ImageSearch(const ZarrStore& store) : m_store(store) {}

    void visit(const QString& key, bool isPromised, int depth);

    std::vector<ZarrImage> images;
    std::vector<std::string> missing; // The keys that a plate or a well lists in vain.

private:
    const ZarrStore& m_store;
    int m_visited = 0;
};

void ImageSearch::visit(const QString& key, bool isPromised, int depth) {
    if (depth > mostDepth || ++m_visited > mostNodes)
        throw unsupported(zarrFormat, depth > mostDepth ? "groups more than 8 deep" : "more than 200000 groups");
    const std::optional<ZarrNode> node = m_store.node(key);
    if (!node) {
        if (isPromised)
            missing.push_back(key.toStdString());
        return;
    }
    if (node->isArray || node->ome("multiscales").isArray()) {
        // Beside its pictures, a group may keep their coordinates.
        if (!node->isArray || depth == 0 || node->metadata["shape"].toArray().size() >= 2)
            images.push_back({key.isEmpty() ? "0" : key.toStdString(), *node});
        return;
    }
    const QJsonValue listed = node->ome("plate").isObject() ? node->ome("plate")["wells"] : node->ome("well")["images"];
    for (const QJsonValue entry : listed.toArray())
        visit(keyBelow(*node, entry["path"].toString()), true, depth + 1);
    for (const QString& below : listed.isArray() ? QStringList() : m_store.keysIn(*node))
        visit(below, false, depth + 1);
}

// A file that Bio-Formats has converted has its images in numbered groups, and a slide's label among them.
void nameConvertedImages(std::vector<ZarrImage>& images) {
    const auto ownName = [](const ZarrImage& image) { return image.multiscale().value("name").toString(); };
    images.erase(std::remove_if(images.begin() + 1, images.end(),
                                [&](const ZarrImage& image) { return namesSidePicture(ownName(image)); }),
                 images.end());
    std::vector<std::string> names;
    names.reserve(images.size());
    for (const ZarrImage& image : images)
        names.push_back(ownName(image).toStdString());
    names = distinctImageNames(std::move(names));
    for (std::size_t i = 0; i < images.size(); ++i)
        images[i].name = names[i];
}

} // namespace

QJsonObject ZarrImage::multiscale() const {
    return node.isArray ? QJsonObject() : node.ome("multiscales")[0].toObject();
}

std::vector<ZarrImage> findZarrImages(const ZarrStore& store, Notices& notices) {
    ImageSearch search(store);
    search.visit({}, false, 0);
    const std::optional<ZarrNode> root = store.node({});
    if (search.images.empty() || !root)
        throw Error(ErrorCode::NoImageInFile, {zarrFormat});
    if (root->ome("bioformats2raw.layout").isDouble() && !root->ome("plate").isObject())
        nameConvertedImages(search.images);
    if (!search.missing.empty()) {
        notices.push_back(
            {.cause = "missing-images",
             .text = QT_TRANSLATE_NOOP("Notice", "The plate lists wells or fields that are not there: %1."),
             .arguments = {shortList(search.missing)}});
    }
    return std::move(search.images);
}

} // namespace pixtally
