#include "app/cli/Cli.h"

#include "app/cli/Commands.h"
#include "app/cli/Completion.h"
#include "app/cli/SamplesCommand.h"
#include "app/samples/Samples.h"
#include "app/text/ErrorText.h"
#include "app/text/Language.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Signatures.h"
#include "core/io/settings/Spelling.h"

#include <QApplication>
#include <QFileInfo>

#include <clocale>

namespace pixtally::cli {
namespace {

// How many words one of Qt's own options takes up, itself included; 0 for any other word.
int qtOptionLength(const QString& word) {
    static const QStringList withValue{
        "platform",    "platformpluginpath", "platformtheme", "plugin",  "qwindowgeometry", "geometry",
        "qwindowicon", "qwindowtitle",       "title",         "session", "display",         "style",
        "stylesheet",  "qmljsdebugger"};
    static const QStringList alone{"reverse", "widgetcount", "nograb", "dograb"};
    const QString name = word.mid(word.startsWith(u"--") ? 2 : 1).section(u'=', 0, 0);
    if (withValue.contains(name))
        return word.contains(u'=') ? 1 : 2;
    return alone.contains(name) ? 1 : 0;
}

// The window says so itself if a file with such an ending is missing.
bool isForWindow(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    return isRegularFile(path) || isZarrFolder(path) || ending == u"pixtally" || imageFileEndings().contains(ending);
}

void printUnlessWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtWarningMsg)
        printLine(message);
}

// Qt never sees the user's arguments, of which it would take some for its own.
class Application {
public:
    Application() { start<QCoreApplication>(); }

    void enableDrawing() {
        // A desktop's theme plug-in would look for a display.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns of a missing XDG_RUNTIME_DIR, which a server or a scheduled job need not have.
        const QtMessageHandler usual = qInstallMessageHandler(printUnlessWarning);
        start<QApplication>();
        qInstallMessageHandler(usual);
    }

private:
    template <typename Kind>
    void start() {
        m_application.reset();
        m_application = std::make_unique<Kind>(m_argc, m_argv.data());
        // Qt has just set the user's locale, which would change how C libraries read numbers.
        std::setlocale(LC_NUMERIC, "C");
        installLanguage();
    }

    std::string m_name = "pixtally";
    int m_argc = 1;
    std::array<char*, 2> m_argv{m_name.data(), nullptr};
    std::unique_ptr<QCoreApplication> m_application;
};

ExitStatus dispatch(const Arguments& arguments, Application& application, const QElapsedTimer& clock) {
    if (arguments.wantsHelp() || arguments.wantsVersion()) {
        printResult(arguments.wantsHelp() ? Usage::help(arguments.command()).toUtf8()
                                          : QByteArray("pixtally " PIXTALLY_VERSION "\n"));
        return Done;
    }
    if (arguments.command() == Command::Devices) {
        if (!arguments.files().isEmpty()) {
            throw UsageError(QCoreApplication::translate("Cli", "\"pixtally devices\" takes no file. Leave out \"%1\".")
                                 .arg(arguments.files().first()));
        }
        return Commands::devices();
    }
    if (arguments.command() == Command::Samples)
        return writeSamples(arguments.files());
    const Plan plan = Planner::plan(arguments);
    if (arguments.command() == Command::Info)
        return Commands::info(plan);
    if (arguments.command() == Command::Regions)
        return Commands::regions(plan);
    if (plan.drawsChart || arguments.command() == Command::Render)
        application.enableDrawing();
    if (arguments.command() == Command::Render)
        return Commands::render(plan, arguments, clock);
    return arguments.command() == Command::Filter ? Commands::filter(plan, clock) : Commands::measure(plan, clock);
}

} // namespace

bool wantsCommandLine(int argc, char** argv) {
    bool optionsEnded = false;
    bool hasFile = false;
    for (int i = 1; i < argc; ++i) {
        const QString word = fileNameFromBytes(argv[i]);
        if (optionsEnded || !word.startsWith(u'-')) {
            const bool isFirst = !std::exchange(hasFile, true);
            if ((isFirst && !optionsEnded && Usage::commandNames().contains(word)) || !isForWindow(word))
                return true;
        } else if (word == u"--") {
            optionsEnded = true;
        } else if (const int length = qtOptionLength(word)) {
            i += length - 1;
        } else if (word == u"--memory" && i + 1 < argc && parseByteCount(QString::fromLocal8Bit(argv[i + 1]))) {
            ++i;
        } else if (sampleOfOption(word) == nullptr) {
            return true;
        }
    }
    return false;
}

int run(int& argc, char** argv) {
    QElapsedTimer clock;
    clock.start();
    keepFreedMemory();
    Application application;
    try {
        const QStringList words = commandLineWords(argc, argv);
        if (words.value(1) != u"--complete")
            return dispatch(Arguments(words), application, clock);
        for (const QString& word : completionsOf(words.mid(2)))
            printResult(word.toUtf8() + '\n');
        return Done;
    } catch (const UsageError& error) {
        printMessage(error.message());
        printLine(QCoreApplication::translate("Cli", "\"pixtally --help\" lists the commands and options."));
        return WrongUsage;
    } catch (const Error& error) {
        printMessage(errorText(error));
    } catch (const std::bad_alloc&) {
        printMessage(errorText(Error(ErrorCode::OutOfMemory)));
    }
    return Failed;
}

} // namespace pixtally::cli
