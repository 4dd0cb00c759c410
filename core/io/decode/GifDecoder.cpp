#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/Palette.h"

#include <gif_lib.h>

namespace pixtally {
namespace {

constexpr const char* gifFormat = "GIF";

using Colors = std::vector<Palette::Color>;

Colors colorsOf(const ColorMapObject* map) {
    Colors colors(map ? map->ColorCount : 0);
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = {map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue};
    return colors;
}

// A GIF frame patches the picture that the earlier ones left.
struct Patch {
    std::uint64_t offset = 0; // Of its descriptor.
    PixelRect rect;
    int disposal = DISPOSAL_UNSPECIFIED;
    int transparentIndex = NO_TRANSPARENT_COLOR;
    int delay = 0; // Until the next one, in hundredths of a second.
};

class GifDecoder : public Decoder {
public:
    GifDecoder(SourceFile& file, bool keepsIndices);

    const char* formatName() const override { return gifFormat; }
    std::vector<StackAxis> axes() const override {
        return {{StackAxis::Kind::Frame, static_cast<int>(m_patches.size())}};
    }
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    Metadata metadataOf(int /*frame*/) override;
    FrameCoordinates coordinatesOf(int frame) override { return m_coordinates.at(frame, axes()); }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int fetch(GifFileType* gif, GifByteType* target, int count) {
        auto& self = *static_cast<GifDecoder*>(gif->UserData);
        const std::size_t got = self.m_file.read(self.m_position, target, count);
        self.m_position += got;
        return static_cast<int>(got);
    }

    void check(int result) const;
    Colors readDescriptor();
    void readExtension(Patch& next);
    void scan(bool keepsIndices);
    PlaneSet makePlanes(Size size, double workingBytes) const;
    Frame frameOf(const PlaneSet& planes) const {
        return m_palette ? m_palette->frame(planes.planes()) : planes.pictureFrame();
    }
    Colors canvasColors(Colors colors) const;
    void dispose(const Patch& patch);
    void draw(int index, const Progress& progress);

    SourceFile& m_file;
    std::uint64_t m_position = 0;
    std::unique_ptr<GifFileType, Close> m_gif;
    std::vector<Patch> m_patches;
    StackCoordinates m_coordinates;
    Size m_size;
    std::optional<Palette> m_palette; // If all patches share one. For a gray ramp, the canvas holds its indices.
    Palette::Color m_background{};
    Colors m_canvas;
    Colors m_savedCanvas;
    int m_drawn = 0; // How many patches the canvas shows.
};

GifDecoder::GifDecoder(SourceFile& file, bool keepsIndices) : m_file(file) {
    int error = 0;
    m_gif.reset(DGifOpen(this, fetch, &error));
    if (!m_gif)
        throw damaged(gifFormat);
    scan(keepsIndices);
    if (m_patches.empty())
        throw Error(ErrorCode::NoImageInFile, {gifFormat});
    std::vector<double> steps(m_patches.size());
    for (std::size_t i = 1; i < steps.size(); ++i)
        steps[i] = m_patches[i - 1].delay / 100.0;
    m_coordinates.times = AxisValues::summed(std::move(steps), static_cast<int>(m_patches.size()));
    const Colors shared = canvasColors(colorsOf(m_gif->SColorMap));
    if (static_cast<std::size_t>(m_gif->SBackGroundColor) < shared.size())
        m_background = shared[m_gif->SBackGroundColor];
}

void GifDecoder::check(int result) const {
    if (result == GIF_OK)
        return;
    const char* message = GifErrorString(m_gif->Error);
    throw damaged(gifFormat, message ? message : "");
}

// Returns the patch's palette.
Colors GifDecoder::readDescriptor() {
    check(DGifGetImageHeader(m_gif.get()));
    return colorsOf(m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap);
}

void GifDecoder::readExtension(Patch& next) {
    int code = 0;
    GifByteType* block = nullptr;
    check(DGifGetExtension(m_gif.get(), &code, &block));
    GraphicsControlBlock control{};
    if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
        next.disposal = control.DisposalMode;
        next.transparentIndex = control.TransparentColor;
        next.delay = control.DelayTime;
    }
    while (block)
        check(DGifGetExtensionNext(m_gif.get(), &block));
}

void GifDecoder::scan(bool keepsIndices) {
    Colors firstColors;
    bool onePalette = true;
    int width = m_gif->SWidth;
    int height = m_gif->SHeight;
    Patch next;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
        check(DGifGetRecordType(m_gif.get(), &record));
        if (record == EXTENSION_RECORD_TYPE)
            readExtension(next);
        if (record != IMAGE_DESC_RECORD_TYPE)
            continue;
        next.offset = m_position;
        const Colors colors = readDescriptor();
        const GifImageDesc& image = m_gif->Image;
        const Size size = checkedSize(image.Width, image.Height, gifFormat);
        next.rect = {image.Left, image.Top, size.width, size.height};
        width = std::max(width, image.Left + size.width);
        height = std::max(height, image.Top + size.height);
        m_size = checkedSize(width, height, gifFormat);
        if (m_patches.empty())
            firstColors = colors;
        onePalette = onePalette && colors == firstColors;
        m_patches.push_back(std::exchange(next, {}));
        GifByteType* block = nullptr;
        do {
            check(DGifGetCodeNext(m_gif.get(), &block));
        } while (block);
    }
    if (onePalette && !firstColors.empty()) {
        m_palette.emplace(firstColors, 8, gifFormat);
        std::vector<std::uint8_t> alphas(m_patches.front().transparentIndex + 1, 255);
        if (!alphas.empty())
            alphas.back() = 0;
        if (keepsIndices)
            m_palette->keepIndices(std::move(alphas));
    }
}

Colors GifDecoder::canvasColors(Colors colors) const {
    for (std::size_t i = 0; m_palette && m_palette->isRamp() && i < colors.size(); ++i)
        colors[i].fill(static_cast<std::uint8_t>(i));
    return colors;
}

void GifDecoder::dispose(const Patch& patch) {
    if (patch.disposal == DISPOSE_PREVIOUS)
        m_canvas.swap(m_savedCanvas);
    for (int y = 0; patch.disposal == DISPOSE_BACKGROUND && y < patch.rect.height; ++y) {
        std::fill_n(&m_canvas[std::size_t{1} * (patch.rect.y + y) * m_size.width + patch.rect.x], patch.rect.width,
                    m_background);
    }
}

void GifDecoder::draw(int index, const Progress& progress) {
    const Patch& patch = m_patches[index];
    if (index == 0)
        m_canvas.assign(m_size.area(), m_background);
    else
        dispose(m_patches[index - 1]);
    if (patch.disposal == DISPOSE_PREVIOUS)
        m_savedCanvas = m_canvas;

    m_position = patch.offset;
    const Colors colors = canvasColors(readDescriptor());
    if (colors.empty())
        throw unsupported(gifFormat, "no palette");
    // The first row and the step of each pass.
    using Passes = std::vector<std::pair<int, int>>;
    const Passes passes = m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}};
    std::vector<GifPixelType> row(patch.rect.width);
    int rowsDone = 0;
    for (const auto& [first, step] : passes) {
        for (int y = first; y < patch.rect.height; y += step) {
            reportRow(progress, rowsDone++, patch.rect.height);
            check(DGifGetLine(m_gif.get(), row.data(), patch.rect.width));
            Palette::Color* target = &m_canvas[std::size_t{1} * (patch.rect.y + y) * m_size.width + patch.rect.x];
            for (std::size_t x = 0; x < row.size(); ++x) {
                // Nothing lies under the first patch, so its transparent pixels keep their stored colour.
                if (row[x] == patch.transparentIndex && (index > 0 || row[x] >= colors.size()))
                    continue;
                if (row[x] >= colors.size())
                    throw damaged(gifFormat, "index outside the palette");
                target[x] = colors[row[x]];
            }
        }
    }
}

PlaneSet GifDecoder::makePlanes(Size size, double workingBytes) const {
    return m_palette ? m_palette->makePlanes(size, workingBytes)
                     : PlaneSet(size, SampleType::UInt8, 3, 8, workingBytes);
}

Description GifDecoder::describe() {
    const bool needsPixels = m_palette && m_palette->hasAnnotations();
    return descriptionOf(needsPixels ? readFrame(0, {}) : frameOf(makePlanes(onePixel, 0)), m_size, metadataOf(0));
}

Metadata GifDecoder::metadataOf(int /*frame*/) {
    return {{"Version", m_file.bytes(3, 3).toStdString()},
            {"BackgroundIndex", std::to_string(m_gif->SBackGroundColor)}};
}

Frame GifDecoder::readFrame(int index, const Progress& progress) {
    const double canvasBytes = 3.0 * static_cast<double>(m_size.area()) * (m_patches.size() > 1 ? 2 : 1);
    PlaneSet planes = makePlanes(m_size, canvasBytes);
    // A failure leaves the canvas half drawn, and the count at zero.
    const int drawn = std::exchange(m_drawn, 0);
    const int first = drawn <= index + 1 ? drawn : 0;
    for (int i = first; i <= index; ++i) {
        draw(i, [&](double fraction) { return !progress || progress((i - first + fraction) / (index + 1 - first)); });
    }
    for (int y = 0; y < m_size.height; ++y)
        planes.writePixels(0, y, m_size.width, &m_canvas[std::size_t{1} * y * m_size.width], 3);
    if (m_patches.size() > 1)
        m_drawn = index + 1;
    else
        Colors().swap(m_canvas);
    return frameOf(planes);
}

} // namespace

std::unique_ptr<Decoder> openGif(SourceFile& file, const ReadOptions& options) {
    return std::make_unique<GifDecoder>(file, options.paletteIndices);
}

} // namespace pixtally
