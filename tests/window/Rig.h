#pragma once

#include "app/canvas/Canvas.h"
#include "app/window/Launch.h"
#include "app/window/MessageBar.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace pixtally::test {

using Pixel = std::function<double(int x, int y, int frame)>;
using Row = QMap<QString, QString>;

// One-channel pages.
void writeTiff(const QString& path, Size size, SampleType type, int frames, const Pixel& pixel);
QByteArray contentsOf(const QString& path);
// What a shell command prints, with the program on its path and on the window's device.
QByteArray outputOf(const QString& command, int patienceMs = 120000);
QStringList recoveryFilesIn(const QString& home);
// For tables without quoted cells.
QList<Row> rowsOf(const QByteArray& table, char separator = ',');

// Gives the process settings and a data folder of its own, both empty unless a folder is given.
class Home {
public:
    explicit Home(const QString& shared = {});

    QString path(const QString& name = {}) const { return m_root + u'/' + name; }

private:
    QTemporaryDir m_folder;
    QString m_root;
};

// The real window, driven by events.
class Rig {
public:
    explicit Rig(const QString& sharedHome = {});

    QString path(const QString& name = {}) const { return m_home.path(name); }
    Program& work() const { return m_launcher.work(); }
    Document& document() const { return work().document; }
    MainWindow& window() const { return m_launcher.window(); }
    Canvas& canvas() const { return child<Canvas>(); }
    MessageBar& banner() const { return child<MessageBar>(); }
    template <typename Widget>
    Widget& child(const QString& name = {}) const {
        return *window().findChild<Widget*>(name);
    }

    // Waits until no work is left and the figures are complete. False if that never happens.
    [[nodiscard]] bool settle() const;
    [[nodiscard]] bool open(const QString& file) const;
    [[nodiscard]] bool openNew(Size size, SampleType type, const Pixel& pixel, int frames = 1) const;
    void trigger(const QString& actionId) const;
    // The button of that text in a banner. False if there is none.
    [[nodiscard]] bool choose(const QString& text) const;
    // Into a field, or the first one inside the named widget, followed by Enter.
    void type(const QString& fieldName, const QString& text) const;

    // Positions are in image pixels.
    void mouse(QEvent::Type type, QPointF at, Qt::KeyboardModifiers modifiers = {}, bool held = true) const;
    void drag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) const;
    void click(QPointF at, Qt::KeyboardModifiers modifiers = {}) const { drag({at}, modifiers); }

    Mask currentMask() const { return document().current()->mask; }
    const Statistics& figures(int region = 0, int channel = 0) const;
    // Through a real export.
    QList<Row> exportedStatistics() const;

    // Each acts on the next modal dialog of its kind, once that is on show.
    void onNextDialog(const std::function<bool(QWidget*)>& act) const;
    void answerFileDialog(const QString& file) const;
    void answerMessage(QMessageBox::ButtonRole role) const;

private:
    Home m_home;
    Launcher m_launcher;
};

} // namespace pixtally::test
