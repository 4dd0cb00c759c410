#pragma once

#include <QLineEdit>

#include <optional>

class QCompleter;
class QStringListModel;

namespace pixtally {

// A line for a formula, which completes the word at the cursor and marks a mistake where it is.
class FormulaField : public QLineEdit {
    Q_OBJECT

public:
    explicit FormulaField(QWidget* parent = nullptr);

    // Names as they are written, and functions as they are called, of which only the name and bracket are put in.
    void addWords(const QStringList& words);
    // In characters from 1, after any leading spaces.
    void markMistake(std::optional<int> place);
    std::optional<int> mistake() const { return m_mistake; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString wordAtCursor() const;
    void offerWords();
    void complete(const QString& word);

    QStringListModel* m_words;
    QCompleter* m_completer;
    std::optional<int> m_mistake;
};

} // namespace pixtally
