#include "window/ui/grid/tools/row_typing.h"

#include "core/grid/drawing.h"
#include "core/grid/lattice.h"
#include "io/formats/characters.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace gridwright {

namespace {

bool isSeparator(const QString& character)
{
    return character == u" " || character == u"," || character == u";";
}

bool startsWithDigit(const Symbol& symbol)
{
    return !symbol.text.empty() && symbol.text.front() >= '0' && symbol.text.front() <= '9';
}

bool hasLongCosts(const Legend& legend)
{
    return legend.numbersAreCosts() &&
           std::any_of(legend.symbols().begin(), legend.symbols().end(), [](const Symbol& symbol) {
               return symbol.standsForNumbers() || (startsWithDigit(symbol) && symbol.text.size() > 1);
           });
}

} // namespace

RowTyping::RowTyping(GridView& view, GridSession& session) : m_view(view), m_session(session) {}

void RowTyping::type(const QString& text)
{
    const std::string typed = text.toStdString();
    for (std::string_view rest = typed; !rest.empty();)
        typeCharacter(toQString(takeSymbol(rest)));
}

void RowTyping::typeCharacter(const QString& character)
{
    const Board& board = m_session.document().board();
    if (const Area area = m_view.selectedArea(); area.size().cells() > 1) {
        m_session.model().fill(area, character);
    } else if (isSeparator(character) && startsWithDigit(floorSymbol(board))) {
        return;
    } else if (m_cursorState == CursorState::AfterLastCell) {
        emit m_session.document().refused(
            tr("The grid is full. Edit > Rows and Columns > Resize Grid makes room for more."));
    } else if (hasLongCosts(board.legend) && (character.front().isDigit() || character == u"-" || character == u".")) {
        QLineEdit& editor = m_view.editCell();
        editor.setText(character);
        editor.installEventFilter(this);
    } else {
        setAndAdvance(character);
    }
}

void RowTyping::setAndAdvance(const QString& text)
{
    const Position at = m_view.cursorCell();
    const Board& board = m_session.document().board();
    const Lattice* const lattice = board.tiling.lattice();
    const GridSize size =
        lattice ? GridSize{lattice->roomsInRow(at.row), lattice->roomsSize().height} : board.grid.size();
    if (!m_session.model().setData(m_session.model().index(at.row, at.column), text, Qt::EditRole))
        return;
    if (at.column + 1 < size.width)
        moveTo(at + Position{0, 1}, CursorState::InRow);
    else if (at.row + 1 < size.height)
        moveTo({at.row + 1, 0}, CursorState::AfterFullRow);
    else
        moveTo(at, CursorState::AfterLastCell);
}

void RowTyping::startNextRow()
{
    const Position at = m_view.cursorCell();
    if (m_cursorState == CursorState::AfterFullRow)
        moveTo(at, CursorState::InRow);
    else if (at.row + 1 < m_session.model().rowCount({}))
        moveTo({at.row + 1, 0}, CursorState::InRow);
    else
        moveTo(at, CursorState::AfterLastCell);
}

void RowTyping::stepBack()
{
    const Position at = m_view.cursorCell();
    if (m_cursorState == CursorState::AfterFullRow)
        moveTo({at.row - 1, m_session.model().columnCount({}) - 1}, CursorState::InRow);
    else
        moveTo(m_cursorState == CursorState::AfterLastCell ? at : at - Position{0, 1}, CursorState::InRow);
}

void RowTyping::moveTo(Position at, CursorState state)
{
    m_view.select(at, at);
    m_view.scrollTo(m_view.currentIndex(), GridView::EnsureVisible);
    m_cursorState = state;
}

bool RowTyping::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!isEnter && !isSeparator(key.text()))
        return false;
    const QString number = static_cast<QLineEdit*>(watched)->text();
    m_view.abandonEditing();
    setAndAdvance(number);
    if (isEnter)
        startNextRow();
    return true;
}

} // namespace gridwright
