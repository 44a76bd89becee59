#pragma once

#include "window/activities/result_output.h"

#include <QPlainTextEdit>

namespace gridwright {

/// Shows the text of a result, with the result's own characters in colour. A grid gets the largest font in which it
/// fits.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit OutputView(QWidget* parent = nullptr);

    /// If a grid does not fit, it is scrolled to `focus`, whose coordinates are shares of its width and height.
    void showOutput(const OutputText& output, RouteForm form, QPointF focus);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class MarkHighlighter;

    void fitFont();

    MarkHighlighter* m_highlighter;
    QString m_text;
    QSize m_gridCharacters; ///< This is the size of the text in characters. It is not valid for a list.
    QPointF m_focus;
};

} // namespace gridwright
