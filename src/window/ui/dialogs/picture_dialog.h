#pragma once

#include "render/export/picture.h"

#include <QDialog>

#include <memory>

namespace gridwright {

struct DrawingFacts;

namespace Ui {
class PictureDialog;
}

/// Asks how to export a grid as a picture or a drawing, with a live preview.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(Board board, Overlay result, bool showsGuessedEnds, QWidget* parent);
    ~PictureDialog() override;

    /// "PNG", "SVG" or "PDF".
    QString kindName() const;
    PictureOptions options() const;
    bool includesResult() const;

private:
    static QString textOfFacts(const DrawingFacts& facts);
    PictureKind kind() const;
    void updatePreview();

    std::unique_ptr<Ui::PictureDialog> m_ui;
    Board m_board;
    Overlay m_result;
    bool m_showsGuessedEnds;
};

} // namespace gridwright
