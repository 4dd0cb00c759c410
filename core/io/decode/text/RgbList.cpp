#include "core/io/decode/text/RgbList.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/text/Cells.h"
#include "core/io/decode/text/LongLine.h"
#include "core/io/decode/text/TextReader.h"

#include <array>

namespace pixtally {
namespace {

constexpr int rowPixels = 4096;

// -1 for any other word.
std::int64_t wholeNumber(QStringView word) {
    std::int64_t value = 0;
    for (const QChar character : word) {
        const int digit = character.unicode() - u'0';
        if (digit < 0 || digit > 9 || word.size() > 18)
            return -1;
        value = 10 * value + digit;
    }
    return value;
}

// Takes a text word by word as a list, and notes on the way what shape its lines have.
class ListScan {
public:
    ListScan(SourceFile& file, bool mayBeGrid) : m_file(file), m_mayBeGrid(mayBeGrid) {}

    std::optional<Frame> read();

private:
    bool scan();
    void addWord(QStringView word);
    void addCount(QStringView word);
    void endLine();
    void storeRow();

    bool hasGoodCount() const { return m_count > 0 && m_count % 3 == 0; }
    bool formsGrid() const { return !m_ragged && m_rows >= 2 && m_rowLengths[0] >= 2; }
    bool canOnlyBeGrid() const;
    bool looksMeantAsList() const;

    SourceFile& m_file;
    bool m_mayBeGrid;
    std::int64_t m_line = 1;
    bool m_inTitle = false;

    std::optional<Error> m_countError; // Set once the count is read, whether or not it is good.
    std::int64_t m_count = -1;
    std::int64_t m_samples = 0;
    std::optional<Error> m_sampleError;
    std::optional<PlaneSet> m_planes;
    std::vector<std::uint8_t> m_row;
    int m_rowsStored = 0;

    std::int64_t m_wordsInLine = 0;
    std::int64_t m_rows = 0;
    std::array<std::int64_t, 2> m_rowLengths{};
    bool m_ragged = false;
};

void ListScan::addCount(QStringView word) {
    m_inTitle = m_inTitle || ((word.front().isLetter() || word.front() == u'#') && !cellValue(word));
    if (m_inTitle)
        return;
    ++m_wordsInLine;
    m_count = wholeNumber(word);
    m_countError = Error(ErrorCode::TextBadCount, {std::to_string(m_line), excerpt(word)});
    // Each sample takes two bytes or more, so a false count allocates nothing.
    if (hasGoodCount() && static_cast<std::uint64_t>(m_count) <= m_file.size() / 2) {
        const std::int64_t pixels = m_count / 3;
        m_planes.emplace(checkedSize(std::min<std::int64_t>(pixels, rowPixels), (pixels - 1) / rowPixels + 1, "text"),
                         SampleType::UInt8, 3);
    }
}

void ListScan::storeRow() {
    if (m_planes && !m_row.empty())
        m_planes->writePixels(0, m_rowsStored++, static_cast<int>(m_row.size() / 3), m_row.data());
    m_row.clear();
}

void ListScan::addWord(QStringView word) {
    if (!m_countError) {
        addCount(word);
        return;
    }
    ++m_wordsInLine;
    const std::int64_t value = wholeNumber(word);
    if ((value < 0 || value > 255) && !m_sampleError)
        m_sampleError = Error(ErrorCode::TextBadSample, {std::to_string(m_line), excerpt(word)});
    if (++m_samples > m_count)
        return;
    m_row.push_back(static_cast<std::uint8_t>(value));
    if (m_row.size() == 3 * rowPixels || m_samples == m_count)
        storeRow();
}

void ListScan::endLine() {
    ++m_line;
    m_inTitle = false;
    if (m_wordsInLine == 0)
        return;
    if (m_rows < 2)
        m_rowLengths[m_rows] = m_wordsInLine;
    ++m_rows;
    m_ragged = m_ragged || m_wordsInLine != m_rowLengths[0];
    m_wordsInLine = 0;
}

bool ListScan::canOnlyBeGrid() const {
    return (m_countError && m_count < 0) || (formsGrid() && (m_sampleError || m_samples > m_count));
}

// Returns false if it gave up on a line that is too long for a grid and no part of a list.
bool ListScan::scan() {
    constexpr qsizetype longestWord = 64;
    TextReader reader(m_file);
    QString begun;      // A word that a chunk's end has cut.
    qsizetype idle = 0; // Characters since the last chunk that brought a sample.
    for (QStringView chunk = reader.nextChunk(); !chunk.isEmpty(); chunk = reader.nextChunk()) {
        const std::int64_t samplesBefore = m_samples;
        qsizetype start = 0;
        for (qsizetype i = 0; i < chunk.size(); ++i) {
            if (!chunk[i].isSpace())
                continue;
            if (!begun.isEmpty())
                addWord(std::exchange(begun, {}).append(chunk.first(i)));
            else if (i > start)
                addWord(chunk.sliced(start, i - start));
            start = i + 1;
            if (chunk[i] == u'\n')
                endLine();
        }
        begun.append(chunk.sliced(start)).truncate(longestWord);
        if (m_mayBeGrid && (canOnlyBeGrid() || (!m_countError && m_line > 1000)))
            break;
        idle = m_samples > samplesBefore ? 0 : idle + chunk.size();
        if (m_mayBeGrid && (idle > longLine || (m_wordsInLine > maxImageSide && m_samples / 2 > m_count)))
            return false;
    }
    return true;
}

// A faulty list must not pass for a grid of one row or column, nor be called a ragged grid.
bool ListScan::looksMeantAsList() const {
    if (m_count < 0 || formsGrid())
        return false;
    if ((m_count >= 3 && m_samples == m_count) || (m_ragged && m_rowLengths[0] == 1))
        return true;
    const bool rowsOfTriples = m_rowLengths[0] % 3 == 1 && m_rowLengths[1] == m_rowLengths[0] - 1;
    return hasGoodCount() && !m_sampleError && (!m_ragged || m_count > 255 || rowsOfTriples);
}

std::optional<Frame> ListScan::read() {
    if (!scan())
        return {};
    if (m_planes && m_samples == m_count && !m_sampleError) {
        if (m_mayBeGrid && formsGrid())
            throw Error(ErrorCode::TextGridOrList);
        Frame frame = m_planes->pictureFrame();
        frame.pixelCount = m_count / 3;
        return frame;
    }
    if (m_mayBeGrid && !looksMeantAsList())
        return {};
    if (!hasGoodCount())
        throw m_countError.value_or(Error(ErrorCode::UnknownFormat));
    throw m_sampleError.value_or(
        Error(ErrorCode::TextCountMismatch, {std::to_string(m_count), std::to_string(m_samples)}));
}

} // namespace

std::optional<Frame> readRgbList(SourceFile& file, bool mayBeGrid) {
    return ListScan(file, mayBeGrid).read();
}

} // namespace pixtally
