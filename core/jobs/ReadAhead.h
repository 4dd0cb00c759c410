#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/jobs/BatchJob.h"
#include "core/operands/OperandReader.h"
#include "core/regions/RegionMasks.h"
#include "core/threads/Background.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace pixtally {

// A decoded frame with its masks, or what went wrong with its file.
struct Decoded {
    qsizetype file = 0; // Its place in the job.
    int frame = 0;
    int place = 0; // Among the frames that are wanted of the file.
    int placeCount = 1;
    FramePtr pixels;
    std::vector<RegionMask> masks;
    Notices notices;            // Of the masks.
    std::optional<Error> error; // Nothing more comes of the file.
    std::size_t bytes = 0;
    FrameFacts facts;
    std::vector<LabelRegions> labelRegions; // Beside the masks.
    std::optional<LabelFrame> labels;       // Of objects.
};

// Decodes a job's frames in the background, several files at once, and hands them to one consumer in order.
// Memory counts against its budget from before a frame is decoded until release().
class ReadAhead {
public:
    // The job outlives this.
    explicit ReadAhead(const BatchJob& job);
    ~ReadAhead();

    // Nothing if the next frame is not ready in time. When pooling, a file's last frame is followed by nothing
    // until rewind() or skip().
    std::optional<Decoded> take(std::chrono::milliseconds patience);
    void release(Decoded decoded);
    // Starts again from the first frame of the file that is being pooled.
    void rewind();
    // Drops what is left of a file, if anything is.
    void skip(qsizetype file);

    bool isExhausted() const;
    double decodeMs() const;

private:
    struct BegunFile {
        qsizetype file = 0;
        std::unique_ptr<ImageFile> image; // Belongs to the thread that has made the file busy.
        MeasuredFile source;              // Likewise, as are the next two.
        FrameVisit visit;
        unsigned projected = 0;              // As projectedAxes() gives them.
        std::shared_ptr<LabelReader> labels; // Likewise.
        int nextPlace = 0;
        int placeCount = 1; // Known once the file is open.
        bool busy = false;
        std::atomic<bool> abandoned = false;
        std::deque<Decoded> ready;
    };

    std::shared_ptr<BegunFile> nextToDecode();
    void startDecoding();
    void decodeAndQueue(BegunFile& begun, int place, std::size_t reservedBytes);
    void open(BegunFile& begun);
    std::shared_ptr<LabelReader> labelsFor(const QString& image);
    Decoded decode(BegunFile& begun, int place);
    void dropFirst();

    const BatchJob& m_job;
    RegionMasks m_masks;
    OperandReader m_operands;
    std::shared_ptr<LabelReader> m_lastLabels; // Under the mutex. Many images may share one label image.
    std::optional<StatisticsTable> m_ruled;    // If the job has rules, which may reach for channels that a file lacks.

    mutable std::mutex m_mutex;
    std::condition_variable m_frameReady;
    std::deque<std::shared_ptr<BegunFile>> m_begun; // In the job's order.
    qsizetype m_nextFile = 0;
    std::size_t m_readyBytes = 0;
    std::size_t m_takenBytes = 0;
    std::size_t m_decodingBytes = 0;
    std::size_t m_expectedBytes; // Of the next frame, going by the recent ones.
    double m_decodeMs = 0;
    std::atomic<bool> m_stopping = false;
    std::exception_ptr m_failure; // Something that is the fault of no file. take() throws it.
    int m_decoding = 0;           // Frames, at this moment.
    int m_maxDecoding;
    JobQueue m_queue; // Last, as its end waits for the jobs that use all the rest.
};

} // namespace pixtally
