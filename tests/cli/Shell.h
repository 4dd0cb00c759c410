#pragma once

#include "tests/exchange/Files.h"

#include <QProcess>

namespace pixtally::test {

struct Outcome {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

// Runs a line in sh, with the built pixtally on the path, in English and with no display.
inline Outcome shell(const QString& line) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PATH", PROGRAM_DIR ":" + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("sh", {"-c", line});
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

// The named columns of a CSV that has no quoted cell: cells joined by commas, rows by spaces.
inline QByteArray columnsOf(const QByteArray& csv, const QByteArray& names) {
    const QByteArrayList lines = csv.trimmed().replace('\r', "").split('\n');
    const QByteArrayList header = lines.first().split(',');
    QByteArrayList rows;
    for (const QByteArray& line : lines.mid(1)) {
        QByteArrayList cells;
        for (const QByteArray& name : names.split(','))
            cells.append(line.split(',').value(header.indexOf(name), "?"));
        rows.append(cells.join(','));
    }
    return rows.join(' ');
}

} // namespace pixtally::test
