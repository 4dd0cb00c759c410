// pixtally._core, which only the package's own Python uses. _core.pyi says what each function takes.

#include "app/cli/MeasureRun.h"
#include "app/python/Call.h"
#include "app/python/Columns.h"
#include "core/compute/KernelCache.h"
#include "core/io/decode/Units.h"
#include "core/io/report/FileInfo.h"

#include <QJsonDocument>

namespace pixtally::python {
namespace {

using Words = std::vector<std::string>;
// A frame, its pool, and the ends of its threshold.
using PlainFrameOrder = std::tuple<int, int, std::optional<std::pair<double, double>>>;

py::dict bytesToPython(const BytesByPool& pools) {
    py::dict all;
    for (const auto& [pool, bytes] : pools)
        all[py::int_(pool)] = py::bytes(bytes);
    return all;
}

py::list optionsOf(const std::string& name) {
    const auto command = static_cast<cli::Command>(cli::Usage::commandNames().indexOf(QString::fromStdString(name)));
    py::list options;
    for (const OptionSpec& option : cli::Usage::options()) {
        if (cli::Usage::takes(command, option))
            options.append(py::make_tuple(option.name, option.valueName, option.repeatable, option.help));
    }
    return options;
}

py::tuple tableOf(Call& call, const std::function<void(cli::MeasureRun&, const cli::Plan&)>& measure) {
    Columns columns;
    QJsonArray fits;
    call.run([&](const cli::Plan& plan) {
        if (plan.drawsChart)
            throw cli::UsageError(QCoreApplication::translate(
                "Session", "Only the command draws charts. Plot the table that is returned."));
        cli::MeasureRun run(plan, call, std::bind_front(&Columns::append, &columns));
        measure(run, plan);
        const cli::ExitStatus status = run.finish({});
        fits = run.fits();
        return status;
    });
    return call.outcome(py::make_tuple(columns.toPython(), py::bytes(QJsonDocument(fits).toJson().toStdString())));
}

py::tuple measure(const Words& words, const py::list& loans) {
    Call call(words, loans);
    return tableOf(call, [](cli::MeasureRun& run, const cli::Plan& plan) {
        run.useEngine(Session::shared().engine(plan.device));
        run.measureAll();
    });
}

py::tuple measureChunks(const Words& words, const py::list& loans, const py::function& runPass) {
    Call call(words, loans);
    const auto runInPython = [&](const ChunkPass& pass) {
        std::vector<PlainFrameOrder> frames;
        frames.reserve(pass.frames.size());
        for (const auto& [frame, pool, range] : pass.frames)
            frames.emplace_back(frame, pool, range ? std::optional(std::pair(range->low, range->high)) : std::nullopt);
        BytesByPool tallies;
        call.callBack([&] {
            tallies = runPass(frames, bytesToPython(pass.scans), std::pair(pass.margin.height, pass.margin.width))
                          .cast<BytesByPool>();
        });
        return tallies;
    };
    return tableOf(call, [&](cli::MeasureRun& run, const cli::Plan&) { run.measureChunks(runInPython); });
}

py::tuple tallyOfChunk(const Words& words, const py::list& loans, const py::list& chunks,
                       const std::vector<PlainFrameOrder>& frames, const BytesByPool& scans,
                       const std::array<int, 4>& rect) {
    ChunkPass pass{.scans = scans};
    for (const auto& [frame, pool, range] : frames)
        pass.frames.push_back(
            {frame, pool, range ? std::optional(ValueRange{range->first, range->second}) : std::nullopt});
    const BorrowedArrays pixels(chunks);
    Call call(words, loans);
    BytesByPool tallies;
    call.run([&](const cli::Plan& plan) {
        LentArrays::offer(&pixels.lent());
        tallies = tallyChunk(Session::shared().engine(plan.device), plan.job, pass,
                             {rect[0], rect[1], rect[2], rect[3]}, call.shower());
        return cli::Done;
    });
    return call.outcome(bytesToPython(tallies));
}

py::dict merge(const std::vector<BytesByPool>& parts) {
    BytesByPool merged;
    {
        const WithoutGil others;
        merged = mergeTallies(parts);
    }
    return bytesToPython(merged);
}

py::tuple readFrame(const Words& words, int index, int level) {
    Call call(words, py::list());
    std::optional<PlainFrame> samples;
    call.run([&](const cli::Plan& plan) {
        ImageFile image(plan.job.files.first(), plan.job.readOptions());
        const FramePtr frame = image.readLevel(index, level, call.shower());
        Notices notices = noticesFor(image.path(), *frame, plan.job.settings);
        dropPixelSizeNotices(notices);
        cli::NoticePrinter(call).print(notices);
        samples.emplace(*frame, call.shower());
        return cli::Done;
    });
    return call.outcome(py::cast(std::move(samples)));
}

py::tuple info(const Words& words) {
    Call call(words, py::list());
    FileInfo found;
    call.run([&](const cli::Plan& plan) {
        ImageFile image(plan.job.files.first(), plan.job.readOptions());
        found = fileInfoOf(image, plan.job.settings);
        cli::NoticePrinter(call).print(found.notices);
        return cli::Done;
    });
    return call.outcome(py::bytes(found.json.toStdString()));
}

template <void (Session::*Step)()>
void onSession() {
    const WithoutGil others;
    (Session::shared().*Step)();
}

} // namespace
} // namespace pixtally::python

PYBIND11_MODULE(_core, module) {
    using namespace pixtally::python;
    pixtally::prepareKernelCache();
    module.attr("version") = PIXTALLY_VERSION;
    py::class_<PlainFrame>(module, "PlainFrame", py::buffer_protocol()).def_buffer(&PlainFrame::buffer);
    module.def("options", optionsOf);
    module.def("measure", measure);
    module.def("measure_chunks", measureChunks);
    module.def("tally_chunk", tallyOfChunk);
    module.def("merge", merge);
    module.def("read", readFrame);
    module.def("info", info);
    module.def("before_fork", onSession<&Session::beforeFork>);
    module.def("after_fork", [] { Session::shared().afterFork(); });
    module.def("close", onSession<&Session::close>);
}
