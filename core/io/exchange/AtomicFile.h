#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

class QSaveFile;

namespace pixtally {

// A file that takes its name only on commit(). Every failure is thrown as ErrorCode::CannotWrite.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    ~AtomicFile();

    void write(QByteArrayView bytes);
    // For a library that does its own writing, instead of write().
    int descriptor() const;
    void commit();

    [[noreturn]] void fail(const QString& cause) const;

private:
    std::unique_ptr<QSaveFile> m_file;
};

// A failure, thrown as ErrorCode::CannotWrite, leaves an earlier file whole.
void writeFileAtomically(const QString& path, const QByteArray& contents);

} // namespace pixtally
