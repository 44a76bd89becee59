#include "window/ui/dialogs/maze_choices.h"

#include "core/grid/reshape.h"
#include "io/messages/job_messages.h"
#include "render/silhouette.h"
#include "window/ui/dialogs/thumbnail_list.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gridwright {

namespace {

class ChoiceText {
    Q_DECLARE_TR_FUNCTIONS(ChoiceText)
};

constexpr QSize choicePictureSize(60, 44);

ThumbnailList::Maker pictureOfShape(std::function<CellMask()> makeMask)
{
    return [makeMask = std::move(makeMask)](const Control&) { return ThumbnailList::Subject{boardOfMask(makeMask())}; };
}

} // namespace

CellMask MazeDrawing::maskOfSelection() const
{
    CellMask walls(board.grid.size());
    CellMask all(board.grid.size());
    for (Position at = selection.corner(); at.row < selection.bottom; ++at.row) {
        for (at.column = selection.left; at.column < selection.right; ++at.column) {
            all.insert(at);
            if (board.isWall(at))
                walls.insert(at);
        }
    }
    return walls.count() > 0 && !board.tiling.isRooms() ? walls : all;
}

Board boardOfMask(const CellMask& mask)
{
    Board board{Grid(mask.size(), 0)};
    board.legend.add({" ", Role::Floor});
    const Cell wall = *board.legend.add({"#", Role::Wall});
    mask.forEach([&](Position at) { board.grid.set(at, wall); });
    return board;
}

void listMazeKinds(ThumbnailList& list)
{
    list.makeStrip(choicePictureSize);
    for (const std::string& name : generatorNames()) {
        const auto make = [name](const Control& control) -> std::optional<ThumbnailList::Subject> {
            const GridSize size = carvesRooms(name) ? GridSize{19, 13} : GridSize{41, 29};
            const auto maze = generate({.size = size, .algorithm = name, .seed = 2}, control);
            return maze ? std::optional(ThumbnailList::Subject{*maze}) : std::nullopt;
        };
        // A title is a name, a colon and a description.
        const QString title = generatorTitle(name);
        QListWidgetItem& item =
            list.addChoice(title.section(QRegularExpression("[:：]"), 0, 0), QString::fromStdString(name), make);
        item.setToolTip(title);
        item.setData(Qt::AccessibleTextRole, title);
    }
}

void listMazeShapes(ThumbnailList& list, const MazeDrawing& drawing)
{
    static constexpr GridSize maskSize{61, 45};
    list.makeStrip(choicePictureSize);
    const auto add = [&list](const QString& title, const QString& name, ThumbnailList::Maker make) -> QListWidgetItem& {
        QListWidgetItem& item = list.addChoice(title, name, std::move(make));
        item.setData(Qt::AccessibleTextRole, title);
        return item;
    };
    add(ChoiceText::tr("Rectangle"), "", pictureOfShape([] { return CellMask::full(maskSize); }));
    const QStringList titles{ChoiceText::tr("Heart"),   ChoiceText::tr("Circle"),   ChoiceText::tr("Star"),
                             ChoiceText::tr("Diamond"), ChoiceText::tr("Triangle"), ChoiceText::tr("Hexagon")};
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const QString name = QString::fromUtf8(builtInShapes.at(index));
        add(titles[index], name, pictureOfShape([name] { return Silhouette::builtIn(name).maskWithin(maskSize); }));
    }
    add(ChoiceText::tr("Text"), "text", pictureOfShape([] { return Silhouette::ofText("Ab").maskWithin(maskSize); }));
    add(ChoiceText::tr("A picture"), "picture", {});

    const bool hasGrid = drawing.board.grid.rows() > 0;
    const bool hasSelection = drawing.selection.size().cells() > 1;
    const auto addDrawn = [&](const QString& title, const QString& description, const QString& name, bool isPossible,
                              Area area) {
        constexpr std::int64_t mostCells = 1'000'000;
        ThumbnailList::Maker make;
        if (isPossible && drawing.board.grid.size().cells() <= mostCells)
            make = [board = drawing.board, area](const Control&) {
                return ThumbnailList::Subject{cropped(board, area)};
            };
        QListWidgetItem& item = add(title, name, make);
        item.setToolTip(description);
        item.setData(Qt::AccessibleTextRole, description);
        item.setFlags(item.flags().setFlag(Qt::ItemIsEnabled, isPossible));
    };
    const Area whole = Area::whole(drawing.board.grid.size());
    addDrawn(ChoiceText::tr("Drawing"), ChoiceText::tr("What I have drawn"), "drawing", hasGrid, whole);
    addDrawn(ChoiceText::tr("Selection"), ChoiceText::tr("The selection"), "selection", hasSelection,
             drawing.selection);
    addDrawn(ChoiceText::tr("Line"), ChoiceText::tr("Round the line I have drawn"), "line", hasGrid, whole);
}

} // namespace gridwright
