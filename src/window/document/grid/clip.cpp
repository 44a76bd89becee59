#include "window/document/grid/clip.h"

#include "core/grid/reshape.h"
#include "io/formats/characters.h"
#include "io/formats/save/writing.h"

#include <QBuffer>

namespace gridwright {

namespace {

/// Cells of this MIME type are a JSON list of rows. Stamps are stored in the same form.
constexpr char cellsType[] = "application/x-gridwright-cells-v1";
constexpr char cellsTarget[] = "json";
constexpr char plainType[] = "text/plain";

bool needsSeparators(const Legend& legend)
{
    return std::any_of(legend.symbols().begin(), legend.symbols().end(),
                       [](const Symbol& symbol) { return symbolCount(symbol.text) > 1; });
}

/// Writes one line for each row, with tabs between the cells if any symbol is longer than one character.
QString plainTextOf(const Board& board, Area area)
{
    const std::string_view separator = needsSeparators(board.legend) ? "\t" : "";
    std::string text;
    for (Position at{area.top, 0}; at.row < area.bottom; ++at.row) {
        for (at.column = area.left; at.column < area.right; ++at.column) {
            text += board.roleAt(at) == Role::Missing ? " " : board.textAt(at);
            text += at.column + 1 < area.right ? separator : "\n";
        }
    }
    return QString::fromStdString(text);
}

QByteArray listOf(const Board& board, Area area)
{
    QByteArray list;
    writeResult(cropped(board, area), freshSource(cellsTarget), ResultLayout::AsRead, [&list](QByteArrayView piece) {
        list.append(piece);
        return true;
    });
    return list;
}

class CopiedCells : public QMimeData {
public:
    CopiedCells(Board from, Area part) : board(std::move(from)), area(part) {}

    QStringList formats() const override { return {plainType, cellsType}; }

    Board board;
    Area area;

protected:
    QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override
    {
        if (type == QLatin1String(cellsType))
            return listOf(board, area);
        return type.startsWith(QLatin1String(plainType)) ? plainTextOf(board, area) : QVariant();
    }
};

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Board& board, Area area)
{
    return std::make_unique<CopiedCells>(board, area);
}

Clip::Clip(const QMimeData* mime)
{
    if (const auto* copied = dynamic_cast<const CopiedCells*>(mime))
        m_copied = {copied->board, copied->area};
    else if (mime && mime->hasFormat(cellsType))
        m_list = mime->data(cellsType);
    else if (mime)
        m_text = mime->text();
    // A spreadsheet offers a picture with its cells, and a browser offers an address with its picture. So the picture
    // is taken only if the text is a single line.
    if (mime && !m_copied && m_list.isEmpty() && rows() == 1 && mime->hasImage()) {
        m_picture = mime->imageData().value<QImage>();
        m_text.clear();
    }
}

int Clip::rows() const
{
    if (m_copied)
        return m_copied->second.size().height;
    constexpr int bracketLines = 2;
    return static_cast<int>(m_list.isEmpty() ? QStringView(m_text).trimmed().count(u'\n') + 1
                                             : m_list.count('\n') - bracketLines);
}

std::int64_t Clip::effort() const
{
    constexpr int readingEffort = 8;
    return m_copied ? m_copied->second.size().cells() : (m_list.size() + m_text.size()) * readingEffort;
}

Clip Clip::ofList(const QByteArray& list)
{
    Clip clip(nullptr);
    clip.m_list = list;
    return clip;
}

QByteArray Clip::list() const
{
    return m_copied ? listOf(m_copied->first, m_copied->second) : m_list;
}

Expected<Board, FormatIssue> Clip::cells(const Tiling& tiling, const Control& control) const
{
    if (m_copied)
        return cropped(m_copied->first, m_copied->second);
    if (tiling.isRooms() && !m_text.isEmpty()) {
        if (auto drawing = readGrid(m_text.toUtf8(), {}, control); drawing && drawing->board.tiling.isRooms())
            return std::move(drawing->board);
    }
    return readFragment(m_list.isEmpty() ? m_text : QString::fromUtf8(m_list), control);
}

Expected<OpenedGrid, QString> Clip::asNewGrid(const Control& control) const
{
    if (isPicture()) {
        constexpr int quickPng = 80;
        QBuffer file;
        m_picture.save(&file, "PNG", quickPng);
        return openGridBytes(file.data(), {}, control);
    }
    if (!m_text.isEmpty())
        return openGridBytes(m_text.toUtf8(), {}, control);
    const auto listed = openGridBytes(list(), {}, control);
    if (!listed)
        return listed.error();
    const Board& board = listed->reading.board;
    const NewGridKind kind = needsSeparators(board.legend) ? NewGridKind::Numbers : NewGridKind::Characters;
    return OpenedGrid{{board, newGridSource(kind), listed->reading.warnings}};
}

} // namespace gridwright
