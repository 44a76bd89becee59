#include "window/ui/gradebook/answer_text_view.h"

#include "io/classroom/grading.h"
#include "io/classroom/submissions.h"
#include "render/fixed_font.h"

#include <algorithm>

namespace gridwright {

AnswerTextView::AnswerTextView(QWidget* parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(fixedFont());
}

void AnswerTextView::showFile(const AnswerFile& file, GridSize mazeSize)
{
    m_reader.start(
        [file, mazeSize](const Control& control) -> std::optional<QString> {
            // The editor is slow with very long lines. A program's last words are usually its answer.
            constexpr qsizetype edge = 10'000;
            const auto read = textOfAnswer(file, mazeSize, control);
            if (!read || (read->text.isEmpty() && kindOfFile(file.path) != FileKind::Answer))
                return std::nullopt;
            const QString& text = read->text;
            return text.size() <= 2 * edge ? text : QString(text.first(edge) + "\n…\n" + text.last(edge));
        },
        [this, mazeSize](const std::optional<QString>& text) {
            setPlaceholderText(text ? tr("The file is empty.") : tr("This file cannot be shown here."));
            // A list is easier to read if it wraps, but a grid is not.
            const QStringList lines = text.value_or(QString()).split(u'\n');
            const bool hasGrid = std::ranges::count_if(lines, [&](const QString& line) {
                                     return line.size() >= mazeSize.width;
                                 }) >= mazeSize.height;
            setLineWrapMode(hasGrid ? NoWrap : WidgetWidth);
            if (toPlainText() != text)
                setPlainText(text.value_or(QString()));
        });
}

void AnswerTextView::showNothing(const QString& remark)
{
    m_reader.cancel();
    clear();
    setPlaceholderText(remark);
}

} // namespace gridwright
