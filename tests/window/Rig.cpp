#include "tests/window/Rig.h"

#include "core/compute/Devices.h"
#include "core/io/exchange/TiffWriter.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace pixtally::test {

void writeTiff(const QString& path, Size size, SampleType type, int frames, const Pixel& pixel) {
    TiffWriter writer(path, {.size = size, .type = type}, frames);
    for (int frame = 0; frame < frames; ++frame) {
        const auto fill = [&](PixelRect area, std::byte* band) {
            visitSampleType(type, [&](auto zero) {
                if constexpr (std::is_arithmetic_v<decltype(zero)>) {
                    for (int i = 0; i < area.height * size.width; ++i)
                        reinterpret_cast<decltype(zero)*>(band)[i] =
                            static_cast<decltype(zero)>(pixel(i % size.width, area.y + i / size.width, frame));
                }
            });
        };
        writer.addPage({.size = size, .type = type, .fill = fill}, {});
    }
    writer.commit();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray outputOf(const QString& command, int patienceMs) {
    QProcess shell;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QFileInfo(PIXTALLY_PROGRAM).path() + u':' + environment.value("PATH"));
    shell.setProcessEnvironment(environment);
    shell.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // Left to itself, a command gives a short job to the CPU, whose last digits may differ from a GPU's.
    const QString onOwnDevice = R"(pixtally() { name=$1; shift; command pixtally "$name" --device %1 "$@"; }; )";
    shell.start("sh", {"-c", onOwnDevice.arg(chooseDevice(listDevices(), {}).index) + command});
    return shell.waitForFinished(patienceMs) ? shell.readAllStandardOutput() : QByteArray();
}

QStringList recoveryFilesIn(const QString& home) {
    QStringList files;
    for (QDirIterator each(home + "/data", {"*.pixtally"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        files.append(each.next());
    return files;
}

QList<Row> rowsOf(const QByteArray& table, char separator) {
    const QStringList lines = QString::fromUtf8(table).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    const QStringList names = lines.value(0).split(QLatin1Char(separator));
    QList<Row> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(QLatin1Char(separator));
        Row& row = rows.emplace_back();
        for (int i = 0; i < names.size(); ++i)
            row[names[i]] = cells.value(i);
    }
    return rows;
}

Home::Home(const QString& shared) : m_root(shared.isEmpty() ? m_folder.path() : shared) {
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
}

Rig::Rig(const QString& sharedHome) : m_home(sharedHome) {
    window().resize(1280, 720);
    window().activateWindow();
    if (!QTest::qWaitForWindowExposed(&window()))
        qFatal("The window did not appear");
}

bool Rig::settle() const {
    const auto isIdle = [this] {
        return work().tasks.running().empty() && work().measurer.isSettled() &&
               work().objectFinder.measurer().isSettled() && work().highlighter.isCurrent() &&
               work().plotter.isSettled();
    };
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    do {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::usleep(200);
    } while (!isIdle() && !deadline.hasExpired());
    return isIdle();
}

bool Rig::open(const QString& file) const {
    work().opener.open({file});
    return settle() && banner().message().isEmpty() && document().image();
}

bool Rig::openNew(Size size, SampleType type, const Pixel& pixel, int frames) const {
    writeTiff(path("image.tif"), size, type, frames, pixel);
    return open(path("image.tif"));
}

void Rig::trigger(const QString& actionId) const {
    window().actions()[actionId]->trigger();
}

bool Rig::choose(const QString& text) const {
    for (QPushButton* button : banner().findChildren<QPushButton*>()) {
        if (button->text() == text && !button->parentWidget()->isHidden()) {
            button->click();
            return settle();
        }
    }
    return false;
}

void Rig::type(const QString& fieldName, const QString& text) const {
    auto* field = window().findChild<QLineEdit*>(fieldName);
    if (field == nullptr)
        field = child<QWidget>(fieldName).findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void Rig::mouse(QEvent::Type type, QPointF at, Qt::KeyboardModifiers modifiers, bool held) const {
    const QPointF position = canvas().viewport().imageToWidget().map(at);
    QMouseEvent event(type, position, canvas().mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      held && type != QEvent::MouseButtonRelease ? Qt::LeftButton : Qt::NoButton, modifiers);
    QApplication::sendEvent(&canvas(), &event);
}

void Rig::drag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers) const {
    mouse(QEvent::MouseMove, points.first(), modifiers, false);
    mouse(QEvent::MouseButtonPress, points.first(), modifiers);
    for (const QPointF& point : points.mid(1))
        mouse(QEvent::MouseMove, point, modifiers);
    mouse(QEvent::MouseButtonRelease, points.last(), modifiers);
}

const Statistics& Rig::figures(int region, int channel) const {
    return work().measurer.measured()->measurement.result.regions.at(region)->at(channel).statistics;
}

QList<Row> Rig::exportedStatistics() const {
    QFile::remove(path("statistics.csv"));
    work().exporter.exportTable(path("statistics.csv"), ReportKind::Statistics);
    return settle() ? rowsOf(contentsOf(path("statistics.csv"))) : QList<Row>();
}

void Rig::onNextDialog(const std::function<bool(QWidget*)>& act) const {
    auto* timer = new QTimer(&window());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, act] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog != nullptr && act(dialog)) {
            timer->stop();
            timer->deleteLater();
        }
    });
    timer->start(5);
}

void Rig::answerFileDialog(const QString& file) const {
    onNextDialog([file](QWidget* dialog) {
        if (qobject_cast<QFileDialog*>(dialog) == nullptr)
            return false;
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        return QMetaObject::invokeMethod(dialog, "accept");
    });
}

void Rig::answerMessage(QMessageBox::ButtonRole role) const {
    onNextDialog([role](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box == nullptr)
            return false;
        const QList<QAbstractButton*> buttons = box->buttons();
        (*std::ranges::find(buttons, role, [box](QAbstractButton* each) { return box->buttonRole(each); }))->click();
        return true;
    });
}

} // namespace pixtally::test
