#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/detect/line_survey.h"
#include "io/formats/weighing/evidence.h"

#include <map>
#include <set>

namespace gridwright {

/// Under some rules, such as keys and doors, any letter may be a cell.
enum class Letters { AreUnusual, AreCells };

/// What the rows in a run of lines are like, if they are split in one way. It looks at a sample of them.
class RowModel {
public:
    /// The survey must outlive it, and the run must hold a line that is not blank.
    RowModel(const LineSurvey& survey, LineRange run, Split split, Letters letters);

    Split split() const { return m_split; }
    /// A line of the run that is surely a row.
    int seed() const { return m_seed; }
    int width() const { return m_width; }
    int widthOf(int line) const;
    bool floorIsSpaces() const { return m_floorIsSpaces; }
    bool hasVariedNumbers() const { return m_hasVariedNumbers; }

    /// For and against splitting the lines in this way.
    const Evidence& splitEvidence() const { return m_splitEvidence; }
    /// For and against a line being one of these rows. `inner` is its neighbour on the side of the seed.
    Evidence weighLine(int line, int inner) const;
    /// For and against these symbols making a grid.
    Evidence weighSymbols() const;
    /// Whether a line gives the size of the rows below it, stands between that and them, or names their columns.
    bool isHeading(int line) const { return m_headings.contains(line) || countsColumns(line); }
    bool countsColumns(int line) const;
    /// The share of a line's cells that the rows have too.
    double knownShareOf(int line) const;

private:
    /// A symbol, a number, or a kind of wall whose symbols are as good as each other.
    using Key = std::string;

    const std::vector<Key>& keysOf(int line) const;
    void chooseWidth(std::vector<int>& sample);
    void learnSymbols(const std::vector<int>& sample);
    void weighSplit(std::vector<int> sample);
    std::optional<LineRange> rowsHeadedBy(int line, LineRange run) const;
    void findHeadings(LineRange run);
    bool lacksFloor() const;
    bool isPackedRow(int line) const;

    const LineSurvey* m_survey;
    Split m_split;
    bool m_lettersAreCells;
    int m_seed = 0;
    int m_width = 0;
    bool m_floorIsSpaces = false;
    bool m_hasSpaces = false;
    bool m_hasVariedNumbers = false;
    std::set<int> m_learned; ///< The lines that the next three count.
    int m_linesWithNumbers = 0;
    std::map<Key, int> m_linesWith;
    std::map<Key, int> m_cellsWith;
    std::set<int> m_headings;
    std::map<int, int> m_counted; ///< The first line that each heading counts, by the last.
    Evidence m_splitEvidence;
    // Of the lines that were asked about.
    mutable std::map<int, int> m_widths;
    mutable std::map<int, std::vector<Key>> m_keys;
};

/// The ways in which a run's lines may split, best first. There is one with a separator at most, and one without.
std::vector<RowModel> proposeSplits(const LineSurvey& survey, LineRange run, Letters letters);

} // namespace gridwright
