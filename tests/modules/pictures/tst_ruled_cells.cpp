#include "drawn_maze.h"
#include "io/formats/reading.h"
#include "support/grid_text.h"
#include "support/test.h"

#include <QMap>
#include <QPainter>

#include <random>

using namespace gridwright;
using namespace gridwright::test;

class RuledCellsTest : public QObject {
    Q_OBJECT

    struct Ruling {
        QColor line;
        double pitch = 20;
        double margin = 0; ///< In cells.
    };

    static QString seededCells(int seed)
    {
        std::mt19937 random(seed);
        return DrawnMaze::rectangular(random, 6, 5).cells;
    }

    /// Draws "#" black, "S" green and "E" red.
    static QImage ruledPage(const QString& cells, const Ruling& ruling)
    {
        const QStringList rows = cells.split(u'/');
        const QSizeF size(static_cast<double>(rows.front().size()), static_cast<double>(rows.size()));
        QImage page(((size + QSizeF(2, 2) * ruling.margin) * ruling.pitch).toSize() + QSize(1, 1),
                    QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.scale(ruling.pitch, ruling.pitch);
        painter.translate(ruling.margin, ruling.margin);
        painter.setPen(QPen(ruling.line, 0));
        const QMap<QChar, QColor> colours{{u'#', Qt::black}, {u'S', Qt::green}, {u'E', Qt::red}};
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                painter.setBrush(colours.value(rows[row][column], Qt::white));
                painter.drawRect(column, row, 1, 1);
            }
        }
        return page;
    }

private slots:
    void linesBetweenCellsAreNoWalls()
    {
        int seed = 0;
        for (const QColor line : {Qt::black, Qt::lightGray, Qt::white}) {
            for (const Ruling& ruling : {Ruling{line}, Ruling{line, 17.4}, Ruling{line, 23, 1}}) {
                const QString cells = seededCells(++seed);
                for (const char* format : {"PNG", "JPEG"}) {
                    const auto reading = readGrid(fileOf(ruledPage(cells, ruling), format));
                    QCOMPARE(cellsOf(reading->board), cells);
                    QCOMPARE(reading->board.ends.start.cells.at(0).row, 0);
                    QVERIFY(reading->isSure());
                }
            }
        }
    }

    void aTiltedScanIsReadToo()
    {
        const QString cells = seededCells(1);
        QImage scan(440, 400, QImage::Format_RGB32);
        scan.fill(Qt::white);
        QPainter painter(&scan);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate(4);
        painter.drawImage(70, 30, ruledPage(cells, {Qt::black, 24}));
        painter.end();
        const auto reading = readGrid(fileOf(scan));
        QCOMPARE(cellsOf(reading->board), cells);
        QVERIFY(reading->isSure());
    }

    void aMapWithoutABorderNeedsMarks()
    {
        QString cells = "   #    / # # ## / #    # / #### # /    # # /### #   /      # ";
        QCOMPARE(readGrid(fileOf(ruledPage(cells, {Qt::black})))->board.ends, Ends());
        cells[1] = u'S';
        cells[cells.size() - 3] = u'E';
        const auto reading = readGrid(fileOf(ruledPage(cells, {Qt::black})));
        QCOMPARE(reading->board.ends.start.cells.at(0), (Position{0, 1}));
        QCOMPARE(reading->board.ends.end.cells.at(0), (Position{6, 5}));
        QVERIFY(reading->isSure());
    }

    void boldLinesAmongFaintOnesAreWalls()
    {
        std::mt19937 random(4);
        const DrawnMaze maze = DrawnMaze::rectangular(random, 6, 6);
        QImage page = ruledPage("      /      /  #   /    # /      /      ", {Qt::lightGray, 30, 1});
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 3));
        for (const QLineF& wall : maze.walls)
            painter.drawLine(QPointF(30, 30) + wall.p1() * 180, QPointF(30, 30) + wall.p2() * 180);
        painter.end();
        QVERIFY(readGrid(fileOf(page))->board.grid.size().width > 6);
    }
};

GRIDWRIGHT_TEST(RuledCellsTest)
#include "tst_ruled_cells.moc"
