#pragma once

#include "io/classroom/answer_files.h"
#include "window/document/work/worker.h"

#include <QPlainTextEdit>

namespace gridwright {

/// Shows what a student's file says. It reads the file in a worker.
class AnswerTextView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit AnswerTextView(QWidget* parent = nullptr);

    void showFile(const AnswerFile& file, GridSize mazeSize);
    /// Shows a remark in place of a text.
    void showNothing(const QString& remark);

private:
    Worker m_reader;
};

} // namespace gridwright
