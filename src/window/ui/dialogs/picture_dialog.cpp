#include "window/ui/dialogs/picture_dialog.h"

#include "io/messages/job_messages.h"
#include "render/export/drawing_file.h"
#include "ui_picture_dialog.h"
#include "window/ui/dialogs/remembered_fields.h"
#include "window/ui/help/manual_window.h"

#include <QPushButton>

namespace gridwright {

namespace {

Preview::Shown previewOfPixels(const Board& board, const Overlay& overlay, const PictureOptions& options,
                               QSize available, const Control& control)
{
    constexpr std::int64_t maxCells = 4'000'000;
    constexpr int pixelsPerCellOfWork = 16;
    const int workPerCell = std::max(options.cellPixels * options.cellPixels / pixelsPerCellOfWork, 1);
    if (board.grid.size().cells() * workPerCell > maxCells)
        return {};
    const auto picture = pictureOf(board, overlay, options, control);
    return {picture ? picture->scaled(available, Qt::KeepAspectRatio, Qt::SmoothTransformation) : QImage()};
}

Preview::Shown previewOfDrawing(PictureKind kind, const Board& board, const Overlay& overlay,
                                const PictureOptions& options, QSize available)
{
    constexpr std::int64_t maxCells = 250'000;
    if (board.grid.size().cells() > maxCells)
        return {};
    const auto preview = drawingPreview(kind, board, overlay, options, available);
    if (!preview)
        return {.text = describe(preview.error(), Audience::Window), .isGood = false};
    return {.image = preview->image, .finding = preview->facts};
}

} // namespace

PictureDialog::PictureDialog(Board board, Overlay result, bool showsGuessedEnds, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PictureDialog>()), m_board(std::move(board)),
      m_result(std::move(result)), m_showsGuessedEnds(showsGuessedEnds)
{
    m_ui->setupUi(this);
    ManualWindow::offerIn(*this, "puzzles.md#drawings-and-cutting");
    for (QWidget* field : QWidgetList{m_ui->cellSize, m_ui->withResult})
        field->setProperty("isForgotten", true);
    rememberFields(*this, "picture");
    m_ui->withResult->setEnabled(m_result.route || !m_result.annotations.empty() || m_result.trace ||
                                 !m_result.tints.empty());
    const auto offerResult = [this] {
        // A cutter would cut along the route too.
        m_ui->withResult->setChecked(m_ui->withResult->isEnabled() && !options().isForCutting);
    };
    offerResult();

    connect(m_ui->forCutting, &QCheckBox::toggled, this, offerResult);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this, offerResult] {
        if (m_ui->forCutting->isChecked())
            offerResult();
        updatePreview();
    });
    connect(m_ui->style, &StyleBox::changed, this, &PictureDialog::updatePreview);
    connect(m_ui->cellSize, &QSpinBox::valueChanged, this, &PictureDialog::updatePreview);
    for (const QDoubleSpinBox* length : {m_ui->realWidth, m_ui->wallThickness})
        connect(length, &QDoubleSpinBox::valueChanged, this, &PictureDialog::updatePreview);
    for (const QCheckBox* choice : {m_ui->withResult, m_ui->forCutting})
        connect(choice, &QCheckBox::toggled, this, &PictureDialog::updatePreview);
    connect(m_ui->preview, &Preview::drawn, this, [this](const QString& text, bool isGood) {
        const auto* const facts = std::any_cast<DrawingFacts>(&m_ui->preview->finding());
        m_ui->facts->setText(facts && isGood ? textOfFacts(*facts) : text);
        m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isGood);
    });
    updatePreview();
}

PictureDialog::~PictureDialog() = default;

QString PictureDialog::textOfFacts(const DrawingFacts& facts)
{
    const auto withSize = [size = facts.millimetres](const QString& text) {
        return text.arg(size.width(), 0, 'f', 1).arg(size.height(), 0, 'f', 1);
    };
    if (facts.piecesOfWall == 0)
        return withSize(tr("Size: %L1 × %L2 mm"));
    return withSize(tr("Size: %L1 × %L2 mm, separate pieces of wall: %3")).arg(facts.piecesOfWall);
}

QString PictureDialog::kindName() const
{
    return m_ui->kind->currentText();
}

PictureKind PictureDialog::kind() const
{
    constexpr std::array kinds{PictureKind::Png, PictureKind::Svg, PictureKind::Pdf};
    return kinds.at(m_ui->kind->currentIndex());
}

PictureOptions PictureDialog::options() const
{
    PictureOptions chosen{.guessedEnds = m_showsGuessedEnds, .style = StyleBox::stored()};
    if (!isDrawingKind(kind())) {
        chosen.cellPixels = m_ui->cellSize->value();
        return chosen;
    }
    if (m_ui->realWidth->value() > 0)
        chosen.width = std::max(Length{m_ui->realWidth->value()}, narrowestPicture);
    chosen.isForCutting = m_ui->forCutting->isChecked();
    if (chosen.isForCutting)
        chosen.style.lineWidth = 0;
    if (chosen.isForCutting && m_ui->wallThickness->value() > 0)
        chosen.wallThickness = Length{m_ui->wallThickness->value()};
    return chosen;
}

bool PictureDialog::includesResult() const
{
    return m_ui->withResult->isChecked();
}

void PictureDialog::updatePreview()
{
    const PictureOptions chosen = options();
    const bool isDrawing = isDrawingKind(kind());
    m_ui->form->setRowVisible(m_ui->cellSize, !isDrawing);
    m_ui->form->setRowVisible(m_ui->realWidth, isDrawing);
    m_ui->form->setRowVisible(m_ui->forCutting, isDrawing);
    m_ui->form->setRowVisible(m_ui->wallThickness, chosen.isForCutting);
    m_ui->wallThickness->setEnabled(m_board.tiling.hasLatticePassages() ||
                                    chosen.style.tilingOf(m_board, true).isRooms());
    m_ui->style->setLineWidthVisible(!chosen.isForCutting);
    m_ui->preview->draw([board = m_board, overlay = includesResult() ? m_result : Overlay(), chosen,
                         fileKind = kind()](QSize available, const Control& control) {
        return isDrawingKind(fileKind) ? previewOfDrawing(fileKind, board, overlay, chosen, available)
                                       : previewOfPixels(board, overlay, chosen, available, control);
    });
}

} // namespace gridwright
