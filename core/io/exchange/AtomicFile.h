#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <string>

class QFile;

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
    int createDraft(unsigned permissions);
    void require(bool succeeded) const;

    QString m_path;
    // These two are bytes, as the system takes them.
    std::string m_target; // What the path leads to, so that a link stays a link.
    std::string m_draftName;
    bool m_isDraftNamed = false;
    std::unique_ptr<QFile> m_file;
};

// A failure, thrown as ErrorCode::CannotWrite, leaves an earlier file whole.
void writeFileAtomically(const QString& path, const QByteArray& contents);

} // namespace pixtally
